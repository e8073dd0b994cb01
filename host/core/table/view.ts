import type { Mistake } from "../dealing/announcements.js";
import { emptyLayout, type ShownCoup, shownCoup } from "../dealing/layout.js";
import { mistakeOf } from "../dealing/mistakes.js";
import type { Result } from "../dealing/result.js";
import { burnOwed, cardsLeft, comingCoup, isSpent } from "../dealing/shoe.js";
import { type Card, DECK } from "../rules/card.js";
import { mustChoose } from "../rules/coup.js";
import type { GameName } from "../rules/game.js";
import type { Checked } from "../tags/deck-check.js";
import { nextWanted } from "../tags/enrolment.js";
import type { Meaning } from "../tags/tags.js";
import { type LessonView, lessonCoup, lessonView } from "../training/lesson-view.js";
import { holdersOf } from "../wagers/bank.js";
import { type Bank, isRunning, present, seatOf } from "../wagers/night.js";
import { adviceFor, type SideAdvice } from "./advice.js";
import type { Situation } from "./controls.js";
import type { Device } from "./inputs.js";
import type { Notice } from "./notices.js";
import { situationOf } from "./situation.js";
import type { Address, TableState } from "./state.js";

export type Trouble = `${Device}-offline` | "not-logging";

/** `again` asks for a second read of a tag that may have been noise. */
export type JobView = { readonly again: boolean } & (
  | { readonly type: "enrol"; readonly next: Meaning; readonly done: number; readonly total: number }
  | { readonly type: "find" }
  | { readonly type: "check"; readonly count: number; readonly last: Checked | null }
);

/** The whole table as the room may see it. Every output draws from this alone. */
export interface View {
  readonly situation: Situation;
  readonly shoe: number;
  readonly coupNumber: number;
  /** Null with a casino shoe, whose burns and overdraws we do not count. */
  readonly cardsLeft: number | null;
  readonly game: GameName;
  readonly coup: ShownCoup;
  /** The result of the coup on display, once it has one. */
  readonly result: Result | null;
  /** The name of the guest who must choose. */
  readonly chooser: string | null;
  /** With open cards, and if the house gives it. */
  readonly advice: readonly SideAdvice[];
  readonly betting: {
    readonly open: boolean;
    readonly bettors: number;
    readonly guests: number;
    readonly bank: (Bank & { readonly name: string }) | null;
  } | null;
  readonly address: Address | null;
  readonly lesson: LessonView | null;
  /** While the opening burn lasts. */
  readonly burn: { readonly owed: number | "turn"; readonly last: Card | null } | null;
  /** How near the end of the shoe is, once that is known. */
  readonly ending: "one-more" | "last" | "shuffle" | null;
  readonly mistake: Mistake | null;
  readonly notice: Notice | null;
  readonly overlay: TableState["overlay"];
  readonly job: JobView | null;
  /** A casino shoe has dealt cards that we do not know, so there is no prompt. */
  readonly blind: boolean;
  readonly troubles: readonly Trouble[];
}

export function viewOf(state: TableState): View {
  const { lesson, school } = state.classroom;
  const view = dealingView(state);
  if (!lesson || state.job) return view;
  const hidden = {
    result: null,
    chooser: null,
    advice: [],
    betting: null,
    burn: null,
    ending: null,
    mistake: null,
    cardsLeft: null,
  };
  return {
    ...view,
    ...hidden,
    game: "punto-banco",
    coup: lessonCoup(lesson),
    lesson: lessonView(lesson, school),
  };
}

function dealingView(state: TableState): View {
  const { shoe } = state.dealing;
  const { blind } = state.following;
  // No lamp may say Draw while a card would not be dealt.
  const coup = shownCoup(blind || state.job ? { ...shoe, layout: emptyLayout(1) } : shoe);
  const { night } = state;
  const { game } = shoe.settings;
  const lies = coup.hands.some((hand) => hand.cards.length > 0);
  const chooser =
    coup.next && mustChoose(coup) ? seatOf(night, holdersOf(night, game)[coup.next] ?? null) : undefined;
  const { bank } = night.round;
  const bettors = new Set(night.round.bets.map((bet) => bet.seat)).size;
  const owed = burnOwed(shoe);
  const troubles: Trouble[] = [];
  if (state.online.reader === false) troubles.push("reader-offline");
  if (!state.logging) troubles.push("not-logging");
  if (state.online.panel === false) troubles.push("panel-offline");

  return {
    situation: situationOf(state),
    shoe: shoe.number,
    coupNumber:
      blind || (shoe.layout.stage === "cleared" && !isSpent(shoe)) ? comingCoup(shoe) : shoe.layout.number,
    cardsLeft: shoe.settings.followsShoe ? null : cardsLeft(shoe),
    coup,
    game,
    result: (lies && shoe.results.findLast(({ id }) => id === shoe.layout.resultId)) || null,
    chooser: chooser?.name ?? null,
    advice: lies ? adviceFor(state, []) : [],
    betting: isRunning(night)
      ? {
          open: !night.round.closed,
          bettors,
          guests: present(night).filter(({ id }) => id !== bank?.seat).length,
          bank: bank && { ...bank, name: seatOf(night, bank.seat)?.name ?? "" },
        }
      : null,
    address: state.address,
    lesson: null,
    burn: owed === 0 ? null : { owed, last: shoe.burn.cards.at(-1)?.card ?? null },
    ending: isSpent(shoe)
      ? "shuffle"
      : shoe.cut && (comingCoup(shoe) < shoe.cut.lastCoup ? "one-more" : "last"),
    mistake: state.job ? null : mistakeOf(shoe),
    notice: state.notice,
    overlay: state.overlay,
    job: jobView(state),
    blind,
    troubles,
  };
}

function jobView({ job, unconfirmed }: TableState): JobView | null {
  const again = unconfirmed !== null;
  if (job?.type === "check")
    return { type: "check", count: job.seen.length, last: job.seen.at(-1) ?? null, again };
  if (job?.type !== "enrol") return job && { type: "find", again };
  const next = nextWanted(job);
  // A resumed deck counts its earlier cards too.
  const total = job.deck === null ? job.wanted.length : DECK.length;
  return next
    ? { type: "enrol", next, done: total - job.wanted.length + job.answers.length, total, again }
    : null;
}
