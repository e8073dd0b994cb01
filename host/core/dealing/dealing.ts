import { type Announcement, type Closing, type Opening, RULES_VERSION } from "./announcements.js";
import type { Command, Drawn, Move, Settings } from "./moves.js";
import { applyMove } from "./procedure.js";
import { inMidCoup, isSpent, openShoe, type Shoe } from "./shoe.js";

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
  if (input.type === "command") {
    const { command } = input;
    return command === "new" ? applyNew(dealing) : applyToShoe(dealing, { type: "command", command });
  }
  if (input.type === "card" && beginsNewShoe(dealing.shoe, input))
    return changeShoe(dealing, "finished", [input]);
  return applyToShoe(dealing, input);
}

export function needsNewShoe(old: Settings, settings: Settings): boolean {
  return (["game", "decks", "followsShoe"] as const).some((key) => old[key] !== settings[key]);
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

/**
 * Once the shoe is over, any card begins the next one, unless it is a repeat read of the last coup.
 * With a hold, that coup's cards are repeats until it is swept. With no hold, only its last card is.
 */
function beginsNewShoe(shoe: Shoe, { tag }: Drawn): boolean {
  const { layout, settings } = shoe;
  if (!isSpent(shoe) || layout.stage === "held") return false;
  const lying = settings.holdSeconds > 0 ? [...layout.cards, ...layout.extras] : layout.cards.slice(-1);
  return !(layout.stage === "shown" && tag !== undefined && lying.some((drawn) => drawn.tag === tag));
}

function applyNew(dealing: Dealing): DealingStep {
  const { shoe } = dealing;
  if (dealing.pendingOpening) return { dealing, announced: [] };
  if (shoe.doubted.length === 0) return changeShoe(dealing, isSpent(shoe) ? "finished" : "dealer", []);
  if (!inMidCoup(shoe)) return changeShoe(dealing, "dealer", shoe.doubted);
  // These cards already lie in the hands, so it is too late to burn.
  return changeShoe(dealing, "dealer", [...shoe.layout.cards, ...shoe.doubted], "none");
}

function changeShoe(
  { settings, shoe }: Dealing,
  reason: Closing,
  carried: readonly Drawn[],
  burn: Settings["burn"] = settings.burn,
): DealingStep {
  let dealing = { ...freshDealing({ ...settings, burn }, shoe.number + 1, shoe.nextResultId), settings };
  const announced: Announcement[] = [{ type: "closed", reason }];
  for (const drawn of carried) {
    const next = applyToShoe(dealing, { ...drawn, type: "card" });
    dealing = next.dealing;
    announced.push(...next.announced);
  }
  return { dealing, announced };
}
