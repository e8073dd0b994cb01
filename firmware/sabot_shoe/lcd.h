// An HD44780 behind a PCF8574, brought to the wanted page a cell at a time.
#pragma once
#include "protocol.h"

namespace lcd {
// An address of 0 means that there is no LCD. `glyphs` may be null.
void use(uint8_t address, uint8_t columns, uint8_t rows, const uint8_t *glyphs);
void show(const uint8_t *cells, uint8_t count);
// Shows two short rows, which fit either size, and nothing else.
void showNote(const uint8_t note[NOTE_ROWS * NOTE_COLUMNS]);
void step();
bool missing();
}
