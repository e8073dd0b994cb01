// The only clock: a tick each 512 us.
#pragma once
#include <stdint.h>

// Wraps after 33 s, so only shorter spans can be measured.
using Ticks = uint16_t;

constexpr Ticks ms(uint32_t count) { return (count * 1000 + 511) / 512; }

namespace ticker {
extern Ticks now;

void begin();
// True if `now` has moved.
bool advance();
// Idles until the next interrupt, which is a tick at the latest.
void doze();
inline Ticks since(Ticks then) { return now - then; }
}
