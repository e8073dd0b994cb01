import type { Announcement } from "../dealing/announcements.js";
import { applyDealerInput, type DealerInput } from "../dealing/dealing.js";
import { coupWithHeld } from "../dealing/held.js";
import { visibleFaces } from "../dealing/mistakes.js";
import { burnOwed, type Shoe } from "../dealing/shoe.js";
import type { TableEvent } from "./events.js";
import type { Notice } from "./notices.js";
import { closeOverlay, notify, type Step, type TableState } from "./state.js";

/** Hands a card or a command to dealing, and adds the prompts and the notice that follow from it. */
export function applyDeal(before: TableState, input: DealerInput): Step {
  const { dealing, announced } = applyDealerInput(before.dealing, input);
  if (input.type === "set-aside" || input.type === "hold-over")
    return { state: { ...before, dealing }, events: announced };

  const state = { ...closeOverlay(before), dealing, notice: null };
  const events = announced.flatMap((each): TableEvent[] =>
    each.type === "dealt" || each.type === "chosen"
      ? [each, { type: "prompt", coup: each.coup, burn: 0 }]
      : [each],
  );
  if (needsPrompt(before.dealing.shoe, dealing.shoe, announced)) events.push(promptFor(dealing.shoe));
  const notice = noticeAbout(input, before.dealing.shoe, announced);
  return notice ? notify(state, notice, events) : { state, events };
}

/** Whether the hands or the burn changed in a way that has no prompt of its own. */
function needsPrompt(before: Shoe, after: Shoe, announced: readonly Announcement[]): boolean {
  if (announced.some((each) => each.type === "dealt" || each.type === "chosen")) return false;
  if (announced.some((each) => ["repaired", "nothing-to-repair", "closed", "turned"].includes(each.type)))
    return true;
  const hasOtherCards = before.layout.cards.length !== after.layout.cards.length;
  return (
    hasOtherCards || before.layout.stage !== after.layout.stage || before.burn.unseen !== after.burn.unseen
  );
}

function noticeAbout(input: DealerInput, before: Shoe, announced: readonly Announcement[]): Notice | null {
  if (announced.some(({ type }) => type === "pass-again")) return { code: "pass-again" };
  if (input.type === "insert") return { code: "inserted", at: input.at };
  if (input.type === "command" && input.command === "new") return { code: "new-shoe" };
  for (const each of announced) {
    if (each.type === "closed") return { code: "new-shoe" };
    // Say so: the burned card may have been this coup's first, drawn too soon.
    if (each.type === "dealt" && input.type === "card" && before.layout.extras.length > 0) {
      return { code: "extras-burned", cards: visibleFaces(before, before.layout.extras) };
    }
    if (each.type === "repaired") return { code: "repaired", repair: each.repair, card: each.card };
    if (each.type === "nothing-to-repair" || each.type === "no-choice") return { code: each.type };
    if (each.type === "move" && each.move.type === "amend") return { code: "amended" };
    if (each.type === "cut") return { code: "cut-card" };
  }
  return null;
}

export function promptFor(shoe: Shoe): TableEvent {
  return { type: "prompt", coup: coupWithHeld(shoe), burn: burnOwed(shoe) };
}
