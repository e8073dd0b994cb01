import type { TypedAction, TypedDealerAction } from "../../../../core/wagers/requests.js";
import { askAsDealer } from "../connection.js";

// The dealer's requests to the night. Each resolves to undefined if the table refused.

export function askNight(action: TypedDealerAction): Promise<unknown> {
  return askAsDealer({ type: "night", action });
}

export function actFor(seat: number, action: TypedAction): Promise<unknown> {
  return askAsDealer({ type: "act", seat, action });
}
