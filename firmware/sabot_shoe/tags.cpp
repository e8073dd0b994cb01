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
// Tags that arrive within 100 ms may have been pulled together. The rest allows for the time to read one.
constexpr Ticks CLOSE_BEHIND = ms(110);
// A tag misses the call that follows a damaged frame, so one silence proves nothing.
constexpr uint8_t CHECKS = 3;
// A chip can go deaf with every register in order, so one that has heard nothing is restarted.
constexpr Ticks QUIET = ms(10000);

struct Known {
  Uid uid;
  uint8_t callsLeft;
} known[REMEMBERED];
uint8_t newest, called;

// What the dialogue that is under way is for.
enum class Task : uint8_t { None, FindNew, RollCall, CallHidden, CheckPrevious } task;
bool enabled, gathering;
// The new tags that came together, which the host has not yet been told of.
Uid arrivals[MOST_TOGETHER];
uint8_t arrivalCount;
// The last tag that was found had company.
bool oneMore;
// Another tag answered the roll call, and may have drowned the one that was called.
bool calledIsHidden;
// The last tag that the host was told of. If it is still here as the next one comes, the two are a collision.
Uid previous;
bool previousIsRecent;
uint8_t checksLeft;
Ticks calledAt, foundAt, arrivedAt;

bool isSame(const Uid &one, const Uid &other) { return memcmp(&one, &other, 1 + one.length) == 0; }

// True if it was not at the antenna already.
bool remember(const Uid &uid) {
  for (Known &each : known) {
    if (each.callsLeft == 0 || !isSame(each.uid, uid)) continue;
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

uint8_t append(uint8_t *event, uint8_t length, const Uid &uid) {
  memcpy(event + length, &uid, 1 + uid.length);
  return length + 1 + uid.length;
}

void announce(bool withPrevious = false) {
  if (arrivalCount > 0) {
    uint8_t event[LONGEST_EVENT - 1];
    uint8_t length = withPrevious ? append(event, 0, previous) : 0;
    for (uint8_t index = 0; index < arrivalCount; index++) length = append(event, length, arrivals[index]);
    events::add(TAGS, event, length);
    previous = arrivals[arrivalCount - 1];
    previousIsRecent = true;
  }
  if (oneMore) events::add(MISREAD);
  arrivalCount = checksLeft = 0;
  gathering = oneMore = false;
}

void stopGathering() {
  gathering = false;
  if (checksLeft == 0) announce();
}

void takeArrival(const Uid &uid) {
  if (arrivalCount == 0 && previousIsRecent) checksLeft = CHECKS;
  arrivals[arrivalCount++] = uid;
  arrivedAt = ticker::now;
}

void takeFound(const Uid &uid) {
  foundAt = ticker::now;
  const bool isNew = remember(uid);
  if (task == Task::CheckPrevious) return announce(true);
  if (isNew) takeArrival(uid);
  else if (task == Task::RollCall) calledIsHidden = !isSame(uid, known[called].uid);
  gathering = oneMore = dialogue::crowded();
  // One place in the event is kept for the previous tag.
  const uint8_t room = checksLeft > 0 ? MOST_TOGETHER - 1 : MOST_TOGETHER;
  if (!gathering || arrivalCount == room) stopGathering();
}

// True if it is time to call a tag that may still be here.
bool advanceRollCall() {
  if (ticker::since(calledAt) < ROLL_CALL_EVERY) return false;
  calledAt = ticker::now;
  called = (called + 1) % REMEMBERED;
  Known &next = known[called];
  return next.callsLeft > 0 && --next.callsLeft > 0;
}

Task chooseTask() {
  if (gathering && ticker::since(foundAt) >= GATHERING) stopGathering();
  if (gathering) return Task::FindNew;
  if (checksLeft > 0) return Task::CheckPrevious;
  if (calledIsHidden) return Task::CallHidden;
  return advanceRollCall() ? Task::RollCall : Task::FindNew;
}

void beginDialogue() {
  task = chooseTask();
  calledIsHidden = false;
  if (task == Task::CheckPrevious) dialogue::seekOnly(previous);
  else if (task == Task::CallHidden) dialogue::seekOnly(known[called].uid);
  else if (task == Task::RollCall) dialogue::seek(known[called].uid);
  else dialogue::seekNew();
}

void endDialogue() {
  if (task == Task::CheckPrevious && checksLeft > 0 && --checksLeft == 0) announce();
  if (ticker::since(foundAt) < QUIET) return beginDialogue();
  task = Task::None;
  foundAt = ticker::now;
  rc522::restart();
}
}

void enable(bool on) {
  enabled = on;
  task = Task::None;
  gathering = oneMore = calledIsHidden = previousIsRecent = false;
  arrivalCount = checksLeft = 0;
  foundAt = ticker::now;
  if (on) rc522::begin();
  else rc522::end();
}

void step() {
  if (ticker::since(arrivedAt) > CLOSE_BEHIND) previousIsRecent = false;
  if (!enabled || !rc522::ready()) return;
  if (task == Task::None) return beginDialogue();

  const Result result = dialogue::step();
  if (result == Result::Found) {
    takeFound(dialogue::found());
  } else if (result == Result::Over) {
    endDialogue();
  } else if (result == Result::Fault) {
    task = Task::None;
    announce();
    events::add(GAP);
  }
}
}
