#include "i2c.h"

#include <Arduino.h>
#include <util/twi.h>

#include "ticker.h"

namespace i2c {
namespace {
// The most that a PCF8574 is rated for.
constexpr uint32_t HERTZ = 100000;
constexpr Ticks STUCK = ms(20);
constexpr uint8_t GO = _BV(TWINT) | _BV(TWEN) | _BV(TWIE), STOP = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
constexpr uint8_t MASK = 15;

volatile uint8_t ring[MASK + 1];
volatile uint8_t head, tail, device;
volatile bool busy, failure;
uint8_t lastTail;
Ticks movedAt;

// A device that has missed a clock holds SDA low until it gets the rest.
void clockOut() {
  for (uint8_t clocks = 0; clocks < 9 && digitalRead(SDA) == LOW; clocks++) {
    digitalWrite(SCL, LOW);
    pinMode(SCL, OUTPUT);
    delayMicroseconds(5);
    pinMode(SCL, INPUT_PULLUP);
    delayMicroseconds(5);
  }
}
}

void begin(uint8_t address) {
  TWCR = 0;
  pinMode(SDA, INPUT_PULLUP);
  pinMode(SCL, INPUT_PULLUP);
  clockOut();
  TWSR &= ~(_BV(TWPS0) | _BV(TWPS1));
  TWBR = (F_CPU / HERTZ - 16) / 2;
  device = address;
  head = tail = 0;
  busy = failure = false;
  movedAt = ticker::now;
}

uint8_t queued() { return (head - tail) & MASK; }

void put(uint8_t value) {
  ring[head] = value;
  head = (head + 1) & MASK;
}

bool idle() { return !busy && head == tail; }

bool failed() { return failure; }

void step() {
  if (idle() || tail != lastTail) movedAt = ticker::now;
  lastTail = tail;
  if (ticker::since(movedAt) > STUCK) failure = true;
  if (busy || failure || head == tail || (TWCR & _BV(TWSTO))) return;
  busy = true;
  movedAt = ticker::now;
  TWCR = GO | _BV(TWSTA);
}

ISR(TWI_vect) {
  const uint8_t status = TW_STATUS;
  const bool acknowledged = status == TW_MT_SLA_ACK || status == TW_MT_DATA_ACK;
  if (status == TW_START || status == TW_REP_START) {
    TWDR = device << 1;
    TWCR = GO;
  } else if (acknowledged && head != tail) {
    TWDR = ring[tail];
    tail = (tail + 1) & MASK;
    TWCR = GO;
  } else {
    TWCR = STOP;
    failure = !acknowledged;
    busy = false;
  }
}
}
