import { type Announcement, type Closing, type Opening, RULES_VERSION } from "./announcements.js";
import { type Command, type Drawn, type Move, NOTHING_HELD, type Settings } from "./moves.js";
import { applyMove } from "./procedure.js";
import { inMidCoup, isSpent, openShoe, type Shoe } from "./shoe.js";
import { MOST_DOUBTED } from "./take-card.js";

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

export type DealerInput = Move | { readonly type: "command"; readonly command: Command };

export function freshDealing(settings: Settings, shoe = 1, firstResult = 1): Dealing {
  const opening = { shoe, rules: RULES_VERSION, firstResult, settings };
  return { settings, shoe: openShoe(opening), pendingOpening: opening };
}

export function applyDealerInput(dealing: Dealing, input: DealerInput): DealingStep {
  const { shoe } = dealing;
  if (input.type === "card" && beginsNewShoe(shoe, input)) {
    const aside: Move[] = shoe.doubted.length > 0 ? [{ type: "set-aside", cards: shoe.doubted }] : [];
    return changeShoe(dealing, "finished", [input, ...aside]);
  }
  if (input.type !== "command") return applyToShoe(dealing, input);
  const { command } = input;
  // A shoe that is over cannot take a card, so to accept one is to say that it has been shuffled.
  const acceptsIntoNewShoe = command === "ok" && shoe.doubted.length > 0 && awaitsShuffle(shoe);
  if (command === "new" || acceptsIntoNewShoe) return applyNew(dealing);
  return applyToShoe(dealing, { type: "command", command });
}

export function needsNewShoe(old: Settings, settings: Settings): boolean {
  return (["game", "decks", "followsShoe", "reshuffle", "suits"] as const).some(
    (key) => old[key] !== settings[key],
  );
}

export function changeSettings(dealing: Dealing, settings: Settings): DealingStep {
  const { shoe, pendingOpening } = dealing;
  if (pendingOpening)
    return { dealing: freshDealing(settings, shoe.number, shoe.nextResultId), announced: [] };
  if (needsNewShoe(shoe.settings, settings))
    return changeShoe({ ...dealing, settings }, "settings-changed", []);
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
  return isSpent(shoe) && shoe.layout.stage !== "held";
}

/** Once the shoe is over, any card begins the next one. But a card of the last coup alerts until that is swept. */
function beginsNewShoe(shoe: Shoe, { tag }: Drawn): boolean {
  if (!awaitsShuffle(shoe)) return false;
  const { layout, settings } = shoe;
  // With no hold the table has no sense of time, and so cannot know when the coup is swept.
  const isLying = layout.stage === "shown" && settings.holdSeconds > 0 && settings.reshuffle === "announced";
  return !(
    isLying &&
    tag !== undefined &&
    [...layout.cards, ...layout.extras].some((drawn) => drawn.tag === tag)
  );
}

/** NEW. After an impossible card it means that this coup came from a fresh shoe, so its cards go along. */
function applyNew(dealing: Dealing): DealingStep {
  const { shoe } = dealing;
  if (dealing.pendingOpening) return { dealing, announced: [] };
  const reason = isSpent(shoe) ? "finished" : "dealer";
  // Cards that lie in the hands were not burned, and it is too late to burn now.
  const burn = inMidCoup(shoe) ? "none" : dealing.settings.burn;
  if (isOrderUnknown(shoe)) {
    // This move changes nothing. It has the new shoe stored, so that a restart does not ask for a burn.
    const { dealing: fresh, announced } = changeShoe(
      dealing,
      reason,
      [{ type: "held", ...NOTHING_HELD }],
      burn,
    );
    return { dealing: fresh, announced: [...announced, { type: "pass-again" }] };
  }
  if (shoe.doubted.length === 0) return changeShoe(dealing, reason, []);
  const cards = [...(inMidCoup(shoe) ? shoe.layout.cards : []), ...shoe.doubted];
  return changeShoe(
    dealing,
    reason,
    cards.map((drawn) => ({ type: "card", ...drawn })),
    burn,
  );
}

/** Whether any card that was read since the last result lies outside the hands, and may belong in them. */
function isOrderUnknown({ layout, doubted }: Shoe): boolean {
  const isOfThisCoup = layout.stage === "open" || doubted.length === MOST_DOUBTED;
  return (layout.setAside.length > 0 && isOfThisCoup) || (doubted.length > 0 && layout.extras.length > 0);
}

function changeShoe(
  { settings, shoe }: Dealing,
  reason: Closing,
  firstMoves: readonly Move[],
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
