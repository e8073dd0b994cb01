#include "events.h"

#include <string.h>

namespace events {
namespace {
// Each event is its length, its kind and its data. This holds 24 cards with 7-byte UIDs and their sensor edges.
uint8_t queue[482];
constexpr uint8_t HEAD_BYTES = 2;
uint16_t used;
uint8_t number;
bool endsInGap;
}

void clear() { used = number = 0; }

bool add(Event kind, const uint8_t *data, uint8_t length) {
  // The last two bytes are kept for the GAP.
  const bool fits = used + length + 2u * HEAD_BYTES <= sizeof queue;
  if (!fits) {
    if (endsInGap) return false;
    kind = GAP;
    length = 0;
  }
  endsInGap = kind == GAP;
  queue[used++] = 1 + length;
  queue[used++] = kind;
  while (length--) queue[used++] = *data++;
  return fits;
}

bool waiting() { return used > 0; }

uint8_t oldestNumber() { return number; }

uint8_t copyOldest(uint8_t *to) {
  memcpy(to, queue + 1, queue[0]);
  return queue[0];
}

void dropOldest() {
  const uint8_t length = 1 + queue[0];
  used -= length;
  memmove(queue, queue + length, used);
  number++;
}
}
