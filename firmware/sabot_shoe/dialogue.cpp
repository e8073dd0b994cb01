#include "dialogue.h"

#include <string.h>
#include <util/crc16.h>

#include "rc522.h"

using rc522::Outcome;

namespace dialogue {
namespace {
constexpr uint8_t REQA = 0x26, WUPA = 0x52, HLTA = 0x50, FIRST_LEVEL = 0x93, LAST_LEVEL = 0x97;
constexpr uint8_t CASCADE_TAG = 0x88, MORE_LEVELS = 0x04;

enum class Stage : uint8_t { Calling, Asking, Selecting, Halting } stage;
// The level, a count of bits, this level's four bytes, their check byte, and a CRC.
uint8_t frame[9];
uint8_t *const part = frame + 2;
Uid uid;
// The tag to single out if several answer, or null for any.
const Uid *preferred;
uint8_t taken, knownBits;
bool collided, onlyPreferred;
// Where the last answer was flagged as a collision that has not yet been heard twice, or 0.
uint8_t suspectBit;

uint16_t crcOf(const uint8_t *bytes, uint8_t length) {
  uint16_t crc = 0x6363;
  while (length--) crc = _crc_ccitt_update(crc, *bytes++);
  return crc;
}

void transmitChecked(uint8_t length) {
  const uint16_t crc = crcOf(frame, length);
  memcpy(frame + length, &crc, sizeof crc);
  rc522::transmit(frame, length + sizeof crc);
}

uint8_t checkByte() { return part[0] ^ part[1] ^ part[2] ^ part[3]; }

void call(uint8_t command) {
  stage = Stage::Calling;
  collided = false;
  taken = 0;
  rc522::transmit(&command, 1, 7);
}

void ask() {
  const uint8_t oddBits = knownBits % 8;
  stage = Stage::Asking;
  frame[1] = (2 + knownBits / 8) << 4 | oddBits;
  rc522::transmit(frame, 2 + (knownBits + 7) / 8, oddBits, oddBits);
}

void select() {
  stage = Stage::Selecting;
  frame[1] = 0x70;
  part[4] = checkByte();
  transmitChecked(7);
}

Result selectPreferred() {
  if (preferred->length < taken + 4 || memcmp(preferred->bytes, uid.bytes, taken) != 0) return Result::Over;
  const bool more = preferred->length > taken + 4;
  part[0] = CASCADE_TAG;
  memcpy(part + more, preferred->bytes + taken, 4 - more);
  select();
  return Result::Pending;
}

Result enter(uint8_t level) {
  frame[0] = level;
  knownBits = suspectBit = 0;
  if (preferred && (collided || onlyPreferred)) return selectPreferred();
  ask();
  return Result::Pending;
}

Result heardPart(Outcome outcome) {
  const uint8_t first = knownBits / 8, kept = (1 << knownBits % 8) - 1, sent = part[first] & kept;
  const uint8_t length = rc522::answer(part + first, 5 - first);
  part[first] = sent | (part[first] & ~kept);
  if (outcome == Outcome::Answer) {
    if (length != 5 - first || part[4] != checkByte()) return Result::Over;
    select();
    return Result::Pending;
  }
  // Noise can set the flag for a single tag. Two tags differ at the same bit each time that they are asked.
  if (!collided) {
    const uint8_t bit = rc522::collidedAt();
    if (bit == 0 || (suspectBit != 0 && suspectBit != bit)) return Result::Over;
    if (suspectBit == 0) {
      suspectBit = bit;
      ask();
      return Result::Pending;
    }
  }
  collided = true;
  if (preferred) return selectPreferred();
  // Either value of the disputed bit leaves some tag. The chip's count is plain only for a whole
  // answer, so with three tags or more the rest goes a bit at a time.
  knownBits = knownBits == 0 ? rc522::collidedAt() : knownBits + 1;
  if (knownBits == 0) return Result::Over;
  if (knownBits == 32) select();
  else ask();
  return Result::Pending;
}

Result selected() {
  uint8_t sak[3];
  if (rc522::answer(sak, sizeof sak) != sizeof sak || crcOf(sak, sizeof sak) != 0) return Result::Over;
  const bool more = sak[0] & MORE_LEVELS;
  if (more && (frame[0] == LAST_LEVEL || part[0] != CASCADE_TAG)) return Result::Over;
  memcpy(uid.bytes + taken, part + more, 4 - more);
  taken += 4 - more;
  if (more) return enter(frame[0] + 2);
  uid.length = taken;
  stage = Stage::Halting;
  frame[0] = HLTA;
  frame[1] = 0;
  transmitChecked(2);
  return Result::Found;
}
}

void seekNew() {
  preferred = nullptr;
  call(REQA);
}

void seek(const Uid &wanted) {
  preferred = &wanted;
  onlyPreferred = false;
  call(WUPA);
}

void seekOnly(const Uid &wanted) {
  seek(wanted);
  onlyPreferred = true;
}

Result step() {
  const Outcome outcome = rc522::outcome();
  if (outcome == Outcome::Pending) return Result::Pending;
  if (outcome == Outcome::Fault) return Result::Fault;
  if (outcome == Outcome::Silence || outcome == Outcome::Garbled || stage == Stage::Halting) return Result::Over;
  if (stage == Stage::Asking) return heardPart(outcome);
  if (stage == Stage::Selecting) return outcome == Outcome::Answer ? selected() : Result::Over;
  return enter(FIRST_LEVEL);
}

const Uid &found() { return uid; }

bool crowded() { return collided && !preferred; }
}
