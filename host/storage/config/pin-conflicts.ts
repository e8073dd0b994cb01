import type { PanelKind } from "./kinds.js";
import { ANALOG_ONLY_PINS, I2C_PINS, type Part, pinNumber, RC522_PINS } from "./pins.js";

interface WiredBoard {
  readonly board: PanelKind;
  readonly pins: { readonly [part in Part | "sensor"]?: string | false | undefined };
  readonly lcd: string;
  readonly hasRc522: boolean;
}

/** Pins that are used twice, or that this board lacks or needs for something else. */
export function pinConflicts(wired: WiredBoard): string[] {
  const parts = Object.entries(wired.pins);
  return parts.flatMap(([part, pin]) => {
    if (!pin) return [];
    const orLeaveOut = part === "sensor" ? 'or set sensor.source = "none"' : "or set it to false";
    const why = whyUnusable(part, pin, wired);
    if (why) return [`panel.pins.${part} is ${pin}, but ${why}. Move it, ${orLeaveOut}.`];
    const [first] = parts.find(([, other]) => other === pin) ?? [];
    if (first === part) return [];
    return [`panel.pins.${first} and panel.pins.${part} are both ${pin}. Move one, ${orLeaveOut}.`];
  });
}

function whyUnusable(part: string, pin: string, { board, lcd, hasRc522 }: WiredBoard): string | undefined {
  const isAmong = (pins: Readonly<Record<string, string>>): boolean => Object.values(pins).includes(pin);
  if (board === "pi") {
    if (!pin.startsWith("GPIO") || pinNumber(pin) > 27) return "the Pi's header has GPIO2 to GPIO27";
    return lcd !== "none" && isAmong(I2C_PINS.pi) ? "the LCD needs that pin for I2C" : undefined;
  }
  if (board === "firmata" && pin.startsWith("GPIO")) return "an Arduino's pins are named as in D2 and A0";
  if (board !== "shoe") return undefined;
  if (part === "sensor" && ANALOG_ONLY_PINS.includes(pin)) return undefined;
  if (!/^(D[2-9]|D1[0-3]|A[0-3])$/.test(pin))
    return `the shoe has D2 to D13 and A0 to A3${part === "sensor" ? ", and on a Nano A6 and A7" : ""}`;
  return hasRc522 && isAmong(RC522_PINS) ? "the RC522 needs that pin" : undefined;
}
