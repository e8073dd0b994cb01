import type { Command } from "../../dealing/commands.js";
import type { Mistake } from "../../dealing/mistakes.js";
import type { JobCommand } from "../../tags/requests.js";
import { type FeltDoubt, isFeltDoubt } from "../camera/sighting.js";

export const BUTTONS = ["draw", "stand", "ok", "undo", "new"] as const;
export type Button = (typeof BUTTONS)[number];
export const PRESSES = [...BUTTONS, "long-undo", "long-new", "long-draw"] as const;
export type Press = (typeof PRESSES)[number];

type MenuAction = "ask-new" | "menu" | "next-item" | "previous-item" | "pick" | "dismiss" | "accept";
type CountAction = "other-number" | "one-more" | "one-less";
type GapAction = "open-gap" | "earlier" | "later";
type JobAction = JobCommand | "pick-card" | "next-rank" | "previous-rank" | "next-suit";
export type ButtonAction = Command | MenuAction | JobAction | GapAction | CountAction | "hint" | "end-lesson";

/** What each button does, and the word that the LCD puts beside its name. */
type Row<Word = Hint> = { readonly [press in Press]?: readonly [ButtonAction, Word?] };

const USUAL = {
  ok: ["ok"],
  undo: ["undo"],
  new: ["ask-new"],
  "long-undo": ["redo"],
  "long-new": ["menu"],
} as const;

/** DRAW and STAND stay live with no choice open, so that chemin de fer and banque can say that none is. */
const IN_COUP = { ...USUAL, draw: ["draw"], stand: ["stand"], "long-draw": ["open-gap"] } as const;

/** The usual buttons, but for these. They are spread first too, because hints show in the order of the keys. */
function usualExcept<const Own extends Row<string>>(row: Own): Own {
  return { ...row, ...USUAL, ...row };
}

/** What each button does in each state. A button that a row leaves out does nothing. */
export const CONTROLS = {
  burning: usualExcept({ stand: ["stand", "skip"] }),
  ready: USUAL,
  dealing: IN_COUP,
  choosing: usualExcept({ draw: ["draw", "card"], stand: ["stand", "no-card"], ok: ["dismiss"] }),
  turning: { ...IN_COUP, ok: ["ok", "turn"] },
  count: usualExcept({
    draw: ["count4", "4"],
    stand: ["count5", "5"],
    ok: ["count6", "6"],
    new: ["other-number", "other"],
    "long-draw": ["open-gap"],
  }),
  "count-banque": usualExcept({
    draw: ["count6", "6"],
    stand: ["count7", "7"],
    ok: ["count8", "8"],
    new: ["count9", "9"],
    undo: ["other-number", "other"],
    "long-draw": ["open-gap"],
  }),
  number: {
    draw: ["one-more", "higher"],
    stand: ["one-less", "lower"],
    ok: ["accept", "yes"],
    undo: ["dismiss", "back"],
    new: ["dismiss"],
  },
  judging: usualExcept({ ok: ["ok", "allow"], new: ["void", "void"] }),
  result: usualExcept({ ok: ["ok", "clear"], "long-draw": ["open-gap"] }),
  overdraw: usualExcept({
    ok: ["ok", "burn"],
    draw: ["draw", "keep"],
    undo: ["undo", "back"],
    "long-draw": ["open-gap"],
  }),
  doubt: usualExcept({
    ok: ["ok", "use"],
    new: ["ask-new", "shuffled"],
    undo: ["undo", "no-card-came"],
    draw: ["draw"],
    stand: ["stand"],
    "long-draw": ["open-gap"],
  }),
  inserting: {
    draw: ["earlier", "earlier"],
    stand: ["later", "later"],
    undo: ["dismiss", "exit"],
    new: ["dismiss"],
    "long-undo": ["dismiss"],
  },
  shuffle: usualExcept({ new: ["new"], "long-draw": ["open-gap"] }),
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
  enrolling: { stand: ["skip", "pass"], new: ["finish", "exit"], undo: ["undo", "back"] },
  "suit-question": { ok: ["yes", "yes"], undo: ["no", "no"], new: ["finish", "exit"] },
  // OK does nothing here or in `mended`, so that a double tap on "yes" answers only one question.
  "deck-done": { new: ["finish", "done"], draw: ["next-deck", "next-deck"] },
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
  counting: { ok: ["finish", "done"], stand: ["wrong", "wrong"], undo: ["undo", "back"], new: ["finish"] },
  naming: {
    ok: ["yes", "yes"],
    new: ["next-suit", "suit"],
    draw: ["next-rank", "higher"],
    stand: ["previous-rank", "lower"],
    undo: ["undo"],
  },
  mended: { new: ["finish", "done"], stand: ["wrong", "wrong"] },
} as const satisfies Record<string, Row<string>>;

export type Situation = keyof typeof CONTROLS;
type WordsOf<Each> =
  Each extends Row<string> ? Extract<Each[keyof Each], readonly [string, string]>[1] : never;
/** The words of the table above, and those that depend on more than the row. */
type Hint = WordsOf<(typeof CONTROLS)[Situation]> | "count" | "recount";

export function actionOf(situation: Situation, press: Press): ButtonAction | undefined {
  const row: Row = CONTROLS[situation];
  // Where a long DRAW has no meaning of its own, it is a DRAW that was held a little long.
  return (row[press] ?? (press === "long-draw" ? row.draw : undefined))?.[0];
}

/** A button's name, and what it does now. */
export type Hints = readonly (readonly [Press, Hint])[];

/** The hints of a row, without those that do not answer this mistake. */
export function hintsFor(situation: Situation, mistake: Mistake | FeltDoubt | null = null): Hints {
  return mistake ? listHints(situation, mistake) : USUAL_HINTS[situation];
}

const USUAL_HINTS = Object.fromEntries(
  Object.keys(CONTROLS).map((situation) => [situation, listHints(situation as Situation, null)]),
) as Record<Situation, Hints>;

function listHints(situation: Situation, mistake: Mistake | FeltDoubt | null): Hints {
  const row: Row = CONTROLS[situation];
  if (mistake?.code === "misdealt" && situation === "judging")
    return [["new", "void"], ...(mistake.hasDealtOn ? [] : ([["ok", "recount"]] as const))];
  if (mistake?.code === "count-differs" && situation === "doubt")
    return [["ok", "recount"], ...(mistake.isPassing ? ([["undo", "no-card-came"]] as const) : [])];
  if (mistake && isFeltDoubt(mistake) && situation === "doubt") {
    if (mistake.code === "unsure-card") return [["undo", "no-card-came"]];
    return mistake.canAccept ? [["ok", "allow"]] : [];
  }
  const applies: { readonly [hint in Hint]?: boolean } = {
    use: mistake?.code === "impossible-card" || mistake?.code === "stray-card",
    shuffled: mistake?.code === "impossible-card",
    keep: mistake?.code === "overdraw" && mistake.canReuse,
  };
  return Object.entries(row).flatMap(([press, [, hint]]) =>
    hint && applies[hint] !== false ? [[press as Press, hint] as const] : [],
  );
}
