#include "tags.h"

#include <string.h>

#include "dialogue.h"
#include "events.h"
#include "rc522.h"
#include "ticker.h"

using dialogue::Result;

namespace tags {
namespace {
// Each of the last four tags is called every 100 ms, and has left when it misses three calls.
constexpr uint8_t REMEMBERED = 4, MOST_MISSES = 3;
constexpr Ticks ROLL_CALL_EVERY = ms(25);
// After a collision, the others have this long from the last find.
constexpr Ticks GATHERING = ms(15);
// A chip can go deaf with every register in order, so one that has heard nothing is restarted.
constexpr Ticks QUIET = ms(10000);

struct Known {
  Uid uid;
  uint8_t callsLeft;
} known[REMEMBERED];
uint8_t newest, called;

bool enabled, talking, gathering;
// The new tags that came together, each as its length and its bytes.
uint8_t together[LONGEST_EVENT - 1];
uint8_t togetherLength, togetherCount;
// The last tag that was found had company.
bool oneMore;
Ticks calledAt, foundAt;

// True if it was not at the antenna already.
bool remember(const Uid &uid) {
  for (Known &each : known) {
    if (each.callsLeft == 0 || memcmp(&each.uid, &uid, 1 + uid.length) != 0) continue;
    each.callsLeft = MOST_MISSES + 1;
    return false;
  }
  // A free place is taken before that of a tag which still rests there.
  for (uint8_t tried = 0; tried <= REMEMBERED; tried++) {
    newest = (newest + 1) % REMEMBERED;
    if (known[newest].callsLeft == 0) break;
  }
  known[newest] = {uid, MOST_MISSES + 1};
  return true;
}

void announce() {
  if (togetherCount > 0) events::add(TAGS, together, togetherLength);
  if (oneMore) events::add(MISREAD);
  togetherLength = togetherCount = 0;
  gathering = oneMore = false;
}

void take(const Uid &uid) {
  foundAt = ticker::now;
  if (remember(uid)) {
    memcpy(together + togetherLength, &uid, 1 + uid.length);
    togetherLength += 1 + uid.length;
    togetherCount++;
  }
  gathering = oneMore = dialogue::crowded();
  if (!gathering || togetherCount == MOST_TOGETHER) announce();
}

void beginDialogue() {
  talking = true;
  if (gathering && ticker::since(foundAt) >= GATHERING) announce();
  if (!gathering && ticker::since(calledAt) >= ROLL_CALL_EVERY) {
    calledAt = ticker::now;
    called = (called + 1) % REMEMBERED;
    Known &next = known[called];
    if (next.callsLeft > 0 && --next.callsLeft > 0) return dialogue::seek(next.uid);
  }
  dialogue::seekNew();
}
}

void enable(bool on) {
  enabled = on;
  talking = gathering = oneMore = false;
  togetherLength = togetherCount = 0;
  foundAt = ticker::now;
  if (on) rc522::begin();
  else rc522::end();
}

void step() {
  if (!enabled || !rc522::ready()) return;
  if (!talking) return beginDialogue();

  const Result result = dialogue::step();
  if (result == Result::Found) {
    take(dialogue::found());
  } else if (result == Result::Fault) {
    talking = false;
    announce();
    events::add(GAP);
  } else if (result == Result::Over && ticker::since(foundAt) >= QUIET) {
    talking = false;
    foundAt = ticker::now;
    rc522::restart();
  } else if (result == Result::Over) {
    beginDialogue();
  }
}
}
