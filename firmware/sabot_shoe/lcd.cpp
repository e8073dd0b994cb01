#include "lcd.h"

#include <string.h>

#include "frames.h"
#include "i2c.h"
#include "ticker.h"

namespace lcd {
namespace {
constexpr uint8_t DATA = 0x01, ENABLE = 0x04, BACKLIGHT = 0x08;
constexpr uint8_t GLYPH_ADDRESS = 0x40, TEXT_ADDRESS = 0x80, NOWHERE = 0;
constexpr Ticks POWER_UP = ms(50), REPAINT_EVERY = ms(5000);
// Enough to keep the bus busy until the next tick, and little for a newer page to wait behind.
constexpr uint8_t QUEUE_AHEAD = 8;

// Gets a controller in any state into step. It does not clear, so a sound page stays on show.
const struct {
  bool isNibble;
  uint8_t value, ticksAfter;
} WAKE[] = {
    {true, 3, ms(5)}, {true, 3, 0},     {true, 3, 0},     {true, 2, 0},
    {false, 0x28, 0}, {false, 0x0C, 0}, {false, 0x06, 0}, {false, 0x02, ms(2)},
};
constexpr uint8_t WAKE_STEPS = sizeof WAKE / sizeof WAKE[0];

uint8_t address, columns, cellCount;
uint8_t wanted[MOST_CELLS], shown[MOST_CELLS], glyphs[GLYPH_BYTES];
// No cell before `changedFrom` differs. The other two say what a repaint has yet to send again.
uint8_t changedFrom, staleFrom, staleGlyphsFrom;
// The instruction that would put the controller's cursor where it is.
uint8_t cursor;
uint8_t wakeStep;
Ticks pause, pausedAt, paintedAt;
bool absent;

void nibble(uint8_t value, uint8_t mode) {
  const uint8_t port = (value << 4) | BACKLIGHT | mode;
  i2c::put(port | ENABLE);
  i2c::put(port);
}

void write(uint8_t value, uint8_t mode) {
  nibble(value >> 4, mode);
  nibble(value & 15, mode);
}

// Moves the cursor, or else writes and says so.
bool writeAt(uint8_t place, uint8_t value) {
  if (cursor != place) {
    write(cursor = place, 0);
    return false;
  }
  write(value, DATA);
  if (++cursor == TEXT_ADDRESS) cursor = NOWHERE;
  return true;
}

bool writeCell(uint8_t cell) {
  uint8_t row = 0, column = cell;
  for (; column >= columns; column -= columns) row++;
  if (!writeAt(TEXT_ADDRESS | ((row & 1 ? 0x40 : 0) + (row & 2 ? columns : 0) + column), wanted[cell])) return false;
  shown[cell] = wanted[cell];
  return true;
}

// Queues one instruction, news first. False if there is nothing to do.
bool draw() {
  while (changedFrom < cellCount && shown[changedFrom] == wanted[changedFrom]) changedFrom++;
  if (changedFrom < cellCount) {
    writeCell(changedFrom);
  } else if (staleFrom < cellCount) {
    if (writeCell(staleFrom)) staleFrom++;
  } else if (staleGlyphsFrom < GLYPH_BYTES) {
    if (writeAt(GLYPH_ADDRESS | staleGlyphsFrom, glyphs[staleGlyphsFrom])) staleGlyphsFrom++;
  } else {
    return false;
  }
  return true;
}

void wake() {
  const auto &next = WAKE[wakeStep++];
  // The expander powers up with every line high, and R/W must fall before the first pulse.
  if (wakeStep == 1) {
    i2c::put(BACKLIGHT | 0x02);
    i2c::put(BACKLIGHT);
  }
  if (next.isNibble) nibble(next.value, 0);
  else write(next.value, 0);
  pause = next.ticksAfter;
  pausedAt = ticker::now;
}

void repaint(Ticks after) {
  wakeStep = staleFrom = staleGlyphsFrom = 0;
  cursor = NOWHERE;
  pause = after;
  pausedAt = paintedAt = ticker::now;
}

void restart() {
  i2c::begin(address);
  repaint(POWER_UP);
}
}

void use(uint8_t wantedAddress, uint8_t wantedColumns, uint8_t rows, const uint8_t *wantedGlyphs) {
  const bool fits = wantedColumns >= NOTE_COLUMNS && rows >= NOTE_ROWS && wantedColumns * rows <= MOST_CELLS;
  address = fits ? wantedAddress : 0;
  columns = wantedColumns;
  cellCount = address ? columns * rows : 0;
  absent = false;
  if (wantedGlyphs) memcpy(glyphs, wantedGlyphs, sizeof glyphs);
  show(nullptr, 0);
  restart();
}

void show(const uint8_t *cells, uint8_t count) {
  for (uint8_t cell = 0; cell < cellCount; cell++) wanted[cell] = cell < count ? cells[cell] : ' ';
  changedFrom = 0;
}

void showNote(const uint8_t note[NOTE_ROWS * NOTE_COLUMNS]) {
  if (!address) return;
  show(note, NOTE_COLUMNS);
  memcpy(wanted + columns, note + NOTE_COLUMNS, NOTE_COLUMNS);
}

void step() {
  if (!address) return;
  if (i2c::failed()) {
    absent = true;
    restart();
  }
  // A pause begins when the last byte has gone, which is up to a tick after the bus was last seen busy.
  if (pause > 0 && !i2c::idle()) pausedAt = ticker::now;
  if (ticker::since(pausedAt) > pause) pause = 0;

  while (pause == 0 && i2c::queued() < QUEUE_AHEAD) {
    if (wakeStep < WAKE_STEPS) {
      if (wakeStep == 1) absent = false;
      wake();
    } else if (!draw()) {
      // One lost nibble garbles all that follows, and nothing reports it. A page on its way goes first.
      const Ticks age = ticker::since(paintedAt);
      if (age >= (frames::receiving() ? REPAINT_EVERY + ms(20) : REPAINT_EVERY)) repaint(0);
      break;
    }
  }
  i2c::step();
}

bool missing() { return absent; }
}
