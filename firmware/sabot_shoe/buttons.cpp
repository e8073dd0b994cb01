#include "buttons.h"

#include <Arduino.h>

#include "events.h"
#include "ticker.h"

namespace buttons {
namespace {
constexpr Ticks LONG_PRESS = ms(800);
// One button is read at each tick, so five alike span 10 ms.
constexpr uint8_t STEADY_READS = 5;

struct Button {
  uint8_t pin;
  bool hasLongPress, down, undecided;
  uint8_t readsAgainst;
  Ticks downAt;
};

Button all[BUTTON_COUNT];
uint8_t turn;

void decide(Button &button, bool isLong) {
  const uint8_t press[] = {turn, isLong};
  if (button.undecided) events::add(PRESS, press, sizeof press);
  button.undecided = false;
}
}

void use(const uint8_t pins[BUTTON_COUNT], uint8_t longPresses) {
  for (uint8_t index = 0; index < BUTTON_COUNT; index++) {
    // Each starts as down, so that one which is held or shorted now is not a press.
    all[index] = {pins[index], bitRead(longPresses, index) != 0, true, false, 0, 0};
    if (pins[index]) pinMode(pins[index], INPUT_PULLUP);
  }
}

void step() {
  if (++turn == BUTTON_COUNT) turn = 0;
  Button &button = all[turn];
  if (!button.pin) return;

  if ((digitalRead(button.pin) == LOW) == button.down) {
    button.readsAgainst = 0;
    if (button.down && ticker::since(button.downAt) >= LONG_PRESS) decide(button, true);
  } else if (++button.readsAgainst == STEADY_READS) {
    button.readsAgainst = 0;
    button.down = !button.down;
    button.downAt = ticker::now;
    if (button.down) button.undecided = true;
    if (!button.down || !button.hasLongPress) decide(button, false);
  }
}
}
