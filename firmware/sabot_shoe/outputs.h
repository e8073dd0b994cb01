// The lamps and the buzzer.
#pragma once
#include "protocol.h"

namespace outputs {
void begin();
void use(const uint8_t pins[OUTPUT_COUNT]);
void release();
// One bit for each lamp.
void light(uint8_t lamps);
// Milliseconds on, off, on and so on, up to the first 0.
void play(const uint8_t sound[SOUND_STEPS]);
void step();
}
