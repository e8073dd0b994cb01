import { Problem } from "../../present/i18n/problem.js";

// The parts of onoff 6 and i2c-bus 5 that Sabot uses. Both are optional, so the build cannot rely on them.
export interface Gpio {
  readSync(): number;
  writeSync(value: number): void;
  setDirection(direction: "in" | "low"): void;
  setEdge(edge: "both"): void;
  watch(changed: () => void): void;
  unexport(): void;
}

export interface Onoff {
  readonly Gpio: new (line: number, direction: "in" | "low", options: { activeLow: false }) => Gpio;
}

export interface I2cBus {
  i2cWrite(address: number, length: number, bytes: Buffer): Promise<{ bytesWritten: number }>;
  close(): Promise<void>;
}

export interface I2c {
  openPromisified(bus: number): Promise<I2cBus>;
}

/** Each is the module, or else why it is missing and the cure. */
export interface PiDrivers {
  readonly onoff: Onoff | Problem;
  readonly i2c: I2c | Problem;
}

export async function loadPiDrivers(): Promise<PiDrivers> {
  return {
    onoff: await load<Onoff>("onoff"),
    i2c: await load<I2c>("i2c-bus"),
  };
}

async function load<Module>(name: string): Promise<Module | Problem> {
  try {
    return (await import(name)).default;
  } catch (error) {
    return new Problem((says) => says.noModule(name, says.cause(error)));
  }
}
