import { doesCountDiffer, isHolding } from "../../dealing/check.js";
import { type Deal, drawnOf, isLoose, isSameCard, statusOf } from "../../dealing/deal.js";
import { feltOf } from "../../dealing/layout.js";
import type { Drawn, Origin } from "../../dealing/schema.js";
import { burnOwed } from "../../dealing/shoe.js";
import { rankOf } from "../../rules/card.js";
import type { EvidenceSink } from "../apply-deal.js";
import { isWatching } from "../camera/sighting.js";
import { DOUBLE_PRESS_MS } from "../dealer/count-question.js";
import type { Context, TableSetup } from "../setup.js";
import {
  andThen,
  closeOverlayAndNotify,
  dealAtTable,
  isJob,
  lessonAtTable,
  noEvents,
  type RecentRead,
  type Step,
  type TableState,
  takesRanks,
  thenNotify,
} from "../state.js";
import type { Code, Identified } from "./identify.js";
import { isSensorWatching, sensorTroubleOf } from "./sensor.js";

// A reader as a source of evidence: it tells a new card from one that is read again, and from two that came as one.

/** No hand deals two cards this fast. They left the shoe together, and may have been read in either order. */
export const TOGETHER_MS = 150;
/** Readers report a collision within about 100 ms of its first card. An older read is of a card that lies on the table. */
const COLLISION_MS = 1000;
/** A label that is read again this soon is resting on the reader. A reader that repeats slowly gets up to the longest. */
const [RESTING_MS, LONGEST_RESTING_MS] = [2000, 6000];
const MOST_RECENT = 8;

/** One that was `entered` on a page needs no sensing. */
export function takeRead(
  state: TableState,
  read: Drawn & { readonly entered?: boolean | undefined },
  deal: EvidenceSink,
  context: Context,
): Step {
  const drawn = drawnOf(read);
  if (read.entered) return deal(state, { type: "card", ...drawn });
  const at = context.now.steady;
  if (isRepeat(state, drawn, at)) {
    const last = state.recentReads.findLast(({ tag }) => tag === drawn.tag);
    return noEvents(noteRead(state, { at, repeatedAfter: last ? at - last.at : 0, ...drawn }));
  }

  const noted = noteRead(state, { card: drawn.card, tag: drawn.tag, at });
  const partner = partnerOf(state, drawn, context);
  if (partner) return takeTogether(noted, { earlier: [drawnOf(partner)], cards: [drawn] }, deal, context);
  const { byReader, watched, filmed } = originOf(state, context);
  const step = deal(noted, { type: "card", card: drawn.card, tag: drawn.tag, byReader, watched, filmed });
  const hasJustDied =
    watched && sensorTroubleOf(step.state) === "sensor-dead" && sensorTroubleOf(state) !== "sensor-dead";
  return hasJustDied ? thenNotify(step, { code: "sensor-dead" }) : step;
}

/** Cards that came together have no order, so none of them counts until they are passed again. */
export function takeCollision(
  state: TableState,
  codes: readonly Code[],
  deal: EvidenceSink,
  context: Context,
): Step {
  const at = context.now.steady;
  const all = codes
    .filter((code) => code.type === "card")
    .map((code) => ({ ...drawnOf(code), card: takesRanks(state) ? rankOf(code.card) : code.card }));
  const justRead = state.recentReads.filter((read) => isFirstRead(read) && at - read.at < COLLISION_MS);
  const earlier = all.filter((drawn) => justRead.some((read) => isSameCard(read, drawn)));
  const cards = all.filter((drawn) => !earlier.includes(drawn) && !isRepeat(state, drawn, at));

  return takeTogether({ ...state, recentReads: [] }, { earlier, cards }, deal, context);
}

/**
 * A scanner sends a code for as long as it is held there. A command then counts once, and the last code of a job is
 * not dealt as the job ends. The decoders of tag readers drop such repeats themselves.
 */
export function unlessStillHeld(
  state: TableState,
  read: Identified,
  context: Context,
  take: (state: TableState) => Step,
): Step {
  if (context.reader !== "text" || read.type === "collision" || !doubtsBursts(state, context))
    return take(state);
  const { heldCode, activity } = state;
  const isCommand = read.type === "command";
  const code = read.uid ?? (isCommand ? read.command : undefined);
  const held = code ? { code, at: context.now.steady } : null;
  const isAgain =
    held &&
    heldCode?.code === held.code &&
    held.at - heldCode.at < (isCommand ? DOUBLE_PRESS_MS : RESTING_MS);
  if (isAgain && (isCommand || !isJob(activity))) return noEvents({ ...state, heldCode: held });
  return take({ ...state, heldCode: isCommand || isJob(activity) ? held : null });
}

