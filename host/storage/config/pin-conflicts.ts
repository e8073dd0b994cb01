import type { PanelKind } from "./kinds.js";
import { I2C_PINS, PARTS, type Pins, pinNumber, RC522_PINS } from "./pins.js";

interface Wired {
  readonly board: PanelKind;
  readonly pins: Pins;
  readonly lcd: string;
  readonly hasRc522: boolean;
}

/** Pins that are used twice, or that this board lacks or needs for something else. */
export function pinConflicts(wired: Wired): string[] {
  return PARTS.flatMap((part) => {
    const pin = wired.pins[part];
    if (!pin) return [];
    const first = PARTS.find((other) => wired.pins[other] === pin);
    const why = whyUnusable(pin, wired);
    if (why) return [`panel.pins.${part} is ${pin}, but ${why}. Move it, or set it to false.`];
    return first === part
      ? []
      : [`panel.pins.${first} and panel.pins.${part} are both ${pin}. Move one, or set it to false.`];
  });
}

function whyUnusable(pin: string, { board, lcd, hasRc522 }: Wired): string | undefined {
  const isAmong = (pins: Readonly<Record<string, string>>): boolean => Object.values(pins).includes(pin);
  if (board === "pi") {
    if (!pin.startsWith("GPIO") || pinNumber(pin) > 27) return "the Pi's header has GPIO2 to GPIO27";
    return lcd !== "none" && isAmong(I2C_PINS.pi) ? "the LCD needs that pin for I2C" : undefined;
  }
  if (board === "firmata" && pin.startsWith("GPIO")) return "an Arduino's pins are named as in D2 and A0";
  if (board !== "shoe") return undefined;
  if (!/^(D[2-9]|D1[0-3]|A[0-3])$/.test(pin)) return "the shoe has D2 to D13 and A0 to A3";
  return hasRc522 && isAmong(RC522_PINS) ? "the RC522 needs that pin" : undefined;
}
