import { openerOfNextCoup, splitAtOpener } from "./advance.js";
import { type Announcement, RULES_VERSION } from "./announcements.js";
import { isFinished, isHolding } from "./check.js";
import type { Command } from "./commands.js";
import { changeCards, type Deal, holdsPlace, isInDoubt, isLoose, isSettled } from "./deal.js";
import { dealOn, MOST_LOOSE } from "./evidence.js";
import { feltOf } from "./layout.js";
import { applyMove } from "./procedure.js";
import { takeBack } from "./rulings.js";
import type { Closing, Drawn, Move, Opening, Origin, Settings } from "./schema.js";
import { cardsKnownOut, inMidCoup, isSpent, openShoe, type Shoe } from "./shoe.js";

/** One shoe after another. */
export interface Dealing {
  /** What the next shoe opens with. */
  readonly settings: Settings;
  readonly shoe: Shoe;
  /** Set until the shoe's first move. It is stored only then, so that an untouched shoe leaves no record. */
  readonly pendingOpening: Opening | null;
}

export interface DealingStep {
  readonly dealing: Dealing;
  readonly announced: readonly Announcement[];
}

export type DealingInput = Move | { readonly type: "command"; readonly command: Command };

export function freshDealing(settings: Settings, shoe = 1, firstResult = 1): Dealing {
  const opening = { shoe, rules: RULES_VERSION, firstResult, settings };
  return { settings, shoe: openShoe(opening), pendingOpening: opening };
}

export function applyDealingInput(before: Dealing, input: DealingInput): DealingStep {
  if (input.type === "command") {
    // A shoe that is over cannot take a card, so to accept one is to say that it has been shuffled.
    const isShuffled = input.command === "ok" && awaitsShuffle(before.shoe) && hasImpossibleCard(before.shoe);
    if (input.command === "new" || isShuffled) return applyNew(before);
  }
  if (input.type === "card" && beginsNewShoe(before.shoe, input))
    return openNextShoe(before, "finished", [...carried(dealOn(feltOf(before.shoe).waiting, input)), input]);

  const step = applyToShoe(before, input as Move);
  // Cards that waited behind a doubt in the last coup may be the first of the next shoe.
  const { shoe } = step.dealing;
  const opener = openerOfNextCoup(shoe);
  if (!opener || !isSettled(opener)) return step;
  const [, rest] = splitAtOpener(shoe.layout.deal, opener);
  const { dealing, announced } = openNextShoe(step.dealing, "finished", carried(rest));
  return { dealing, announced: [...step.announced, ...announced] };
}

function carried(cards: Deal): Move[] {
  return cards.length > 0 ? [{ type: "carried", cards }] : [];
}

export function needsNewShoe(old: Settings, settings: Settings): boolean {
  const keys = ["game", "decks", "followsShoe", "reshuffle", "suits"] as const;
  return keys.some((key) => old[key] !== settings[key]);
}

export function changeSettings(dealing: Dealing, settings: Settings): DealingStep {
  const { shoe, pendingOpening } = dealing;
  if (pendingOpening)
    return { dealing: freshDealing(settings, shoe.number, shoe.nextResultId), announced: [] };
  if (needsNewShoe(shoe.settings, settings))
    return openNextShoe({ ...dealing, settings }, "settings-changed");
  return applyToShoe({ ...dealing, settings }, { type: "restart", settings });
}

function applyToShoe(dealing: Dealing, move: Move): DealingStep {
  const { shoe, announced } = applyMove(dealing.shoe, move);
  if (shoe === dealing.shoe) return { dealing, announced };
  const opening: Announcement[] = dealing.pendingOpening ? [{ type: "shoe", ...dealing.pendingOpening }] : [];
  return {
    dealing: { settings: dealing.settings, shoe, pendingOpening: null },
    announced: [...opening, { type: "move", move }, ...announced],
  };
}

function awaitsShuffle(shoe: Shoe): boolean {
  return !isHolding(shoe) && isSpent(shoe);
}

function hasImpossibleCard({ layout }: Shoe): boolean {
  return Boolean(layout.deal.find(isInDoubt)?.wasOut);
}

