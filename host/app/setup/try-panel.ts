import { BUTTONS } from "../../core/table/dealer/controls.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { inLanguage } from "../../present/i18n/problem.js";
import { LAMPS } from "../../present/lamps.js";
import type { Config } from "../../storage/config/resolve.js";
import type { Dialogue } from "../../ui/dialogue.js";
import { openBarePanel } from "../bare-panel.js";

const PRESS_MS = 15_000;

/** Tries each part in turn, and says where to look for any that fails. */
export async function tryPanel(dialogue: Dialogue, config: Config, data: string): Promise<void> {
  const { words, confirm, say, warn, language } = dialogue;
  const { buttons } = PHRASES[language];
  const { pins, lcd, lcdAddress } = config.panel;
  const panel = await openBarePanel(config, data);
  const trouble = panel.trouble();
  const check = async (question: string, cure: string): Promise<void> => {
    if (!(await confirm(question))) warn(cure);
  };
  try {
    if (trouble) warn(inLanguage(trouble, language));
    if (trouble && !(await confirm(words.tryAnyway, false))) return;
    panel.show(null, "Sabot", "♠ ♥ ♦ ♣");
    if (lcd !== "none") await check(words.seesLcd, words.lcdCure(`0x${lcdAddress.toString(16)}`));
    for (const lamp of LAMPS.filter((each) => pins[each])) {
      panel.show(lamp, words.lamps[lamp]);
      await check(words.seesLamp(words.lamps[lamp]), words.lampCure(words.lamps[lamp], String(pins[lamp])));
    }
    panel.show(null);
    if (pins.buzzer) {
      panel.beep();
      await check(words.heardBuzzer, words.buzzerCure(pins.buzzer));
    }
    for (const button of BUTTONS.filter((each) => pins[each])) {
      panel.show(null, words.press(buttons[button]));
      say(`${words.press(buttons[button])}.`);
      const press = await panel.press(PRESS_MS);
      if (press?.endsWith(button)) continue;
      const heard = press ? words.otherPress(buttons[press]) : words.noPress;
      warn(`${heard} ${words.buttonCure(buttons[button], String(pins[button]))}`);
    }
    say(words.panelTried);
  } finally {
    await panel.close();
  }
}
