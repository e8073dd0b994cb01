#include "ticker.h"

#include <Arduino.h>
#include <avr/sleep.h>

static volatile uint8_t counted;

ISR(TIMER2_COMPA_vect) { counted++; }

namespace ticker {
Ticks now;

void begin() {
  // millis() is too coarse for the reader's dialogue, and the other timers would only wake the loop.
  TIMSK0 = 0;
  TCCR0B = 0;
  TCCR1B = 0;
  TCCR2A = _BV(WGM21);
  TCCR2B = _BV(CS22) | _BV(CS21) | _BV(CS20);
  OCR2A = F_CPU / 1000000 * 512 / 1024 - 1;
  TIMSK2 = _BV(OCIE2A);
  set_sleep_mode(SLEEP_MODE_IDLE);
  sleep_enable();
}

bool advance() {
  const uint8_t passed = counted - static_cast<uint8_t>(now);
  now += passed;
  return passed != 0;
}

void doze() {
  if (counted == static_cast<uint8_t>(now)) sleep_cpu();
}
}
