import type { Announcement } from "../dealing/announcements.js";
import { awaitsCount } from "../dealing/check.js";
import { type Command, countIn } from "../dealing/commands.js";
import { type Deal, isInDoubt, isSettled, splitDeal } from "../dealing/deal.js";
import { applyDealingInput, type DealingInput } from "../dealing/dealing.js";
import { feltOf } from "../dealing/layout.js";
import { type Mistake, mistakeOf, visibleFaces } from "../dealing/mistakes.js";
import type { DealCard, Evidence } from "../dealing/schema.js";
import { burnOwed, type Shoe } from "../dealing/shoe.js";
import { placesBehind, shownCoup } from "../dealing/shown.js";
import { isCountedByCamera } from "./camera/changes.js";
import type { TableEvent } from "./events.js";
import type { Notice } from "./notices.js";
import { closeOverlay, notify, type Step, type TableState } from "./state.js";

/** Where a source sends its evidence: to the shoe, or to a lesson. */
export type EvidenceSink = (state: TableState, move: Evidence | { readonly type: "sensor-off" }) => Step;

type MoveType = DealingInput["type"];
type Announced = Announcement["type"];

/** No person made these moves, so they leave the menu and the last notice as they are. */
const UNATTENDED: MoveType[] = ["left", "one-card", "unread", "hold-over", "swept", "agreed", "dispute"];
/** After these the prompt is given again. */
const PROMPTED: Announced[] = ["dealt", "chosen", "turned", "repaired", "nothing-to-repair", "closed"];

/** A move, and what it did. */
interface Change {
  readonly input: DealingInput;
  readonly before: Shoe;
  readonly after: Shoe;
  readonly announced: readonly Announcement[];
}

/** Hands a move to dealing, and adds the prompt, the alert and the notice that follow from it. */
export function applyDeal(before: TableState, input: DealingInput): Step {
  const { dealing, announced } = applyDealingInput(before.dealing, input);
  const [old, shoe] = [before.dealing.shoe, dealing.shoe];
  const change = { input, before: old, after: shoe, announced };
  const events: TableEvent[] = needsPrompt(change) ? [promptFor(shoe)] : [];
  events.push(...announced, ...announceMistake(change));
  if (awaitsCount(shoe) && !awaitsCount(old) && !isCountedByCamera(before)) events.push({ type: "check" });

  // A label that was taken back counts again at once.
  const forgetsReads =
    announced.some(({ type }) => type === "repaired") ||
    (input.type === "command" && shoe.number !== old.number);
  const state = { ...before, dealing, recentReads: forgetsReads ? [] : before.recentReads };
  const notice = noticeAbout(change);
  if (notice) return notify(closeOverlay(state), notice, events);
  const isQuiet = UNATTENDED.includes(input.type) && !events.some(({ type }) => type === "mistake");
  if (isQuiet) return { state, events };
  return { state: closeOverlay(state.notice ? { ...state, notice: null } : state), events };
}

export function applyCommand(state: TableState, command: Command): Step {
  return applyDeal(state, { type: "command", command });
}

/** Whether the hands or the burn changed. */
function needsPrompt({ input, before, after, announced }: Change): boolean {
  if (announced.some(({ type }) => PROMPTED.includes(type))) return true;
  if (before === after || input.type === "hold-over" || input.type === "swept") return false;
  const isCleared = ({ layout }: Shoe): boolean => layout.stage === "cleared";
  return (
    feltOf(before).inHands.length !== feltOf(after).inHands.length ||
    isCleared(before) !== isCleared(after) ||
    before.burn.unseen !== after.burn.unseen ||
    (placesBehind(before).length + placesBehind(after).length > 0 && input.type !== "left")
  );
}

/** A mistake alerts when it is new, and again for each card or OK that adds to it. */
function announceMistake({ input, before, after, announced }: Change): TableEvent[] {
  const isAskedAgain = announced.some(({ type }) => type === "asked-again");
  if (before === after && !isAskedAgain) return [];
  const mistake = mistakeOf(after);
  if (!mistake) return announceDoubt(before.layout.deal, after.layout.deal, null);
  const isNew =
    isAskedAgain ||
    (input.type === "command" && countIn(input.command) !== undefined) ||
    mistake.code !== mistakeOf(before)?.code ||
    feltOf(after).extras.length > feltOf(before).extras.length ||
    (mistake.code === "underdraw" && input.type === "command");
  // Each card that is passed again has its click, and needs no alert.
  if (mistake.code === "count-differs" && input.type === "card") return [];
  if (isNew) return [{ type: "mistake", mistake }];
  return announceDoubt(before.layout.deal, after.layout.deal, mistake);
}

/** An alert if one more card is in doubt, or else word of a card that has found its place behind one. */
export function announceDoubt(before: Deal, after: Deal, mistake: Mistake | null): TableEvent[] {
  if (after.every(isSettled)) return [];
  const hasMore = (count: (deal: Deal) => number): boolean => count(after) > count(before);
  const isRefused = (entry: DealCard): boolean =>
    entry.card !== null &&
    !before.includes(entry) &&
    (isInDoubt(entry) || (entry.ruling === "aside" && entry === after.at(-1)));
  if (mistake && (after.some(isRefused) || hasMore((deal) => deal.filter(isInDoubt).length)))
    return [{ type: "mistake", mistake }];
  return hasMore((deal) => splitDeal(deal).waiting.filter(isSettled).length) ? [{ type: "placed" }] : [];
}

function noticeAbout({ input, before, announced }: Change): Notice | null {
  if (announced.some(({ type }) => type === "pass-again")) return { code: "pass-again" };
  for (const { type } of announced)
    if (type === "count-first" || type === "counted-already" || type === "nothing-to-count")
      return { code: type };
  if (input.type === "insert") return { code: "inserted", at: input.at };
  if (input.type === "command" && input.command === "new") return { code: "new-shoe" };
  if (announced.some(({ type }) => type === "closed")) return { code: "new-shoe" };
  const { extras } = feltOf(before);
  for (const each of announced) {
    // Say so: the burned card may have been this coup's first, drawn too soon.
    if (each.type === "dealt" && input.type === "card" && before.layout.stage !== "open" && extras.length > 0)
      return { code: "extras-burned", cards: visibleFaces(before, extras) };
    if (each.type === "repaired") return { code: "repaired", repair: each.repair, card: each.card };
    if (each.type === "nothing-to-repair" || each.type === "no-choice" || each.type === "place-removed")
      return { code: each.type };
    if (each.type === "move" && each.move.type === "amend") return { code: "amended" };
    if (each.type === "cut") return { code: "cut-card" };
  }
  return null;
}

export function promptFor(shoe: Shoe): TableEvent {
  return { type: "prompt", coup: shownCoup(shoe), burn: burnOwed(shoe) };
}
