import {
  ADCMuxInputType,
  AVRADC,
  AVRClock,
  AVRIOPort,
  AVRSPI,
  AVRTimer,
  AVRTWI,
  AVRUSART,
  AVRWatchdog,
  adcConfig,
  avrInstruction,
  CPU,
  clockConfig,
  PinState,
  portBConfig,
  portCConfig,
  portDConfig,
  spiConfig,
  timer1Config,
  timer2Config,
  twiConfig,
  usart0Config,
  watchdogConfig,
} from "avr8js";

const HERTZ = 16_000_000;
const CYCLES_A_MS = HERTZ / 1000;
export const RAM_BYTES = 2048;
const RAM_START = 0x100;
const [SLEEP, SPM] = [0x9588, 0x95e8];
const [SMCR, MCUSR, SPMCSR, Z] = [0x53, 0x54, 0x57, 30];
const A0 = 14;
const PAGE_WORDS = 64;
/** RAM is filled with this, so that what the stack never reached can be counted. */
const UNTOUCHED = 0xa5;

export const RESET_CAUSES = { power: 1, pin: 2, watchdog: 8 } as const;

/** What is wired to the chip. */
export interface Peripherals {
  pinsChanged(): void;
  serial(byte: number): void;
  spi(byte: number): number;
  /** The voltage on an analog pin, by its Arduino number, or undefined if nothing drives it. */
  volts(pin: number): number | undefined;
  /** Whether a device answers at this address. */
  i2cAddress(address: number): boolean;
  i2cByte(byte: number): boolean;
}

/** avr8js keeps its next event private, and has no sleep of its own. */
interface Schedule {
  readonly nextClockEvent: { readonly cycles: number } | null;
}

/** An ATmega328P at 16 MHz, from one reset to the next. Its time is counted in cycles. */
export class Atmega {
  readonly cpu: CPU;
  readonly usart: AVRUSART;
  /** The watchdog has reset the chip, and this one runs no further. */
  watchdogFired = false;
  readonly #ports: readonly (readonly [first: number, port: AVRIOPort])[];
  readonly #page = new Uint16Array(PAGE_WORDS);
  #asleep = false;

  constructor(flash: Uint8Array, peripherals: Peripherals, start: number, cause: keyof typeof RESET_CAUSES) {
    const cpu = new CPU(new Uint16Array(flash.buffer), RAM_BYTES);
    this.cpu = cpu;
    cpu.pc = start / 2;
    cpu.data.fill(UNTOUCHED, RAM_START);
    new AVRTimer(cpu, timer1Config);
    new AVRTimer(cpu, timer2Config);
    new AVRWatchdog(cpu, watchdogConfig, new AVRClock(cpu, HERTZ, clockConfig));
    cpu.data[MCUSR] = RESET_CAUSES[cause];
    cpu.reset = () => {
      this.watchdogFired = true;
    };

    this.#ports = [
      [A0, new AVRIOPort(cpu, portCConfig)],
      [8, new AVRIOPort(cpu, portBConfig)],
      [0, new AVRIOPort(cpu, portDConfig)],
    ];
    for (const [, port] of this.#ports) port.addListener(() => peripherals.pinsChanged());
    this.usart = new AVRUSART(cpu, usart0Config, HERTZ);
    this.usart.onByteTransmit = (byte) =>
      this.after(10_000 / this.usart.baudRate, () => peripherals.serial(byte));
    const spi = new AVRSPI(cpu, spiConfig, HERTZ);
    spi.onByte = (byte) =>
      cpu.addClockEvent(() => spi.completeTransfer(peripherals.spi(byte)), spi.transferCycles);

    connectAdc(cpu, peripherals);

    const twi = new AVRTWI(cpu, twiConfig, HERTZ);
    const clocks = (count: number, then: () => void): void =>
      this.after((count * 1000) / twi.sclFrequency, then);
    twi.eventHandler = {
      start: () => clocks(1, () => twi.completeStart()),
      stop: () => clocks(1, () => twi.completeStop()),
      connectToSlave: (address) => clocks(9, () => twi.completeConnect(peripherals.i2cAddress(address))),
      writeByte: (byte) => clocks(9, () => twi.completeWrite(peripherals.i2cByte(byte))),
      readByte: () => clocks(9, () => twi.completeRead(0xff)),
    };
  }

  get ms(): number {
    return this.cpu.cycles / CYCLES_A_MS;
  }

  /** The bytes between the variables and the deepest that the stack has been. */
  get freeRam(): number {
    let [run, longest] = [0, 0];
    for (const byte of this.cpu.data.subarray(RAM_START)) {
      run = byte === UNTOUCHED ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  after(ms: number, work: () => void): void {
    this.cpu.addClockEvent(work, Math.round(ms * CYCLES_A_MS));
  }

  /** By the Arduino's pin numbers. */
  pinState(pin: number): PinState {
    for (const [first, port] of this.#ports) if (pin >= first) return port.pinState(pin - first);
    return PinState.Input;
  }

  setPin(pin: number, high: boolean): void {
    const [first = 0, port] = this.#ports.find(([lowest]) => pin >= lowest) ?? [];
    port?.setPin(pin - first, high);
  }

  run(ms: number): void {
    const { cpu } = this;
    // A module loader may make each use of an import a call.
    const execute = avrInstruction;
    const end = cpu.cycles + Math.ceil(ms * CYCLES_A_MS);
    while (cpu.cycles < end && !this.watchdogFired) {
      if (this.#asleep) {
        // Skipping to the next event is what makes the emulator faster than the chip.
        const { pc } = cpu;
        const next = (cpu as unknown as Schedule).nextClockEvent?.cycles ?? end;
        cpu.cycles = Math.max(cpu.cycles, Math.min(next, end));
        cpu.tick();
        this.#asleep = cpu.pc === pc;
        continue;
      }
      const opcode = cpu.progMem[cpu.pc];
      execute(cpu);
      if (opcode === SLEEP && (cpu.data[SMCR] ?? 0) & 1) this.#asleep = true;
      else if (opcode === SPM) this.#writeFlash();
      else cpu.tick();
    }
  }

  /** What a bootloader does to the flash. avr8js leaves it out. */
  #writeFlash(): void {
    const { data, dataView, progMem } = this.cpu;
    const word = dataView.getUint16(Z, true) >> 1;
    const page = word - (word % PAGE_WORDS);
    const action = (data[SPMCSR] ?? 0) & 0x1f;
    if (action === 1) this.#page[word % PAGE_WORDS] = dataView.getUint16(0, true);
    if (action === 3) progMem.fill(0xffff, page, page + PAGE_WORDS);
    if (action === 5) progMem.set(this.#page, page);
    data[SPMCSR] = 0;
  }
}

/** A pin that nothing drives shares its charge with the ADC's capacitor, which holds the last voltage. */
function connectAdc(cpu: CPU, peripherals: Peripherals): void {
  const adc = new AVRADC(cpu, adcConfig);
  const convert = adc.onADCRead;
  let held = 0;
  adc.onADCRead = (input) => {
    if (input.type === ADCMuxInputType.Constant) held = input.voltage;
    if (input.type === ADCMuxInputType.SingleEnded) {
      const floating = (held + (adc.channelValues[input.channel] ?? 0)) / 2;
      held = peripherals.volts(A0 + input.channel) ?? floating;
      adc.channelValues[input.channel] = held;
    }
    convert(input);
  };
}