/** Once the shoe is over, any card begins the next one. But a card of the last coup alerts until that is swept. */
function beginsNewShoe(shoe: Shoe, { tag, watched }: Drawn & Origin): boolean {
  const { layout, settings } = shoe;
  if (!awaitsShuffle(shoe)) return false;
  const { inHands, extras, waiting } = feltOf(shoe);
  if (watched && !waiting.some(holdsPlace)) return false;
  // With no hold the table has no sense of time, and so cannot know when the coup is swept.
  const isOnDisplay = layout.stage === "held" || layout.stage === "shown";
  const mayStillLie = isOnDisplay && settings.holdSeconds > 0 && settings.reshuffle === "announced";
  return !(mayStillLie && tag !== undefined && [...inHands, ...extras].some((drawn) => drawn.tag === tag));
}

/** NEW. After an impossible card it means that this coup came from a fresh shoe, so its cards go along. */
function applyNew(dealing: Dealing): DealingStep {
  const { shoe } = dealing;
  if (dealing.pendingOpening) return { dealing, announced: [] };
  const reason = isSpent(shoe) ? "finished" : "dealer";
  const { inHands, extras, waiting } = feltOf(shoe);
  const dealt = inMidCoup(shoe) ? inHands : [];
  const lying: Deal = [...dealt, ...extras, ...waiting];
  const { deal } = shoe.layout;
  // Cards that lie in the hands were not burned, and it is too late to burn now.
  const burn = dealt.length > 0 ? "none" : dealing.settings.burn;
  const possibleDiscards = possibleDiscardsOf(shoe);
  const carry = (cards: Deal): DealingStep =>
    openNextShoe(dealing, reason, [{ type: "carried", cards, possibleDiscards }], burn);

  if (isOrderUnknown(shoe)) {
    const cards = deal.filter((entry) => lying.includes(entry) || entry.ruling === "aside");
    const { dealing: fresh, announced } = carry(takeBack(cards, cards));
    return { dealing: fresh, announced: [...announced, { type: "pass-again" }] };
  }
  // A finished coup must not vanish for want of its count.
  if (isFinished(shoe)) return { dealing, announced: [{ type: "count-first" }] };
  if (hasImpossibleCard(shoe)) {
    const cards = deal.filter((entry) => lying.includes(entry) || entry.ruling === "back");
    return carry(changeCards(cards, cards, { unsensed: false }));
  }
  // Places that were opened before the first card of a coup belong to the new shoe.
  const places =
    dealt.length > 0 ? [] : waiting.filter((entry) => !isLoose(entry) && entry.left !== "counted");
  return openNextShoe(dealing, reason, carried(places));
}

/** Whether any card that was read since the last result lies outside the hands, and may belong in them. */
function isOrderUnknown(shoe: Shoe): boolean {
  const { deal, stage } = shoe.layout;
  const isOfThisCoup = stage === "open" || deal.filter(isLoose).length === MOST_LOOSE;
  const hasAside = deal.some(({ ruling }) => ruling === "aside");
  return (hasAside && isOfThisCoup) || (hasImpossibleCard(shoe) && feltOf(shoe).extras.length > 0);
}

/**
 * NEW at an impossible card says that there was a shuffle, but not when. It came after that card was first dealt,
 * so every card since then may have been dealt from the new shoe, and lie among its discards.
 */
function possibleDiscardsOf(shoe: Shoe): string[] {
  const alerted = shoe.layout.deal.filter(({ wasOut }) => wasOut).map(({ tag }) => tag);
  const tags = cardsKnownOut(shoe).flatMap(({ tag }) => tag ?? []);
  const from = tags.findLastIndex((tag) => alerted.includes(tag));
  return from < 0 ? [] : tags.slice(from + 1);
}

function openNextShoe(
  { settings, shoe }: Dealing,
  reason: Closing,
  firstMoves: readonly Move[] = [],
  burn: Settings["burn"] = settings.burn,
): DealingStep {
  let dealing = { ...freshDealing({ ...settings, burn }, shoe.number + 1, shoe.nextResultId), settings };
  const announced: Announcement[] = [{ type: "closed", reason }];
  for (const move of firstMoves) {
    const next = applyToShoe(dealing, move);
    dealing = next.dealing;
    announced.push(...next.announced);
  }
  return { dealing, announced };
}
