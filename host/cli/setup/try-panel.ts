import { openBarePanel } from "../../app/bare-panel.js";
import { BUTTONS } from "../../core/table/controls.js";
import { LAMPS } from "../../present/lamps.js";
import type { Config } from "../../storage/config/resolve.js";
import { confirm, say, warn } from "./prompts.js";

const PRESS_MS = 15_000;

/** Tries each part in turn, and says where to look for any that fails. */
export async function tryPanel(config: Config, data: string): Promise<void> {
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
