import * as prompts from "@clack/prompts";
import { BUTTONS } from "../../core/table/controls.js";
import { LAMPS } from "../../present/lamps.js";
import type { Config } from "../../storage/config/resolve.js";
import { Failure } from "../../storage/errors.js";
import { openBarePanel } from "../../app/bare-panel.js";

const PRESS_MS = 15_000;

async function answered<Value>(asking: Promise<Value | symbol>): Promise<Value> {
  const value = await asking;
  if (typeof value === "symbol") throw new Failure("Set-up was cancelled, and nothing was written.");
  return value;
}

export function confirm(message: string, initialValue = true): Promise<boolean> {
  return answered<boolean>(prompts.confirm({ message, initialValue }));
}

export function select<Value extends string>(
  message: string,
  labels: Readonly<Record<Value, string>>,
  initialValue?: Value,
): Promise<Value> {
  const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
  return answered<string>(prompts.select<string>({ message, options, initialValue })) as Promise<Value>;
}

export function askText(message: string, usual: string, pattern: RegExp, cure: string): Promise<string> {
  const validate = (text: string | undefined): string | undefined =>
    !text || pattern.test(text) ? undefined : cure;
  return answered<string>(prompts.text({ message, placeholder: usual, defaultValue: usual, validate }));
}

export const say: (text: string) => void = prompts.log.info;
export const warn: (text: string) => void = prompts.log.warn;

/** Tries each part in turn, and says where to look for any that fails. */
export async function walkThrough(config: Config, data: string): Promise<void> {
  const { pins, lcd, lcdAddress } = config.panel;
  const panel = await openBarePanel(config, data, 10_000);
  const check = async (works: boolean | Promise<boolean>, cure: string): Promise<void> => {
    if (!(await works)) warn(cure);
  };
  try {
    if (panel.trouble) warn(panel.trouble);
    if (panel.trouble && !(await confirm("Try its parts all the same?", false))) return;
    panel.show(null, "Sabot", "♠ ♥ ♦ ♣");
    if (lcd !== "none") {
      await check(
        confirm("Does the LCD say Sabot?"),
        `Turn its contrast screw, and check its wires and that its address is 0x${lcdAddress.toString(16)} (panel.lcd_address).`,
      );
    }
    for (const lamp of LAMPS.filter((each) => pins[each])) {
      const name = lamp.replace("_", " ").toUpperCase();
      panel.show(lamp, name);
      await check(
        confirm(`Is the ${name} lamp lit, and no other?`),
        `Check that it is on ${pins[lamp]}, with its long leg towards that pin.`,
      );
    }
    panel.show(null);
    if (pins.buzzer) {
      panel.beep();
      await check(
        confirm("Did it beep twice?"),
        `Check that the buzzer is an active one, and on ${pins.buzzer}.`,
      );
    }
    for (const button of BUTTONS.filter((each) => pins[each])) {
      const name = button.toUpperCase();
      panel.show(null, `Press ${name}`);
      say(`Press ${name}.`);
      const press = await panel.press(PRESS_MS);
      await check(
        press?.endsWith(button) ?? false,
        `${press ? `That was ${press.toUpperCase()}` : "No press came"}. Check that ${name} is between ${pins[button]} and ground.`,
      );
    }
  } finally {
    await panel.close();
  }
}
