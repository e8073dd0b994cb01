import type { Button } from "../../core/table/dealer/controls.js";
import type { Lamp } from "../../present/lamps.js";

export type Part = Lamp | "buzzer" | Button;

/**
 * The one pin table: where each part is wired unless the config moves it. `npm run generate`
 * writes the firmware's header and the wiring pictures from it.
 */
export const DEFAULT_PINS: Readonly<Record<Part, { readonly arduino: string; readonly pi: string }>> = {
  player_draw: { arduino: "D2", pi: "GPIO17" },
  player_stand: { arduino: "D3", pi: "GPIO27" },
  banker_draw: { arduino: "D4", pi: "GPIO22" },
  banker_stand: { arduino: "D5", pi: "GPIO23" },
  alert: { arduino: "D6", pi: "GPIO24" },
  buzzer: { arduino: "D7", pi: "GPIO25" },
  // onoff cannot set pulls, and only GPIO 0 to 8 pull up at boot.
  draw: { arduino: "A0", pi: "GPIO5" },
  stand: { arduino: "A1", pi: "GPIO6" },
  ok: { arduino: "A2", pi: "GPIO4" },
  undo: { arduino: "A3", pi: "GPIO7" },
  new: { arduino: "D8", pi: "GPIO8" },
};

export type Board = "shoe" | "firmata" | "pi";

/** With an RC522 and the whole panel, the shoe has only its analog pins left. */
export const SENSOR_PINS: Readonly<Record<Board, string>> = { shoe: "A6", firmata: "D9", pi: "GPIO16" };
/** A Nano has these, and an Uno does not. */
export const ANALOG_ONLY_PINS: readonly string[] = ["A6", "A7"];

export const RC522_PINS = { reset: "D9", select: "D10", mosi: "D11", miso: "D12", sck: "D13" } as const;
export const I2C_PINS = { arduino: { sda: "A4", scl: "A5" }, pi: { sda: "GPIO2", scl: "GPIO3" } } as const;
export const PI_UART_PINS = { tx: "GPIO14", rx: "GPIO15" } as const;
export const LCD_ADDRESS = 0x27;

export const PARTS = Object.keys(DEFAULT_PINS) as Part[];

/** False leaves the part out. */
export type Pins = Readonly<Record<Part, string | false>>;

export const NO_PINS = Object.fromEntries(PARTS.map((part) => [part, false])) as Pins;

/** A pin's number on an Uno or a Nano, or its BCM number on a Pi. */
export function pinNumber(name: string): number {
  return Number(name.replace(/^\D+/, "")) + (name.startsWith("A") ? 14 : 0);
}
