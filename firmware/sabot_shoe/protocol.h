// The messages of docs/programmers/protocol.md, byte for byte.
#pragma once
#include <stdint.h>

constexpr uint8_t PROTOCOL = 1;
constexpr uint8_t VERSION[] = {1, 1, 1};
constexpr uint32_t BAUD = 115200;

constexpr uint8_t LAMP_COUNT = 5;
constexpr uint8_t OUTPUT_COUNT = LAMP_COUNT + 1;
constexpr uint8_t BUTTON_COUNT = 5;
constexpr uint8_t SOUND_STEPS = 5;
constexpr uint8_t MOST_CELLS = 80;
constexpr uint8_t GLYPH_BYTES = 64;
constexpr uint8_t NOTE_COLUMNS = 16;
constexpr uint8_t NOTE_ROWS = 2;
constexpr uint8_t LONGEST_UID = 10;
constexpr uint8_t MOST_TOGETHER = 3;
constexpr uint8_t LONGEST_EVENT = 1 + MOST_TOGETHER * (1 + LONGEST_UID);

enum Message : uint8_t { HELLO = 'H', SETUP = 'S', PANEL = 'P', BEAT = 'B', REPORT = 'R' };
enum Event : uint8_t { TAGS = 'T', PRESS = 'K', SENSOR = 'C', MISREAD = 'M', GAP = 'G' };
enum ReportFlag : uint8_t { FRESH = 1, NO_READER = 2, NO_LCD = 4, SENSING = 8, SENSOR_LOOSE = 16 };
// In `lamps`: the host is leaving, and its last page is to stay.
constexpr uint8_t FAREWELL = 0x80;

struct Setup {
  uint8_t type, session, readsTags;
  // 0 leaves a part out.
  uint8_t outputPins[OUTPUT_COUNT], buttonPins[BUTTON_COUNT];
  uint8_t longPresses, lcdAddress, columns, rows;
  uint8_t note[NOTE_ROWS * NOTE_COLUMNS];
  uint8_t glyphs[GLYPH_BYTES];
  uint8_t sensorPin, sensorActiveHigh;
};

struct Beat {
  uint8_t type, session, nextEvent;
};

// The LCD's cells follow.
struct Panel {
  Beat beat;
  uint8_t number, lamps, soundNumber, sound[SOUND_STEPS];
};

// The oldest event that the host lacks follows, if there is one.
struct Report {
  uint8_t type, protocol, version[3], session, flags, shown, eventNumber;
};
