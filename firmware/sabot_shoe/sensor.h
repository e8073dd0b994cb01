// Watches the card sensor, and queues an event each time that it is covered or uncovered.
#pragma once
#include <stdint.h>

namespace sensor {
// `Loose` means that nothing drives the pin. Only an analog pin can show that.
enum class Wire : uint8_t { Unknown, Driven, Loose };

// Pin 0 means no sensor.
void use(uint8_t pin, bool activeHigh);
void step();
Wire wire();
}
