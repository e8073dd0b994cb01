import { keysOf } from "../../core/config/rules.js";
import { isDealersToChoose } from "../../core/dealing/check.js";
import { coupSettings, realCoup } from "../../core/dealing/layout.js";
import { finishOfSide, handsOf } from "../../core/dealing/result.js";
import type { Result } from "../../core/dealing/schema.js";
import { type Shoe, seenCards } from "../../core/dealing/shoe.js";
import { shownCoup } from "../../core/dealing/shown.js";
import { rulingFor } from "../../core/rules/check.js";
import { handOf, mustChoose } from "../../core/rules/coup.js";
import { gameOf, type Side } from "../../core/rules/game.js";
import { stockOf } from "../../core/rules/odds.js";
import type { Bead } from "../../core/rules/roads.js";
import { isCountQuestion } from "../../core/table/dealer/count-question.js";
import { overlayOf, type TableState } from "../../core/table/state.js";
import { adviceFor } from "../../core/table/view/advice.js";
import { isJobView, type JobView, type View } from "../../core/table/view/view.js";
import { cardsOfDeck, enrolledDecks } from "../../core/tags/tags.js";
import { present, seatOf } from "../../core/wagers/night.js";
import { holdersOf } from "../../core/wagers/rounds/bank.js";
import type { Night } from "../../core/wagers/schema.js";
import { cardToCompare } from "../../present/cards/large-card.js";
import { PHRASES, type Phrases } from "../../present/i18n/languages.js";
import { lampsOf } from "../../present/lamps.js";
import { pagesOf } from "../../present/lcd/pages.js";
import { LCD_SIZES } from "../../present/lcd/sizes.js";
import { isTrouble, linesOf } from "../../present/lines.js";
import { publicPromptOf } from "../../present/prompt.js";
import type { Remarks } from "../../present/remarks.js";
import type { RoomClassRow, RoomPart, RoomStanding } from "../../present/room-parts.js";
import { sayAdvice, sayJob, sayTotals } from "../../present/sentences.js";
import { dealersNight, type joiningPart, type nightPart, type seasonPart, seatView } from "./night-parts.js";
import type { SchoolParts } from "./school-views.js";
import { screenPart, unreadPlaces } from "./screen-part.js";
import type { Admissions } from "./server/admissions.js";
import type { CountdownPart } from "./server/countdown-clock.js";
import type { Heard } from "./server/heard.js";
import type { HostedTable } from "./server/hosted.js";
import type { rulesPart } from "./server/rules.js";
import type { SetupProgress, SetupStatus } from "./server/setup-guide.js";
import type { claimPart, clockPart, upkeepPart } from "./server/upkeep-parts.js";

// What each audience's browser is sent. A card that an audience may not see is in none of its parts.

/** Correcting the latest coup clears its cards as they were read. The pages show the corrected ones instead. */
function withCorrectedCoup(view: View, { layout, results }: Shoe): View {
  const wasCorrected = layout.stage === "cleared" && layout.resultId === null;
  const result = wasCorrected ? results.find(({ coup }) => coup === layout.number) : undefined;
  if (!result || view.activity !== "dealing" || view.blind) return view;
  const hands = handsOf(result).map(([name, { cards, total }]) => {
    const action = cards.length === 2 && total >= 8 ? "natural" : "stand";
    return { name, cards, total, action } as const;
  });
  return { ...view, coup: { hands, next: null }, coupNumber: result.coup, result };
}

export function tablePart({ night, dealing }: TableState, tableView: View, phrases: Phrases) {
  const view = withCorrectedCoup(tableView, dealing.shoe);
  const { game, shoe, coupNumber, cardsLeft, coup } = view;
  const { result = null, ending = null } = view.activity === "dealing" ? view : {};
  const { call, why, teaching, advice } = publicPromptOf(view, phrases);
  const settled = night.settled.find((each) => each.result === result?.id);
  // The count is asked of the dealer alone.
  const isUnchecked = view.activity === "dealing" && (view.isUnchecked || isCountQuestion(view.situation));
  const holders = view.activity === "lesson" ? {} : holdersOf(night, game, settled?.round ?? night.round);
  const names = Object.entries(holders).map(
    ([hand, seat]) => [hand, seatOf(night, seat ?? null)?.name] as const,
  );
  const said = isUnchecked ? `${sayTotals(coup, phrases)} ${phrases.say.count.unchecked}.`.trim() : call;
  return {
    language: phrases.language,
    game,
    shoe,
    coupNumber,
    cardsLeft,
    coup,
    unread: view.activity === "dealing" ? unreadPlaces(dealing.shoe) : [],
    result,
    asksCount: isCountQuestion(view.situation),
    ending,
    call: isJobView(view) ? "" : said,
    /** The rule behind the call. */
    why: view.activity === "dealing" && !isUnchecked ? why : "",
    /** What a trainee at the table is told. */
    teaching,
    holders: Object.fromEntries(names),
    advice,
  };
}

