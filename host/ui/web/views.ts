import { coupSettings, realCoup, shownCoup } from "../../core/dealing/layout.js";
import { finishOfSide, type Result } from "../../core/dealing/result.js";
import { inMidCoup, seenCards } from "../../core/dealing/shoe.js";
import { rulingFor } from "../../core/rules/check.js";
import { handOf, mustChoose } from "../../core/rules/coup.js";
import { gameOf, type Side } from "../../core/rules/game.js";
import { stockOf } from "../../core/rules/odds.js";
import type { Bead } from "../../core/rules/roads.js";
import { adviceFor } from "../../core/table/advice.js";
import { lessonAtTable, type TableState } from "../../core/table/state.js";
import { isJobView, type JobView, type View } from "../../core/table/view.js";
import { cardsOfDeck, enrolledDecks } from "../../core/tags/tags.js";
import { deskView, examsAtDesks } from "../../core/training/classroom.js";
import { coveredBets, holdersOf } from "../../core/wagers/bank.js";
import { spotsOf } from "../../core/wagers/betting.js";
import { sumOf } from "../../core/wagers/chips.js";
import {
  atRisk,
  betsOf,
  isRunning,
  mayRisk,
  type Night,
  type Payment,
  present,
  type Seat,
  seatOf,
  standings,
} from "../../core/wagers/night.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { lampsOf } from "../../present/lamps.js";
import { cardToCompare } from "../../present/large-card.js";
import { pagesOf } from "../../present/lcd/pages.js";
import { LCD_SIZES } from "../../present/lcd/sizes.js";
import { promptOf } from "../../present/prompt.js";
import { overviewOf } from "../../present/reports.js";
import { sayAdvice, sayJob } from "../../present/sentences.js";
import { keysOf } from "../../storage/config/table.js";
import type { SetupProgress, SetupStatus } from "./server/setup-guide.js";

// What each audience's browser is sent. A card that an audience may not see is in none of its parts.

export function tablePart({ night }: TableState, view: View, phrases: Phrases) {
  const { game, shoe, coupNumber, cardsLeft, coup } = view;
  const { result = null, ending = null } = view.activity === "dealing" ? view : {};
  const { call, teaching, advice } = promptOf(view, phrases);
  const settled = night.settled.find((each) => each.result === result?.id);
  const holders = Object.entries(
    view.activity === "lesson" ? {} : holdersOf(night, game, settled?.round ?? night.round),
  );
  return {
    language: phrases.language,
    game,
    shoe,
    coupNumber,
    cardsLeft,
    coup,
    result,
    ending,
    call: isJobView(view) ? "" : call,
    /** What a trainee at the table is told. */
    teaching,
    holders: Object.fromEntries(holders.map(([hand, seat]) => [hand, seatOf(night, seat ?? null)?.name])),
    advice,
  };
}

export function shoePart({ dealing: { shoe }, house, pagesUrl }: TableState) {
  const beads = (side: Side): Bead[] =>
    shoe.results.map((result) => {
      const { player, banker } = finishOfSide(result, side);
      return {
        winner: result.winners?.[side] ?? result.winner ?? "tie",
        playerPair: player.pair,
        bankerPair: banker.pair,
      };
    });
  const hasOdds = house.liveOdds && shoe.settings.game === "punto-banco";
  return {
    roads: gameOf(shoe.settings).sides.map((side) => ({ side, beads: beads(side) })),
    /** The browser works the odds out, so that the table need not. */
    stock: hasOdds ? stockOf(shoe.settings.decks, seenCards(shoe)) : null,
    house,
    url: pagesUrl ?? "",
  };
}

export function nightPart({ night, dealing }: TableState) {
  const { number, scoring, coups, agreedCoups, startingChips, round } = night;
  const covered = coveredBets(night, round);
  return {
    number,
    scoring,
    coups,
    agreedCoups,
    startingChips,
    midCoup: inMidCoup(dealing.shoe),
    running: isRunning(night),
    round: round.number,
    closed: round.closed,
    bank: round.bank && { ...round.bank, name: seatOf(night, round.bank.seat)?.name ?? "" },
    banco: seatOf(night, covered.find((bet) => bet.banco)?.seat ?? null)?.name ?? null,
    spots: spotsOf(night, dealing.shoe.settings.game).map((on) => ({
      on,
      total: sumOf(covered, (bet) => (bet.on === on ? bet.stake : 0)),
    })),
    standings: standings(night).map(({ id, name, left, balance, bought, net, place }) => {
      const paid = lastPaid(night, id)?.payments ?? [];
      const lastNet = paid.length > 0 ? sumOf(paid, (payment) => payment.net) : null;
      return { id, name, left, balance, bought, net, place, lastNet, hasBet: betsOf(round, id).length > 0 };
    }),
  };
}

/** How the last coup paid a seat, or what a correction since then has moved. */
function lastPaid(
  { settled, corrected }: Night,
  seat: number,
): { coup: number; payments: (Omit<Payment, "on"> & { on: Payment["on"] | "correction" })[] } | null {
  const net = corrected?.nets[seat];
  if (corrected)
    return { coup: corrected.coup, payments: net ? [{ seat, on: "correction", stake: 0, net }] : [] };
  const last = settled.at(-1);
  return last
    ? { coup: last.coup, payments: last.payments.filter((payment) => payment.seat === seat) }
    : null;
}

