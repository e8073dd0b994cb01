import { emitKeypressEvents, type Key } from "node:readline";
import { countCommand, countIn } from "../../core/dealing/commands.js";
import type { Press } from "../../core/table/dealer/controls.js";
import { looksLikeUid } from "../../core/tags/codes.js";
import { readingOf } from "../../devices/readers/keyboard.js";
import type { Send } from "../../devices/readers/source.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { translate } from "../../present/i18n/problem.js";
import { printable } from "../../present/printable.js";
import { acceptRank, parseCardList } from "../../storage/card-lists/card-list.js";
import { colours } from "./colours.js";
import { WIDTH } from "./picture.js";

/** What the keys do, and the help that says so. */
export interface Keys {
  press(text: string, key: Key): void;
  footer(inLesson: boolean): string[];
}

const BUTTON_KEYS: Readonly<Record<string, Press>> = {
  d: "draw",
  s: "stand",
  o: "ok",
  u: "undo",
  n: "new",
  r: "long-undo",
  m: "long-new",
};

export interface VirtualDealer {
  drawCard(): void;
  missCard(): void;
  passMissedCard(): void;
  toggleAuto(): void;
}

/** A key for each button, and with a virtual shoe a key that draws a card. */
export function buttonKeys(
  phrases: Phrases,
  onPress: (press: Press) => void,
  send: Send,
  quit: () => void,
  dealer?: () => VirtualDealer | undefined,
): Keys {
  const { keys } = phrases.terminal;
  const words = phrases.school;
  const labels = (inLesson: boolean): Record<Press, string> => ({
    ...phrases.buttons,
    "long-undo": keys.redo,
    "long-new": inLesson ? words.stop.toLowerCase() : keys.menu,
  });
  const help = (pairs: string[][]): string =>
    pairs.map(([key = "", label]) => `${colours.inverse(` ${key} `)} ${label}`).join("  ");
  const dealing = dealer
    ? [
        ["space", keys.card],
        ["a", keys.auto],
        ["x", keys.miss],
        ["p", keys.passAgain],
      ]
    : [];
  return {
    press: (_text, { name = "", ctrl, meta }) => {
      const press = BUTTON_KEYS[name];
      if (ctrl || meta) return;
      const count = countIn(`count${name}`);
      if (press) onPress(press);
      else if (count) send({ type: "entered", reading: { type: "command", command: countCommand(count) } });
      else if (name === "q") quit();
      else if (name === "a") dealer?.()?.toggleAuto();
      else if (name === "x") dealer?.()?.missCard();
      else if (name === "p") dealer?.()?.passMissedCard();
      else if (name === "space" || name === "return") dealer?.()?.drawCard();
    },
    footer: (inLesson) => [
      help([
        ...(inLesson ? dealing.slice(0, 1) : dealing),
        ...(dealer ? [] : [["1-9", keys.count]]),
        ["q", keys.quit],
      ]),
      help(Object.entries(BUTTON_KEYS).map(([key, press]) => [key, labels(inLesson)[press]])),
    ],
  };
}

export function noKeys({ terminal }: Phrases): Keys {
  return { press: () => {}, footer: () => [colours.dim(`Ctrl-C: ${terminal.keys.quit}`)] };
}

const LONGEST_LINE = 4096;

/** What the table is ready for, at the moment when a line is entered. */
export interface Expected {
  /** Cards with no suit. */
  readonly ranks: boolean;
  /** The codes of tags, from a reader that acts as a keyboard. */
  readonly tags: boolean;
}

/** A line to type cards on. A scanner in keyboard mode ends its code with Enter or Tab. */
export function typingKeys(phrases: Phrases, send: Send, quit: () => void, expected: () => Expected): Keys {
  const { typeHere } = phrases.terminal;
  let line: string[] = [];
  const enter = (): void => {
    const text = line.splice(0).join("");
    const { ranks, tags } = expected();
    const entries = ranks ? parseCardList(text).map(acceptRank) : parseCardList(text);
    const bad = entries.find((entry) => "problem" in entry);
    // Without suits Q is a queen. And `2C 3D 4C 5D` is four cards, unless it could be a tag's four bytes.
    if (!bad && (ranks || !tags || !looksLikeUid(text))) entries.map(readingOf).forEach(send);
    else if (/^ *(q|quit|exit|avslutt) *$/i.test(text)) quit();
    else if (!bad)
      send({
        type: "unknown",
        code: text.trim(),
        detail: translate((_, { terminal }) => terminal.cardsOrTag),
      });
    else if (looksLikeUid(text)) send({ type: "unknown", code: text.trim() });
    else {
      // Dealing the rest would put its cards in the wrong hands.
      if (entries.length > 1) line = [...text];
      send({
        type: "unknown",
        code: bad.text,
        detail: tags ? undefined : translate((_, { terminal }) => terminal.howToType),
      });
    }
  };
  return {
    press: (text, { name = "", ctrl }) => {
      if (["return", "enter", "tab"].includes(name)) enter();
      else if (name === "backspace") line.pop();
      else if (ctrl && name === "u") line = [];
      else if (/^\P{Cc}+$/u.test(text) && line.length < LONGEST_LINE) line.push(text);
    },
    footer: () => [
      ...(expected().ranks ? typeHere.with(0, phrases.coupScreen.typeRanks) : typeHere).map(colours.dim),
      `> ${printable(line.slice(4 - WIDTH).join(""), WIDTH)}${colours.inverse(" ")}`,
    ],
  };
}

/** Takes the terminal's keys one at a time, until the returned function gives them back. */
export function takeKeys(onKey: Keys["press"], quit: () => void): () => void {
  const { stdin } = process;
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdin.on("keypress", (text: string | undefined, key: Key) => {
    if (key.ctrl && (key.name === "c" || key.name === "d")) quit();
    else onKey(text ?? "", key);
  });
  stdin.on("end", quit).on("error", quit);
  return () => {
    stdin.setRawMode(false);
    stdin.pause();
  };
}