export function shoePart({ dealing: { shoe }, house, pagesUrl, hotspot }: TableState) {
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
    hotspot,
  };
}

export function seatPart(state: TableState, view: View, phrases: Phrases, key: string) {
  const seat = present(state.night).find((each) => each.key === key);
  if (!seat) return null;
  // A card that was carried over unseen stays so while bets are open.
  const isPlaying = view.activity === "dealing" && !view.result && state.night.round.closed === "card";
  const holders = isPlaying ? holdersOf(state.night, view.game) : {};
  const ownHands = view.coup.hands.map(({ name }) => name).filter((name) => holders[name] === seat.id);
  const { shoe } = state.dealing;
  const isGuestsTurn = mustChoose(view.coup) && !isDealersToChoose(shoe) && !overlayOf(state);
  const chooses = ownHands.find((name) => isGuestsTurn && name === view.coup.next) ?? null;
  const real = realCoup(shoe);
  return {
    ...seatView(state, seat),
    coup: ownHands.length > 0 ? shownCoup(state.dealing.shoe, ownHands) : null,
    ownHands,
    chooses,
    /** The table asks whatever the hand holds, so only its holder can be told that it has no choice. */
    ruling: chooses && rulingFor(gameOf(coupSettings(shoe)), real, handOf(real, chooses)),
    advice: chooses ? adviceFor(state, ownHands).map((each) => sayAdvice(each, phrases)) : [],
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
  const { dealing, house, online, logging, book } = state;
  return {
    lamps: lampsOf(view),
    lcd: pagesOf(view, phrases, LCD_SIZES["20x4"], pin),
    job: isJobView(view) ? jobPart(view, phrases) : null,
    ...dealersNight(state),
    online,
    logging,
    unseenFaults: state.unseenFaults.map(
      ({ code, detail }) => linesOf({ type: "notice", notice: { code }, detail }, view, phrases)[0]?.message,
    ),
    decks: enrolledDecks(book.tags).map((deck) => ({ deck, cards: cardsOfDeck(book.tags, deck).size })),
    pin,
    keys: keysOf(dealing.settings, house),
    given: state.given,
  };
}

interface Followed {
  readonly view: View;
  readonly remarks: Remarks;
  readonly rules: ReturnType<typeof rulesPart>;
  readonly pin: string | undefined;
}

/** The dealer's part, with what the state alone does not tell. */
export function dealersPagePart(table: HostedTable, { view, remarks, rules, pin }: Followed) {
  const [state, phrases] = [table.state(), PHRASES[table.config.language]];
  return {
    ...dealerPart(state, view, phrases, pin),
    rules,
    readsTags: table.setup.readsTags,
    hasCamera: table.camera !== undefined,
    virtual: table.dealer() !== undefined,
    screen: screenPart(state, view, table.setup, phrases),
    remarks: remarks.lines(view).map((line) => ({ trouble: isTrouble(line), text: line.message ?? "" })),
  };
}

/** A browser is sent each of its parts when it connects, and again when that part changes. */
export interface Parts extends SchoolParts {
  readonly table: ReturnType<typeof tablePart>;
  readonly shoe: ReturnType<typeof shoePart>;
  readonly night: ReturnType<typeof nightPart>;
  /** Whether this browser's latest change is still on its way to the disk. */
  readonly isSaving: boolean;
  readonly isDealer: boolean;
  readonly run: string;
  /** The phones that wait to be let in: all on the dealer's pages, and elsewhere only this one. */
  readonly waiting: ReturnType<Admissions["waiting"]>;
  readonly joining: ReturnType<typeof joiningPart>;
  readonly season: ReturnType<typeof seasonPart>;
  readonly roomStandings: readonly RoomStanding[] | null;
  readonly countdown: CountdownPart | null;
  readonly heard: Heard;
  readonly chart: Night["chart"];
  readonly seat: ReturnType<typeof seatPart>;
  /** Null without the dealer's PIN. */
  readonly dealer: ReturnType<typeof dealersPagePart> | null;
  /** Both are null without the PIN. A table with no broker is alone. */
  readonly room: RoomPart | "alone" | null;
  readonly roomClass: readonly RoomClassRow[] | null;
  readonly history: readonly Result[];
  readonly claim: ReturnType<typeof claimPart>;
  readonly clock?: ReturnType<typeof clockPart>;
  /** Null without the dealer's PIN. */
  readonly upkeep: ReturnType<typeof upkeepPart> | null;
  readonly setup?: SetupStatus;
  /** Null without the dealer's PIN. */
  readonly setupProgress?: SetupProgress | null;
}
