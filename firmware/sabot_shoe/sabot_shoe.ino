// The Sabot shoe: an RC522 reader, a card sensor and the dealer's panel on one USB cable, for a Nano or an Uno.
// The host decides everything. docs/programmers/protocol.md describes what the two say.

#include "buttons.h"
#include "host.h"
#include "lcd.h"
#include "outputs.h"
#include "sensor.h"
#include "tags.h"
#include "ticker.h"
#include "watchdog.h"

void setup() {
  watchdog::begin();
  ticker::begin();
  outputs::begin();
  host::begin();
}

// Nothing here waits: each part takes one small step, and goes on at the next tick.
void loop() {
  host::listen();
  if (ticker::advance()) {
    // Fed only on a tick, so that a clock which has stopped counts as a hang.
    watchdog::feed();
    sensor::step();
    tags::step();
    buttons::step();
    outputs::step();
    lcd::step();
    host::step();
  }
  ticker::doze();
}
