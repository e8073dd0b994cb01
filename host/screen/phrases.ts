import type { Repair } from "../dealing/moves.js";
import type { HandName } from "../rules/game.js";
import type { Reason } from "../rules/reasons.js";
import type { Hint, MenuItem, Press } from "../table/controls.js";
import type { Device, Notice } from "../table/state.js";
import type { Trouble, View } from "../table/view.js";

/** Wordings from long to short. The LCD takes the first that fits; the last must fit 16 columns. */
export type Fit = readonly [string, ...string[]];

/** Two LCD rows: what happened, and what to do about it. */
export type Told = readonly [what: Fit, cure?: Fit];

type PlainNotice = Exclude<Notice["code"], "unknown-card" | "repaired" | "extras-burned">;

export interface Phrases {
  readonly hands: Readonly<Record<HandName, string>>;
  readonly buttons: Readonly<Record<Press, string>>;
  /** Five letters at most, to end a hand's row. */
  readonly actions: Readonly<Record<"deal" | "draw" | "stand" | "choose" | "wins" | "tie", string>>;

  readonly lcd: {
    readonly hints: Readonly<Record<Hint, Fit>>;
    readonly menu: Readonly<Record<MenuItem, Fit>>;
    readonly menuTitle: string;
    readonly askNew: Fit;
    cardTo(hand: string): Fit;
    wins(hand: string, high: number, low: number): Fit;
    tie(total: number): Fit;
    counts(shoe: number, coup: number): Fit;
    burn(owed: number | "turn"): Fit;
    burned(card: string): Fit;
    overdraw(cards: string): Fit;
    extrasBurned(cards: string): Told;
    impossible(cards: string): Fit;
    underdraw(hand: string): Told;
    unknown(code: string): Told;
    readonly repaired: Readonly<Record<Repair, (card: string) => Fit>>;
    readonly cutTakenBack: Fit;
    readonly notices: Readonly<Record<PlainNotice, Told>>;
    readonly endings: Readonly<Record<NonNullable<View["ending"]>, Told>>;
    readonly troubles: Readonly<Record<Trouble, Told>>;
    readonly stopped: Fit;
  };

  /** Whole sentences, for terminals and JSON. */
  readonly say: {
    reason(reason: Reason): string;
    readonly dealOrder: string;
    cardTo(hand: string): string;
    wins(hand: string, high: number, low: number): string;
    tie(total: number): string;
    coup(shoe: number, coup: number): string;
    cardsLeft(count: number): string;
    burn(owed: number | "turn"): string;
    burned(card: string, left: number): string;
    overdraw(cards: string): string;
    extrasBurned(cards: string): string;
    impossible(cards: string): string;
    underdraw(hand: string): string;
    unknown(code: string): string;
    readonly retracted: string;
    readonly repaired: Readonly<Record<Repair, (card: string) => string>>;
    readonly cutTakenBack: string;
    readonly notices: Readonly<Record<PlainNotice, string>>;
    readonly endings: Readonly<Record<NonNullable<View["ending"]>, string>>;
    device(device: Device, online: boolean): string;
    logging(logging: boolean): string;
    readonly correct: string;
    wrong(code: "overdraw" | "underdraw", hand: string): string;
  };

  readonly terminal: {
    readonly alert: string;
    readonly virtual: string;
    readonly keyboard: string;
    readonly tooSmall: string;
    readonly typeHere: readonly string[];
    readonly keys: Readonly<Record<"card" | "auto" | "redo" | "menu" | "quit", string>>;
  };
}