/** What a guest's phone and the dealer both see of a seat. */
function seatView({ night, house }: TableState, seat: Seat) {
  const { id, name, balance } = seat;
  const covered = coveredBets(night, night.round);
  return {
    id,
    name,
    balance,
    lossLimit: seat.lossLimit ?? house.lossLimit,
    free: mayRisk(seat, house) - atRisk(night.round, id),
    bets: betsOf(night.round, id).map((bet) => ({
      ...bet,
      covered: covered.find((each) => each.seat === id && each.on === bet.on)?.stake ?? 0,
    })),
    canRepeat: seat.lastBets.length > 0,
    last: lastPaid(night, id),
  };
}

export function seatPart(state: TableState, view: View, phrases: Phrases, key: string) {
  const seat = present(state.night).find((each) => each.key === key);
  if (!seat) return null;
  // A card that was carried over unseen stays so while bets are open.
  const isPlaying = view.activity === "dealing" && !view.result && state.night.round.closed === "card";
  const holders = isPlaying ? holdersOf(state.night, view.game) : {};
  const held = view.coup.hands.map(({ name }) => name).filter((name) => holders[name] === seat.id);
  const { shoe } = state.dealing;
  const chooses =
    held.find((name) => name === view.coup.next && mustChoose(view.coup) && shoe.layout.turned === 0) ?? null;
  const real = realCoup(shoe);
  return {
    ...seatView(state, seat),
    coup: held.length > 0 ? shownCoup(state.dealing.shoe, held) : null,
    held,
    chooses,
    /** The table asks whatever the hand holds, so only its holder can be told that it has no choice. */
    ruling: chooses && rulingFor(gameOf(coupSettings(shoe)), real, handOf(real, chooses)),
    advice: chooses ? adviceFor(state, held).map((each) => sayAdvice(each, phrases)) : [],
  };
}

const JOB_TYPES = {
  enrolling: "enrol",
  "suit-question": "enrol",
  "deck-done": "enrol",
  finding: "find",
  checking: "check",
  naming: "check",
} as const;

function jobPart(job: JobView, phrases: Phrases) {
  const { activity } = job;
  const toPass = activity === "enrolling" && "card" in job.next ? job.next.card : null;
  return {
    type: JOB_TYPES[activity],
    activity,
    text: sayJob(job, phrases),
    card: cardToCompare(job) ?? toPass,
  };
}

/** The dealer sees no card that the room does not. */
export function dealerPart(state: TableState, view: View, phrases: Phrases, pin = "") {
  const { night, dealing, house, online, logging, book } = state;
  return {
    lamps: lampsOf(view),
    lcd: pagesOf(view, phrases, LCD_SIZES["20x4"], pin),
    job: isJobView(view) ? jobPart(view, phrases) : null,
    guests: present(night).map((seat) => ({ ...seatView(state, seat), hasPhone: seat.key !== null })),
    away: night.seats.filter((seat) => seat.left).map(({ name }) => name),
    houseNet: night.house,
    online,
    logging,
    decks: enrolledDecks(book.tags).map((deck) => ({ deck, cards: cardsOfDeck(book.tags, deck).size })),
    pin,
    keys: keysOf(dealing.settings, house),
    given: state.given,
  };
}

/** A trainee's own question and record. An exam in hand is left out, since it is marked only at its end. */
export function deskPart(state: TableState, key: string, now?: number) {
  const { classroom } = state;
  const lesson = lessonAtTable(state);
  const trainee = classroom.school.trainees.find((each) => each.key === key);
  if (!trainee) return null;
  const desk = deskView(classroom, trainee.id, now);
  const atTable = lesson?.trainee === trainee.id;
  const { id, name, progress, exams } = trainee;
  return {
    id,
    name,
    desk,
    atTable,
    record: desk?.question || (atTable && lesson?.exam) ? null : { progress, exams },
  };
}

export function classPart(state: TableState) {
  const { classroom } = state;
  const { school } = classroom;
  const lesson = lessonAtTable(state);
  const sitting = [...examsAtDesks(classroom), ...(lesson?.exam ? [lesson] : [])];
  return {
    trainees: school.trainees.map((each) => ({
      ...overviewOf(each),
      examBegan: each.exams.at(-1)?.began,
      isSitting: sitting.some(({ trainee }) => trainee === each.id),
    })),
    plan: school.plan,
    atTable: lesson && { trainee: lesson.trainee, level: lesson.level },
  };
}

export type SeatView = ReturnType<typeof seatView>;

/** A browser is sent each of its parts when it connects, and again when that part changes. */
export interface Parts {
  readonly table: ReturnType<typeof tablePart>;
  readonly shoe: ReturnType<typeof shoePart>;
  readonly night: ReturnType<typeof nightPart>;
  readonly chart: Night["chart"];
  readonly seat: ReturnType<typeof seatPart>;
  /** Null without the dealer's PIN. */
  readonly dealer:
    | (ReturnType<typeof dealerPart> & {
        readonly virtual: boolean;
        readonly readsTags: boolean;
        /** What the table said last. Each utterance has a new `id`. */
        readonly speech: { readonly id: number; readonly words: string } | null;
        readonly remarks: readonly { trouble: boolean; text: string }[];
      })
    | null;
  readonly history: readonly Result[];
  readonly desk: ReturnType<typeof deskPart>;
  readonly class: ReturnType<typeof classPart> | null;
  readonly setup?: SetupStatus;
  /** Null without the dealer's PIN. */
  readonly setupProgress?: SetupProgress | null;
}
