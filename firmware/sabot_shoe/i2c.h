// Writes to one I2C device from an interrupt. The Wire library would wait for every byte.
#pragma once
#include <stdint.h>

namespace i2c {
// Frees the bus, and forgets what was queued and any failure.
void begin(uint8_t address);
uint8_t queued();
// The queue holds 15 bytes.
void put(uint8_t value);
void step();
bool idle();
// The device did not answer, or the bus is stuck.
bool failed();
}
