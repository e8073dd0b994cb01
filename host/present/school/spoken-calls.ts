import type { PublicEvent } from "../../core/table/events.js";
import type { DealingView, View } from "../../core/table/view/view.js";
import type { Phrases } from "../i18n/languages.js";
import { type Call, callsAfterCard, callsAfterChoice, callsOfResult, wordsOfCall } from "./calls.js";

/** The dealer's calls for one step. A lesson has none, because each call would be the trainee's answer. */
export function speakCalls(
  view: View,
  events: readonly PublicEvent[],
  phrases: Phrases,
  before: View | undefined,
): string | null {
  if (view.activity !== "dealing" || view.blind) return null;
  const calls = [...callsOfCoup(view, events), ...callsOfBetting(view, before)];
  if (calls.length > 0) return calls.map((call) => wordsOfCall(call, phrases)).join(" ");
  return events.some(({ type }) => OUTDATES_A_CALL.includes(type)) ? "" : null;
}

/** After one of these, what is still being said is about cards that no longer lie so. */
const OUTDATES_A_CALL: readonly PublicEvent["type"][] = ["dealt", "repaired", "retracted", "mistake"];

function callsOfCoup({ coup, result, mistake }: DealingView, events: readonly PublicEvent[]): Call[] {
  const has = (type: PublicEvent["type"]): boolean => events.some((event) => event.type === type);
  const isNewResult = events.some((event) => event.type === "result" && event.id === result?.id);
  if (result && isNewResult) {
    const lastWords =
      has("dealt") && coup.hands.every(({ action }) => action !== "natural") ? callsAfterCard(coup) : [];
    // The result has the totals, so they are not said twice.
    return [...lastWords.filter(({ type }) => type === "stand"), ...callsOfResult(result)];
  }
  if (mistake) return [];
  if (has("dealt") || has("turned")) return callsAfterCard(coup);
  return has("chosen") ? callsAfterChoice(coup) : [];
}

function callsOfBetting({ betting }: DealingView, before: View | undefined): Call[] {
  if (!before || !betting || betting.open === (before.betting?.open ?? false)) return [];
  return [{ type: betting.open ? "place-bets" : "no-more-bets" }];
}
