#include "sensor.h"

#include <Arduino.h>

#include "events.h"
#include "ticker.h"

namespace sensor {
namespace {
// A shorter gap in the cover is the comparator's chatter.
constexpr Ticks STEADY_GAP = ms(4);
constexpr Ticks STEADY_WIRE = ms(50), WIRE_DUE = ms(200);
// 65535 ms, in ticks. That is more than ms() can give.
constexpr uint32_t LONGEST_LEVEL = 127999;

// A6 and A7 of a Nano, which only the ADC can read.
constexpr uint8_t FIRST_ANALOG_ONLY = 20, A0_PIN = 14, BANDGAP_CHANNEL = 14;
// 0.8 V and 2.3 V, out of 256 for 5 V. A sensor's output is never between them for long.
constexpr uint8_t LOW_BELOW = 41, HIGH_ABOVE = 118;

enum class Level : uint8_t { Low, High, Between };

uint8_t pin;
Level coveredLevel;
Wire wireState;
bool convertingPin, wasBetween, covered;
Ticks steppedAt, startedAt, wireChangedAt;
// How long ago the last event's level began, and how much of that time has been a gap in the cover.
uint32_t levelTicks, gapTicks;

void convert(uint8_t channel) {
  // Going to sleep can start a conversion too. This ends it, or it would give the old channel's value.
  ADCSRA = 0;
  ADMUX = _BV(REFS0) | _BV(ADLAR) | channel;
  ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
}

// Converts the pin and the chip's 1.1 V reference in turn. The ADC's capacitor then carries a pin that
// nothing drives to 1.1 V. That is how a loose wire shows, and an Uno, whose chip has no such pin.
bool readAnalog(Level &level) {
  const uint8_t value = ADCH;
  const bool isPinsValue = convertingPin;
  convertingPin = !convertingPin;
  convert(convertingPin ? pin - A0_PIN : BANDGAP_CHANNEL);
  level = Level::Between;
  if (value < LOW_BELOW) level = Level::Low;
  if (value > HIGH_ABOVE) level = Level::High;
  return isPinsValue;
}

// False if there is no new sample at this tick.
bool read(Level &level) {
  if (pin >= FIRST_ANALOG_ONLY) return readAnalog(level);
  level = digitalRead(pin) == HIGH ? Level::High : Level::Low;
  return true;
}

void forgetLevel() {
  covered = false;
  levelTicks = LONGEST_LEVEL;
  gapTicks = 0;
}

void checkWire(bool isBetween) {
  if (isBetween != wasBetween) wireChangedAt = ticker::now;
  wasBetween = isBetween;
  if (ticker::since(wireChangedAt) >= STEADY_WIRE) wireState = isBetween ? Wire::Loose : Wire::Driven;
  // A loose wire that picks up hum is never steady.
  if (wireState == Wire::Unknown && ticker::since(startedAt) >= WIRE_DUE) wireState = Wire::Loose;
}

// If the queue is full nothing changes here, so the edge is tried again at the next sample.
void queueEdge() {
  const uint32_t ticks = min(levelTicks - gapTicks, LONGEST_LEVEL);
  const uint16_t lastedMs = ticks * 512 / 1000;
  const uint8_t edge[] = {!covered, lowByte(lastedMs), highByte(lastedMs)};
  if (!events::add(SENSOR, edge, sizeof edge)) return;
  covered = !covered;
  levelTicks = gapTicks;
  gapTicks = 0;
}

void takeSample(bool isCovered, Ticks passed) {
  if (levelTicks < 2 * LONGEST_LEVEL) levelTicks += passed;
  if (!covered) {
    if (isCovered) queueEdge();
  } else if (isCovered) {
    gapTicks = 0;
  } else {
    gapTicks = min(gapTicks + passed, levelTicks);
    if (gapTicks > STEADY_GAP) queueEdge();
  }
}
}

void use(uint8_t wantedPin, bool activeHigh) {
  pin = wantedPin;
  coveredLevel = activeHigh ? Level::High : Level::Low;
  wireState = Wire::Unknown;
  convertingPin = wasBetween = false;
  steppedAt = startedAt = wireChangedAt = ticker::now;
  forgetLevel();
  if (pin > 0 && pin < FIRST_ANALOG_ONLY) pinMode(pin, INPUT_PULLUP);
}

void step() {
  Level level;
  if (pin == 0 || !read(level)) return;
  const Ticks passed = ticker::since(steppedAt);
  steppedAt = ticker::now;
  checkWire(level == Level::Between);
  if (wireState != Wire::Driven) forgetLevel();
  else takeSample(level == Level::Between ? covered : level == coveredLevel, passed);
}

Wire wire() { return wireState; }
}
