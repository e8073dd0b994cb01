#include "frames.h"

#include <Arduino.h>

namespace frames {
namespace {
constexpr uint8_t END = 0xC0, ESCAPE = 0xDB, ESCAPED_END = 0xDC, ESCAPED_ESCAPE = 0xDD;
constexpr uint8_t CRC_BYTES = 4;
constexpr uint32_t CRC_START = 0xFFFFFFFF;
// What the CRC comes to over any message that is followed by its own.
constexpr uint32_t CRC_RESIDUE = 0xDEBB20E3;

constexpr uint32_t shifted(uint32_t crc, uint8_t bits) {
  return bits == 0 ? crc : shifted((crc >> 1) ^ (crc & 1 ? 0xEDB88320 : 0), bits - 1);
}
#define FOUR_FROM(n) shifted(n, 4), shifted(n + 1, 4), shifted(n + 2, 4), shifted(n + 3, 4)
const uint32_t NIBBLES[] PROGMEM = {FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8), FOUR_FROM(12)};

uint32_t withByte(uint32_t crc, uint8_t value) {
  crc ^= value;
  crc = (crc >> 4) ^ pgm_read_dword(&NIBBLES[crc & 15]);
  return (crc >> 4) ^ pgm_read_dword(&NIBBLES[crc & 15]);
}

uint8_t in[sizeof(Setup) + CRC_BYTES];
uint8_t inLength;
uint32_t inCrc = CRC_START;
bool escaped, tooLong;

uint8_t out[sizeof(Report) + LONGEST_EVENT + CRC_BYTES];
uint8_t outLength, outSent;
}

void begin() { Serial.begin(BAUD); }

uint8_t receive() {
  for (int next; (next = Serial.read()) >= 0;) {
    uint8_t value = next;
    if (value == END) {
      const uint8_t length = !tooLong && inLength > CRC_BYTES && inCrc == CRC_RESIDUE ? inLength - CRC_BYTES : 0;
      inLength = 0;
      inCrc = CRC_START;
      escaped = tooLong = false;
      if (length > 0) return length;
    } else if (value == ESCAPE) {
      escaped = true;
    } else if (inLength == sizeof in) {
      tooLong = true;
    } else {
      if (escaped) value = value == ESCAPED_END ? END : ESCAPE;
      escaped = false;
      in[inLength++] = value;
      inCrc = withByte(inCrc, value);
    }
  }
  return 0;
}

const uint8_t *received() { return in; }

bool receiving() { return inLength > 0; }

uint8_t *draft() { return outLength == 0 && Serial.availableForWrite() > 0 ? out : nullptr; }

void send(uint8_t length) {
  // The opening END cuts off any noise that came before.
  Serial.write(END);
  uint32_t crc = CRC_START;
  for (uint8_t at = 0; at < length; at++) crc = withByte(crc, out[at]);
  crc = ~crc;
  memcpy(out + length, &crc, CRC_BYTES);
  outLength = length + CRC_BYTES;
  outSent = 0;
  pump();
}

void pump() {
  while (outLength > 0 && Serial.availableForWrite() >= 2) {
    if (outSent == outLength) {
      Serial.write(END);
      outLength = 0;
      return;
    }
    const uint8_t value = out[outSent++];
    if (value == END || value == ESCAPE) Serial.write(ESCAPE);
    Serial.write(value == END ? ESCAPED_END : value == ESCAPE ? ESCAPED_ESCAPE : value);
  }
}
}
