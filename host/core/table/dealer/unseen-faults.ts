// A fault about stored data stays on the dealer's page, through cards and restarts, until the dealer has seen it.

import type { DataFault } from "../data-fault.js";
import { notify, type Step, type TableState } from "../state.js";

const MOST_UNSEEN = 20;

export function raiseDataFault(state: TableState, fault: DataFault): Step {
  const others = state.unseenFaults.filter(
    ({ code, detail }) => code !== fault.code || detail?.en !== fault.detail?.en,
  );
  const kept = keepUnseen(state, [...others, fault].slice(-MOST_UNSEEN));
  return notify(kept.state, { code: fault.code }, kept.events, fault.detail);
}

/** `count` is how many the page showed, so that a fault which came since is not dismissed unseen. */
export function dismissDataFaults(state: TableState, count: number): Step {
  const isShown = state.unseenFaults.slice(0, count).some(({ code }) => code === state.notice?.code);
  return keepUnseen(isShown ? { ...state, notice: null } : state, state.unseenFaults.slice(count));
}

function keepUnseen(state: TableState, faults: readonly DataFault[]): Step {
  return { state: { ...state, unseenFaults: faults }, events: [{ type: "save-faults", faults }] };
}
