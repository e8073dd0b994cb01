#include "outputs.h"

#include <Arduino.h>

#include "pins.h"
#include "ticker.h"

namespace outputs {
namespace {
constexpr uint8_t BUZZER = LAMP_COUNT;

uint8_t pins[OUTPUT_COUNT];
// The extra step is always 0, and ends the sound.
uint8_t steps[SOUND_STEPS + 1];
uint8_t stepAt = SOUND_STEPS;
Ticks stepBegan, stepLength;

void set(uint8_t output, bool on) {
  if (pins[output]) digitalWrite(pins[output], on);
}

void beginStep(uint8_t index) {
  stepAt = index;
  stepBegan = ticker::now;
  stepLength = ms(steps[index]);
  set(BUZZER, stepLength > 0 && index % 2 == 0);
}
}

// Held low from the start, so that a transistor on a floating pin does not sound the buzzer.
void begin() { use(DEFAULT_OUTPUT_PINS); }

void use(const uint8_t wanted[OUTPUT_COUNT]) {
  memcpy(pins, wanted, sizeof pins);
  for (uint8_t output = 0; output < OUTPUT_COUNT; output++) {
    set(output, false);
    if (pins[output]) pinMode(pins[output], OUTPUT);
  }
}

void release() {
  for (const uint8_t pin : pins)
    if (pin) pinMode(pin, INPUT);
  stepLength = 0;
}

void light(uint8_t lamps) {
  // Off before on, so that a hand never shows Draw and Stand together.
  for (uint8_t lamp = 0; lamp < LAMP_COUNT; lamp++)
    if (!bitRead(lamps, lamp)) set(lamp, false);
  for (uint8_t lamp = 0; lamp < LAMP_COUNT; lamp++)
    if (bitRead(lamps, lamp)) set(lamp, true);
}

void play(const uint8_t sound[SOUND_STEPS]) {
  memcpy(steps, sound, SOUND_STEPS);
  beginStep(0);
}

void step() {
  if (stepLength > 0 && ticker::since(stepBegan) >= stepLength) beginStep(stepAt + 1);
}
}
