// The RC522 chip: keeps it running, and trades one frame at a time with the tags in its field.
#pragma once
#include <stdint.h>

namespace rc522 {
// `Fault` means that the chip has gone deaf, and is being restarted.
enum class Outcome : uint8_t { Pending, Answer, Collision, Silence, Garbled, Fault };

void begin();
void end();
// Pulses RST, and sets the chip up afresh.
void restart();
// Takes the next step of the start-up, if there is one.
bool ready();
// No chip has answered for a while.
bool missing();

// Sends `lastBits` of the last byte, or all of it for 0. The answer starts at bit `firstBit` of its first.
void transmit(const uint8_t *frame, uint8_t length, uint8_t lastBits = 0, uint8_t firstBit = 0);
Outcome outcome();
// Gives the answer's whole length, which may be more than was copied.
uint8_t answer(uint8_t *to, uint8_t most);
// The bit, from 1 to 32, at which tags first differed, or 0 if the chip cannot say.
uint8_t collidedAt();
}