/** A script may send a burst, if the table checks nothing. */
function doubtsBursts({ dealing }: TableState, setup: TableSetup): boolean {
  const mayBeScript = setup.reader === "text" && dealing.settings.check === "none";
  return setup.reader !== null && setup.doubtsBursts && !mayBeScript;
}

/** A different card that was read a moment ago. */
function partnerOf(state: TableState, drawn: Drawn, context: Context): Drawn | undefined {
  if (!doubtsBursts(state, context)) return undefined;
  return state.recentReads.findLast(
    (read) => isFirstRead(read) && context.now.steady - read.at < TOGETHER_MS && !isSameCard(read, drawn),
  );
}

function takeTogether(
  state: TableState,
  reads: Record<"earlier" | "cards", Drawn[]>,
  deal: EvidenceSink,
  context: Context,
): Step {
  const step = deal(state, { type: "together", ...reads, ...originOf(state, context) });
  const isAsked = dealAtTable(step.state).some(({ card, oneOf }) => !card && oneOf);
  return isAsked ? step : andThen(step, (now) => closeOverlayAndNotify(now, { code: "collision" }));
}

function originOf(state: TableState, context: Context): Origin {
  // A field that is undefined takes no room in the journal.
  return {
    byReader: context.reader ? true : undefined,
    watched: isSensorWatching(state, context) || undefined,
    filmed: (isWatching(state.camera) && state.camera.isWitness) || undefined,
  };
}

function isFirstRead({ repeatedAfter }: RecentRead): boolean {
  return repeatedAfter === undefined;
}

function noteRead(state: TableState, read: RecentRead): TableState {
  const { recentReads } = state;
  const at = isFirstRead(read) ? -1 : recentReads.findLastIndex(({ tag }) => tag === read.tag);
  if (at >= 0) return { ...state, recentReads: recentReads.with(at, read) };
  return { ...state, recentReads: [...recentReads.slice(1 - MOST_RECENT), read] };
}

/** Only a label or a tag can tell that this very card has been read already. */
function isRepeat(state: TableState, { tag }: Drawn, at: number): boolean {
  if (tag === undefined) return false;
  // A stray is not among them, since it may be passed again to fill a gap.
  const isInPlay = cardsInPlay(state).some(
    (entry) => entry.tag === tag && statusOf(entry) !== "gone" && !(entry.unsensed && isLoose(entry)),
  );
  return isInPlay || isResting(state, tag, at);
}

/** The cards of the coup that is being dealt or held. After the hold, the same card may mean a reshuffle. */
function cardsInPlay(state: TableState): Deal {
  const lesson = lessonAtTable(state);
  if (lesson) return [...(lesson.burning ?? []), ...lesson.deal];
  const { shoe } = state.dealing;
  const { layout, burn } = shoe;
  const { inHands, extras, waiting } = feltOf(shoe);
  if (doesCountDiffer(shoe)) return [];
  if (layout.stage === "shown" || layout.stage === "cleared")
    return [...(isHolding(shoe) ? extras : []), ...waiting];
  const burned = burnOwed(shoe) === 0 ? burn.cards.slice(-1) : burn.cards;
  return [...(layout.number === 1 && inHands.length === 0 ? burned : inHands), ...extras, ...waiting];
}

/** Whether the reader still has a card that the table has taken: the last one, or one that it keeps sending. */
function isResting(state: TableState, tag: string, at: number): boolean {
  const { recentReads } = state;
  const read = recentReads.findLast((each) => each.tag === tag);
  if (!read || (isFirstRead(read) && read !== recentReads.at(-1))) return false;
  // The table asks for a card that came with another, so only the same burst is no answer.
  const entries = cardsInPlay(state);
  if (entries.some(({ card, oneOf }) => !card && oneOf?.some((each) => each.tag === tag)))
    return at - read.at < TOGETHER_MS;
  if (entries.some((entry) => entry.tag === tag && entry.unsensed)) return false;
  // One slow repeat may have been a half-pull, so it counts for nothing once another card has come.
  const period = recentReads.some((each) => each.at > read.at) ? 0 : (read.repeatedAfter ?? 0);
  return at - read.at < Math.min(LONGEST_RESTING_MS, Math.max(RESTING_MS, 2 * period));
}
