import { BUTTONS, type Button, PRESSES, type Press } from "../../core/table/dealer/controls.js";
import { DARK, LAMPS, type Lamps } from "../../present/lamps.js";
import { SOUNDS, type Sound } from "../../present/sound/sounds.js";
import type { Part } from "../../storage/config/pins.js";
import { type Board, Button as FiveButton, Led } from "./five.js";

const LONG_PRESS_MS = 800;

export type PinNumbers = { [part in Part]?: number };

/** Lamps, buzzer and buttons on any johnny-five board. */
export class FivePanel {
  readonly #leds = new Map<Part, Led>();
  readonly #releases: (() => void)[] = [];
  #lit = DARK;
  #beep: NodeJS.Timeout | undefined;
  #onPress: ((press: Press) => void) | undefined;

  constructor(board: Board, pins: PinNumbers) {
    for (const part of [...LAMPS, "buzzer"] as const) {
      const pin = pins[part];
      if (pin === undefined) continue;
      const led = new Led({ board, pin });
      led.off();
      this.#leds.set(part, led);
    }
    for (const button of BUTTONS) {
      const pin = pins[button];
      if (pin !== undefined) this.#watchButton(board, button, pin);
    }
  }

  /** Until this is called, presses are ignored: a pin floats while its pull-up is being switched on. */
  listen(onPress: (press: Press) => void): void {
    this.#onPress = onPress;
  }

  light(lamps: Lamps): void {
    const changed = LAMPS.filter((lamp) => lamps[lamp] !== this.#lit[lamp]);
    // Off before on, so that a hand never shows Draw and Stand together.
    for (const lamp of changed) if (!lamps[lamp]) this.#leds.get(lamp)?.off();
    for (const lamp of changed) if (lamps[lamp]) this.#leds.get(lamp)?.on();
    this.#lit = lamps;
  }

  /** Sends every lamp again, in case a message was lost. */
  refresh(): void {
    for (const lamp of LAMPS) this.#leds.get(lamp)?.[this.#lit[lamp] ? "on" : "off"]();
    if (!this.#beep) this.#leds.get("buzzer")?.off();
  }

  play(sound: Sound): void {
    const buzzer = this.#leds.get("buzzer");
    const playSteps = ([ms, ...rest]: readonly number[], on: boolean): void => {
      if (on && ms) buzzer?.on();
      else buzzer?.off();
      this.#beep = ms ? setTimeout(playSteps, ms, rest, !on) : undefined;
    };
    clearTimeout(this.#beep);
    playSteps(SOUNDS[sound], true);
  }

  close(): void {
    this.#onPress = undefined;
    clearTimeout(this.#beep);
    this.#leds.get("buzzer")?.off();
    for (const release of this.#releases) release();
  }

  #watchButton(board: Board, name: Button, pin: number): void {
    const { io } = board;
    const button = new FiveButton({ board, pin, isPullup: true, holdtime: LONG_PRESS_MS });
    // The library's own pull-up is lost if a lamp on the same port changes while the button is down.
    if (io.pins[pin]?.supportedModes.includes(io.MODES.PULLUP)) io.pinMode(pin, io.MODES.PULLUP);
    // The library runs a timer while a button is held. Faking a release ends it.
    this.#releases.push(() => io.emit(`digital-read-${pin}`, 1));

    const long = PRESSES.find((press) => press === `long-${name}`);
    let undecided = false;
    const decide = (press: Press | undefined): void => {
      if (undecided && press) this.#onPress?.(press);
      undecided = false;
    };
    let down = false;
    button.on("down", () => {
      // A bounce while it is held comes as a second "down".
      if (down) return;
      down = true;
      undecided = this.#onPress !== undefined;
      if (!long) decide(name);
    });
    button.on("hold", () => decide(long));
    button.on("up", () => {
      down = false;
      decide(name);
    });
  }
}
