import type { Announcement } from "../dealing/announcements.js";
import { changeSettings, type DealerInput, deal } from "../dealing/dealing.js";
import { shownCoup } from "../dealing/layout.js";
import { looseCards } from "../dealing/mistakes.js";
import type { Settings } from "../dealing/moves.js";
import { burnOwed, type Shoe } from "../dealing/shoe.js";
import type { TableKeys } from "./inputs.js";
import type { Notice } from "./notices.js";
import { notify, type Step, type TableEvent, type TableState } from "./state.js";

/** Hands a card or a command to dealing, and says what came of it. */
export function forward(before: TableState, input: DealerInput): Step {
  const { dealing, announced } = deal(before.dealing, input);
  const repeatRead = input.type === "card" && dealing === before.dealing && announced.length === 0;
  if (repeatRead) return { state: before, events: [] };

  const state = { ...before, dealing, overlay: null, notice: null };
  const events = announced.flatMap((each): TableEvent[] =>
    each.type === "dealt" || each.type === "chosen"
      ? [each, { type: "prompt", coup: each.coup, burn: 0 }]
      : [each],
  );
  if (needsPrompt(before.dealing.shoe, dealing.shoe, announced)) events.push(promptFor(dealing.shoe));
  const notice = confirmation(input, before.dealing.shoe, announced);
  return notice ? notify(state, notice, events) : { state, events };
}

/** Whether the hands or the burn changed by some other way than a card. */
function needsPrompt(before: Shoe, after: Shoe, announced: readonly Announcement[]): boolean {
  if (announced.some((each) => each.type === "dealt" || each.type === "chosen")) return false;
  if (announced.some((each) => ["repaired", "nothing-to-repair", "closed", "turned"].includes(each.type)))
    return true;
  return before.layout.stage !== after.layout.stage || before.burn.unseen !== after.burn.unseen;
}

function confirmation(input: DealerInput, before: Shoe, announced: readonly Announcement[]): Notice | null {
  if (input.type === "command" && input.command === "new") return { code: "new-shoe" };
  for (const each of announced) {
    if (each.type === "closed") return { code: "new-shoe" };
    // A brisk dealer's first card of this coup may have come within the hold.
    if (each.type === "dealt" && input.type === "card" && before.layout.extras.length > 0) {
      return { code: "extras-burned", cards: looseCards(before, before.layout.extras) };
    }
    if (each.type === "repaired") return { code: "repaired", repair: each.repair, card: each.card };
    if (each.type === "nothing-to-repair" || each.type === "no-choice") return { code: each.type };
    if (each.type === "move" && each.move.type === "amend") return { code: "amended" };
    if (each.type === "cut") return { code: "cut-card" };
  }
  return null;
}

export function promptFor(shoe: Shoe): TableEvent {
  return { type: "prompt", coup: shownCoup(shoe), burn: burnOwed(shoe) };
}

export function withSettings(state: TableState, settings: Settings, keys: TableKeys, notice: Notice): Step {
  const { dealing, announced } = changeSettings(state.dealing, settings);
  return notify({ ...state, dealing, overlay: null, given: { ...state.given, ...keys } }, notice, [
    ...announced,
    { type: "keys", keys },
    promptFor(dealing.shoe),
  ]);
}
