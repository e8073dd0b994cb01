import type { PublicEvent } from "../../core/table/events.js";
import type { DealingView, View } from "../../core/table/view/view.js";
import type { Phrases } from "../i18n/languages.js";
import { callsAfterCard, callsAfterChoice, callsOfResult, handsStillToCall, sayActions } from "./calls.js";

/** The dealer's calls for one step. A lesson has none, because each call would be the trainee's answer. */
export function speakCalls(
  view: View,
  events: readonly PublicEvent[],
  phrases: Phrases,
  before: View | undefined,
): string | null {
  if (view.activity !== "dealing" || view.blind) return null;
  const calls = [...callsOfCoup(view, events, phrases), ...callsOfBetting(view, before, phrases)];
  if (calls.length > 0) return calls.join(" ");
  return events.some(({ type }) => OUTDATES_A_CALL.includes(type)) ? "" : null;
}

/** After one of these, what is still being said is about cards that no longer lie so. */
const OUTDATES_A_CALL: readonly PublicEvent["type"][] = ["dealt", "repaired", "retracted", "mistake"];

function callsOfCoup(view: DealingView, events: readonly PublicEvent[], phrases: Phrases): string[] {
  const { coup, result, mistake } = view;
  const has = (type: PublicEvent["type"]): boolean => events.some((event) => event.type === type);
  const isNewResult = events.some((event) => event.type === "result" && event.id === result?.id);
  if (result && isNewResult) {
    const hasLastWords = has("dealt") && coup.hands.every(({ action }) => action !== "natural");
    // The result has the totals, so they are not said twice.
    const standing = hasLastWords ? handsStillToCall(coup).filter(({ action }) => action === "stand") : [];
    return [...sayActions(standing, phrases), ...callsOfResult(result, phrases)];
  }
  if (mistake) return [];
  if (has("dealt") || has("turned")) return callsAfterCard(coup, phrases);
  return has("chosen") ? callsAfterChoice(coup, phrases) : [];
}

function callsOfBetting({ betting }: DealingView, before: View | undefined, { calls }: Phrases): string[] {
  if (!before || !betting || betting.open === (before.betting?.open ?? false)) return [];
  return [calls[betting.open ? "place-bets" : "no-more-bets"]];
}
