// Debounces the buttons, and queues their presses.
#pragma once
#include "protocol.h"

namespace buttons {
// A button whose bit is set in `longPresses` counts on release, or once it has been held.
void use(const uint8_t pins[BUTTON_COUNT], uint8_t longPresses);
void step();
}
