#include "watchdog.h"

#include <Arduino.h>

// The old Nano bootloader never gets past a watchdog reset, so the first time-out restarts the sketch
// without it. The true reset follows only if interrupts are off as well.
ISR(WDT_vect, ISR_NAKED) {
  asm volatile("clr __zero_reg__");
  UCSR0B = 0;
  TWCR = 0;
  SPCR = 0;
  TIMSK2 = 0;
  PORTB = PORTC = PORTD = 0;
  DDRB = DDRC = DDRD = 0;
  asm volatile("jmp 0");
}

namespace watchdog {
void begin() {
  cli();
  wdt_reset();
  MCUSR = 0;
  WDTCSR = _BV(WDCE) | _BV(WDE);
  WDTCSR = _BV(WDIE) | _BV(WDE) | _BV(WDP2);
  sei();
}
}
