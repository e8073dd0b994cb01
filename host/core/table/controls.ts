import type { Command } from "../dealing/moves.js";

export const BUTTONS = ["draw", "stand", "ok", "undo", "new"] as const;
export type Button = (typeof BUTTONS)[number];
export const PRESSES = [...BUTTONS, "long-undo", "long-new"] as const;
export type Press = (typeof PRESSES)[number];

type MenuEffect = "ask-new" | "menu" | "next-item" | "previous-item" | "pick" | "dismiss" | "accept";
type JobEffect = "skip" | "step-back" | "finish" | "pick-card";
export type Effect = Command | MenuEffect | JobEffect | "hint" | "end-lesson";

/** The word that the LCD puts beside a button's name. */
export type Hint =
  | "use"
  | "shuffled"
  | "ignore"
  | "burn"
  | "keep"
  | "back"
  | "redo"
  | "clear"
  | "skip"
  | "yes"
  | "no"
  | "next"
  | "do"
  | "exit"
  | "pass"
  | "done"
  | "choose"
  | "card"
  | "no-card"
  | "turn"
  | "allow"
  | "void";

type Row = { readonly [press in Press]?: readonly [Effect, Hint?] };

const USUAL: Row = {
  ok: ["ok"],
  undo: ["undo"],
  new: ["ask-new"],
  "long-undo": ["redo"],
  "long-new": ["menu"],
};

/** Where no choice is open, the games that have them say so. */
const IN_COUP: Row = { ...USUAL, draw: ["draw"], stand: ["stand"] };

/** The named buttons come first, so that a row's order is the order of its hints. */
function usually(row: Row): Row {
  return { ...row, ...USUAL, ...row };
}

/** What each button does in each state. A button that a row leaves out does nothing. */
export const CONTROLS = {
  burning: usually({ stand: ["stand", "skip"] }),
  ready: USUAL,
  dealing: IN_COUP,
  // OK is the natural answer to "Check the cards", and must not count as ending the coup early.
  checking: usually({ "long-undo": ["redo", "redo"], ok: ["dismiss"], draw: ["draw"], stand: ["stand"] }),
  underdraw: IN_COUP,
  choosing: usually({ draw: ["draw", "card"], stand: ["stand", "no-card"], ok: ["dismiss"] }),
  turning: { ...IN_COUP, ok: ["ok", "turn"] },
  judging: usually({ ok: ["ok", "allow"], new: ["void", "void"] }),
  result: USUAL,
  confirm: usually({ ok: ["ok", "clear"] }),
  overdraw: usually({ ok: ["ok", "burn"], draw: ["draw", "keep"], undo: ["undo", "back"] }),
  "last-overdraw": usually({ ok: ["ok", "burn"], undo: ["undo", "back"] }),
  impossible: usually({ ok: ["ok", "use"], new: ["new", "shuffled"], undo: ["undo", "ignore"] }),
  shuffle: usually({ new: ["new"] }),
  asking: {
    ok: ["new", "yes"],
    undo: ["dismiss", "no"],
    new: ["new"],
    stand: ["dismiss"],
    "long-undo": ["dismiss"],
    "long-new": ["menu"],
  },
  menu: {
    ok: ["pick", "do"],
    new: ["next-item", "next"],
    undo: ["dismiss", "exit"],
    draw: ["next-item"],
    stand: ["previous-item"],
    "long-undo": ["dismiss"],
    "long-new": ["dismiss"],
  },
  address: { ok: ["dismiss"], undo: ["dismiss"], new: ["dismiss"] },
  offer: { ok: ["accept", "yes"], undo: ["dismiss", "no"], stand: ["dismiss"], new: ["dismiss"] },
  enrolling: { stand: ["skip", "pass"], new: ["finish", "exit"], undo: ["step-back", "back"] },
  finding: { ok: ["pick-card", "choose"], new: ["finish", "exit"], undo: ["finish"] },
  // The LCD labels DRAW, STAND and OK for each call.
  learning: {
    draw: ["draw"],
    stand: ["stand"],
    ok: ["ok"],
    undo: ["undo"],
    new: ["hint"],
    "long-undo": ["redo"],
    "long-new": ["end-lesson"],
  },
  counting: { ok: ["finish", "done"], undo: ["step-back", "back"], new: ["finish"] },
} as const satisfies Record<string, Row>;

export type Situation = keyof typeof CONTROLS;

export function effectOf(situation: Situation, press: Press): Effect | undefined {
  const row: Row = CONTROLS[situation];
  return row[press]?.[0];
}

export function hintsFor(situation: Situation): [Press, Hint][] {
  const row: Row = CONTROLS[situation];
  return Object.entries(row).flatMap(([press, [, hint]]) => (hint ? [[press as Press, hint]] : []));
}
