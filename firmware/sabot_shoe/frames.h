// Messages on the serial line: each ends in its CRC-32, and is framed as in SLIP.
#pragma once
#include "protocol.h"

namespace frames {
void begin();
// Takes the bytes that have come. Gives the length of a sound message, or 0.
uint8_t receive();
// The last message, until the next call of receive().
const uint8_t *received();
bool receiving();

// Where to build the next message, or null while the last is on its way out.
uint8_t *draft();
void send(uint8_t length);
// Hands the serial port as much as it can take without waiting.
void pump();
}
