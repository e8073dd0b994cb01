import type { Command } from "../../core/dealing/moves.js";
import type { Suit } from "../../core/rules/card.js";
import type { Language } from "../../core/rules/card-names.js";
import type { Breach } from "../../core/rules/check.js";
import type { HandName } from "../../core/rules/game.js";
import type { Reason } from "../../core/rules/reasons.js";
import type { Hint, Press } from "../../core/table/controls.js";
import type { Device } from "../../core/table/inputs.js";
import type { TopItem } from "../../core/table/menu.js";
import type { Notice } from "../../core/table/notices.js";
import type { Trouble, View } from "../../core/table/view.js";
import type { Meaning } from "../../core/tags/tags.js";

/** Wordings from long to short. The LCD takes the first that fits; the last must fit 16 columns. */
export type Fit = readonly [string, ...string[]];

/** Two LCD rows: what happened, and what to do about it. */
export type Told = readonly [what: Fit, cure?: Fit];

/** A notice as a sentence, and on the LCD. */
export interface Words {
  readonly say: string;
  readonly lcd: readonly Told[];
}

export function tell(say: string, ...lcd: Told): Words {
  return { say, lcd: [lcd] };
}

export type NoticePhrases = {
  readonly [Code in Notice["code"]]: (notice: Notice & { readonly code: Code }) => Words;
};

/** For enrolment, the deck check and printed labels. */
export interface CardPhrases {
  deck(deck: number): string;
  readonly suits: Readonly<Record<Suit, string>>;
  offer(decks: number): Fit;
  readonly lcd: {
    readonly enrol: string;
    pass(what: string): Fit;
    readonly again: Fit;
    readonly find: Fit;
    check(count: number): Fit;
  };
  readonly say: {
    next(meaning: Meaning): string;
    readonly again: string;
    readonly find: string;
    check(count: number): string;
    offer(decks: number): string;
  };
  readonly paper: {
    readonly cutCard: string;
    readonly title: string;
    readonly commands: Readonly<Record<Command, readonly [name: string, does: string]>>;
  };
}

export interface Phrases {
  readonly language: Language;
  readonly notices: NoticePhrases;
  readonly cards: CardPhrases;
  readonly hands: Readonly<Record<HandName, string>>;
  readonly buttons: Readonly<Record<Press, string>>;
  /** Five letters at most, to end a hand's row. */
  readonly actions: Readonly<
    Record<"deal" | "draw" | "stand" | "choose" | "natural" | "wins" | "loses" | "tie", string>
  >;

  readonly lcd: {
    readonly hints: Readonly<Record<Hint, Fit>>;
    readonly menu: Readonly<Record<TopItem, Fit>>;
    readonly menuTitle: string;
    readonly askNew: Fit;
    cardTo(hand: string): Fit;
    wins(hand: string, high: number, low: number): Fit;
    tie(total: number): Fit;
    counts(shoe: number, coup: number): Fit;
    burn(owed: number | "turn"): Fit;
    burned(card: string): Fit;
    overdraw(cards: string): Fit;
    impossible(cards: string): Fit;
    underdraw(hand: string): Told;
    choose(hand: string): Fit;
    early(hand: string): Fit;
    breach(hand: string, breach: Breach): Fit;
    readonly endings: Readonly<Record<NonNullable<View["ending"]>, Told>>;
    readonly troubles: Readonly<Record<Trouble, Told>>;
    readonly blind: Told;
    readonly stopped: Fit;
    readonly noBank: Fit;
    readonly askShutDown: Fit;
    readonly shutDown: Told;
    /** What the shoe shows by itself when the host is silent. */
    readonly silent: readonly [string, string];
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
    impossible(cards: string): string;
    underdraw(hand: string): string;
    choose(hand: string): string;
    natural(hand: string): string;
    readonly turn: string;
    early(hand: string): string;
    breach(hand: string, breach: Breach): string;
    irregular(breaches: readonly string[], impossible: string): string;
    advice(against: string, draw: string, stand: string): string;
    readonly assumption: string;
    betting(open: boolean, bettors: number, guests: number): string;
    pages(link: string, pin: string): string;
    readonly retracted: string;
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
