// ISO 14443 A: singles out one tag, learns or confirms its UID, and halts it.
#pragma once
#include "protocol.h"

struct Uid {
  uint8_t length, bytes[LONGEST_UID];
};

namespace dialogue {
// `Found` comes as soon as the UID is sure, and `Over` once the tag has been told to halt.
enum class Result : uint8_t { Pending, Found, Over, Fault };

// Calls on tags that have not been halted since they came into the field.
void seekNew();
// Calls on every tag, halted or not. One that is alone is read, and of several this one is chosen.
void seek(const Uid &uid);
// Calls on this tag alone. Unlike seek(), it finds a weak tag whose answer a strong one drowns.
void seekOnly(const Uid &uid);
Result step();
const Uid &found();
// More than one new tag answered with its UID.
bool crowded();
}
