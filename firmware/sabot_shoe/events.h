// What has happened and the host has not yet acknowledged, oldest first.
#pragma once
#include "protocol.h"

namespace events {
void clear();
// When there is no room, one GAP stands for all that is lost, and this gives false.
bool add(Event kind, const uint8_t *data = nullptr, uint8_t length = 0);
bool waiting();
uint8_t oldestNumber();
// Gives the length.
uint8_t copyOldest(uint8_t *to);
void dropOldest();
}
