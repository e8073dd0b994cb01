// Starts the firmware again if the loop stands still for 250 ms.
#pragma once
#include <avr/wdt.h>

namespace watchdog {
void begin();
inline void feed() { wdt_reset(); }
}
