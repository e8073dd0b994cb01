import type { ShownCoup } from "../../dealing/layout.js";
import type { Mistake } from "../../dealing/mistakes.js";
import type { Result } from "../../dealing/schema.js";
import type { Card } from "../../rules/card.js";
import type { GameName } from "../../rules/game.js";
import type { Checked } from "../../tags/deck-check.js";
import type { CardMeaning, Deck, Meaning } from "../../tags/tags.js";
import type { LessonView } from "../../training/lessons/view.js";
import type { Bank } from "../../wagers/schema.js";
import type { FeltDoubt } from "../camera/sighting.js";
import type { Hints, Situation } from "../dealer/controls.js";
import type { Hotspot } from "../inputs.js";
import type { Notice } from "../notices.js";
import type { Overlay } from "../state.js";
import type { SideAdvice } from "./advice.js";

export type SensorTrouble = "sensor-offline" | "sensor-stuck" | "sensor-dead";
export type Trouble = "reader-offline" | "panel-offline" | "camera-blind" | "not-logging" | SensorTrouble;

/** How near the end of the shoe is. */
export type ShoeEnding = "one-more" | "last" | "shuffle";

export type NamedBank = Bank & { readonly name: string };

export interface Betting {
  readonly open: boolean;
  readonly bettors: number;
  readonly guests: number;
  readonly bank: NamedBank | null;
}

/** What is shown in every activity. */
export interface CommonView {
  readonly situation: Situation;
  /** The buttons that the table asks for now. */
  readonly hints: Hints;
  readonly shoe: number;
  readonly coupNumber: number;
  /** Null in a lesson, and with a casino shoe, whose burns and overdraws we do not count. */
  readonly cardsLeft: number | null;
  readonly game: GameName;
  /** The hands are empty while a card would not be dealt, so that no lamp says Draw. */
  readonly coup: ShownCoup;
  readonly betting: Betting | null;
  /** A slip that waits for the dealer. A trainee's wrong call is part of the lesson instead. */
  readonly mistake: Mistake | FeltDoubt | null;
  /** The number on display, while the dealer picks a count. */
  readonly pickedCount: number | null;
  readonly notice: Notice | null;
  readonly troubles: readonly Trouble[];
  readonly pagesUrl: string | null;
  readonly hotspot?: Hotspot | undefined;
}

export interface DealingView extends CommonView {
  readonly activity: "dealing";
  /** The result of the coup on display, once it has one. */
  readonly result: Result | null;
  /** The coup on display waits for its check, and may yet change. */
  readonly isUnchecked: boolean;
  /** The name of the guest who must choose. */
  readonly chooser: string | null;
  /** Only with open cards, and if the house gives advice. */
  readonly advice: readonly SideAdvice[];
  /** Set while the opening burn lasts. */
  readonly burn: { readonly owed: number | "turn"; readonly last: Card | null } | null;
  readonly ending: ShoeEnding | null;
  /** Cards that alerted during the coup on display, and that are in no hand. */
  readonly setAside: readonly (Card | null)[];
  readonly overlay: Overlay | null;
  /** A casino shoe has dealt cards that we do not know, so there is no prompt. */
  readonly blind: boolean;
  /** The camera sees cards that lie face down, and waits until they are turned. */
  readonly hasBacks: boolean;
}

/** How far a job has come, and what it waits for. */
export type JobProgress =
  | { readonly activity: "enrolling"; readonly next: Meaning; readonly done: number; readonly total: number }
  | { readonly activity: "suit-question"; readonly named: CardMeaning }
  | { readonly activity: "deck-done"; readonly deck: Deck }
  | { readonly activity: "finding" }
  | { readonly activity: "checking"; readonly count: number; readonly last: Checked | null }
  /** `isGuess` is true if the table suggests the card, and false if the dealer has called a tag wrong. */
  | { readonly activity: "naming"; readonly shown: CardMeaning; readonly isGuess: boolean };

export type JobView = CommonView & {
  /** Asks for a second read of a tag that may have been noise. */
  readonly again: boolean;
} & JobProgress;

export interface TrainingView extends CommonView {
  readonly activity: "lesson";
  readonly lesson: LessonView;
}

/** The table as the room may see it. It holds no face-down card, and not the dealer's PIN. */
export type View = DealingView | JobView | TrainingView;

export function isJobView(view: View): view is JobView {
  return "again" in view;
}
