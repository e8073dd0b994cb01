#include "rc522.h"

#include <Arduino.h>

#include "pins.h"
#include "ticker.h"

namespace rc522 {
namespace {
enum Register : uint8_t {
  COMMAND = 0x01, IRQ = 0x04, ERRORS = 0x06, FIFO = 0x09, FIFO_LEVEL = 0x0A, FRAMING = 0x0D, COLLISION = 0x0E,
  MODE = 0x11, TX_MODE = 0x12, RX_MODE = 0x13, TX_CONTROL = 0x14, TX_ASK = 0x15, MOD_WIDTH = 0x24, GAIN = 0x26,
  TIMER_MODE = 0x2A, TIMER_PRESCALER = 0x2B, RELOAD_HIGH = 0x2C, RELOAD_LOW = 0x2D, CHIP_VERSION = 0x37,
};
constexpr uint8_t IDLE = 0x00, TRANSCEIVE = 0x0C, POWERED_DOWN = 0x10, ANTENNA_ON = 0x83, START_SEND = 0x80;
constexpr uint8_t IRQ_DONE = 0x30, IRQ_TIMER = 0x01, BAD_FRAME = 0x13, COLLIDED = 0x08;
constexpr Ticks START_DUE = ms(100), OUTCOME_DUE = ms(10);

const uint8_t SETTINGS[][2] PROGMEM = {
    {TX_MODE, 0x00}, {RX_MODE, 0x00}, {MOD_WIDTH, 0x26}, {TIMER_MODE, 0x80}, {TIMER_PRESCALER, 0xA9},
    // 40 times 25 us: a tag answers within 1 ms, and a longer wait only slows every empty poll.
    {RELOAD_HIGH, 0}, {RELOAD_LOW, 40},
    {TX_ASK, 0x40}, {MODE, 0x3D}, {COLLISION, 0x00}, {GAIN, 0x58}, {TX_CONTROL, ANTENNA_ON},
};

enum class Stage : uint8_t { Off, Resetting, Starting, Running } stage;
Ticks began;
bool absent;

// digitalWrite() would take longer than the transfer.
static_assert(RC522_SELECT_PIN >= 8 && RC522_SELECT_PIN <= 13, "The select pin must be on port B");
constexpr uint8_t SELECT = _BV(RC522_SELECT_PIN - 8);

uint8_t shift(uint8_t value) {
  SPDR = value;
  // The 2 us that a byte takes. The count only guards against a port that has left master mode.
  for (uint8_t turns = 32; turns > 0 && !(SPSR & _BV(SPIF));) turns--;
  return SPDR;
}

uint8_t access(uint8_t address, uint8_t value) {
  PORTB &= ~SELECT;
  shift(address);
  value = shift(value);
  PORTB |= SELECT;
  return value;
}

void write(uint8_t reg, uint8_t value) { access(reg << 1, value); }
uint8_t read(uint8_t reg) { return access(0x80 | reg << 1, 0); }

// Clones give all sorts of versions. Only a line that is stuck means no chip.
bool hasStarted() {
  const uint8_t version = read(CHIP_VERSION);
  return version != 0x00 && version != 0xFF && !(read(COMMAND) & POWERED_DOWN);
}

Outcome fault() {
  restart();
  return Outcome::Fault;
}
}

void begin() {
  PORTB |= SELECT;
  const uint8_t driven[] = {RC522_SELECT_PIN, RC522_RESET_PIN, RC522_MOSI_PIN, RC522_SCK_PIN};
  for (const uint8_t pin : driven) pinMode(pin, OUTPUT);
  pinMode(RC522_MISO_PIN, INPUT);
  restart();
}

void end() {
  if (stage != Stage::Off) digitalWrite(RC522_RESET_PIN, LOW);
  SPCR = 0;
  stage = Stage::Off;
  absent = false;
}

void restart() {
  // Master, mode 0, 4 MHz.
  SPCR = _BV(SPE) | _BV(MSTR);
  digitalWrite(RC522_RESET_PIN, LOW);
  stage = Stage::Resetting;
}

bool ready() {
  if (stage == Stage::Resetting) {
    digitalWrite(RC522_RESET_PIN, HIGH);
    stage = Stage::Starting;
    began = ticker::now;
  } else if (stage == Stage::Starting) {
    if (hasStarted()) {
      for (const auto &setting : SETTINGS) write(pgm_read_byte(&setting[0]), pgm_read_byte(&setting[1]));
      // A loose line can look like a chip, but does not hold a setting.
      if (read(TX_CONTROL) == ANTENNA_ON && read(TIMER_PRESCALER) == 0xA9) stage = Stage::Running;
    }
    if (stage == Stage::Running) {
      absent = false;
    } else if (ticker::since(began) >= START_DUE) {
      absent = true;
      restart();
    }
  }
  return stage == Stage::Running;
}

bool missing() { return absent; }

void transmit(const uint8_t *frame, uint8_t length, uint8_t lastBits, uint8_t firstBit) {
  write(COMMAND, IDLE);
  write(IRQ, 0x7F);
  write(FIFO_LEVEL, 0x80);
  while (length--) write(FIFO, *frame++);
  write(COMMAND, TRANSCEIVE);
  write(FRAMING, START_SEND | firstBit << 4 | lastBits);
  began = ticker::now;
}

Outcome outcome() {
  const uint8_t irq = read(IRQ);
  if (!(irq & (IRQ_DONE | IRQ_TIMER))) return ticker::since(began) < OUTCOME_DUE ? Outcome::Pending : fault();
  // A chip that has lost power has lost this setting too.
  if (read(TX_CONTROL) != ANTENNA_ON) return fault();
  if (!(irq & IRQ_DONE)) return Outcome::Silence;
  // A collision spoils the parity as well, so it is looked for first.
  const uint8_t errors = read(ERRORS);
  return errors & COLLIDED ? Outcome::Collision : errors & BAD_FRAME ? Outcome::Garbled : Outcome::Answer;
}

uint8_t answer(uint8_t *to, uint8_t most) {
  const uint8_t length = read(FIFO_LEVEL) & 0x7F;
  for (uint8_t at = 0; at < length && at < most; at++) to[at] = read(FIFO);
  return length;
}

uint8_t collidedAt() {
  const uint8_t place = read(COLLISION);
  return place & 0x20 ? 0 : place & 0x1F ? place & 0x1F : 32;
}
}
