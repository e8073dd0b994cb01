import type { Lamp } from "../screen/lamps.js";
import type { Button } from "../table/controls.js";

export type Part = Lamp | "buzzer" | Button;

/** Where each part is wired unless the config moves it. */
export const ARDUINO_PINS: Readonly<Record<Part, string>> = {
  player_draw: "D2",
  player_stand: "D3",
  banker_draw: "D4",
  banker_stand: "D5",
  alert: "D6",
  buzzer: "D7",
  draw: "A0",
  stand: "A1",
  ok: "A2",
  undo: "A3",
  new: "D8",
};

export const PARTS = Object.keys(ARDUINO_PINS) as Part[];

/** False leaves the part out. */
export type Pins = Readonly<Record<Part, string | false>>;
