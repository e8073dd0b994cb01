import type { Mistake } from "../../dealing/announcements.js";
import { coupWithHeld, withRoomForHeld } from "../../dealing/held.js";
import { awaitsTurning, realCoup } from "../../dealing/layout.js";
import { mistakeOf, visibleFaces } from "../../dealing/mistakes.js";
import { canCarryOver } from "../../dealing/procedure.js";
import { burnOwed, comingCoup, inMidCoup, isSpent, type Shoe } from "../../dealing/shoe.js";
import { mustChoose } from "../../rules/coup.js";
import { withFields } from "../../rules/with-fields.js";
import { holdersOf } from "../../wagers/bank.js";
import { seatOf } from "../../wagers/night.js";
import { adviceFor } from "../advice.js";
import type { Situation } from "../controls.js";
import { coupWithGap } from "../insertion.js";
import { sensorMistakeOf, sensorSituationOf } from "../sensor/status.js";
import type { Overlay, TableState } from "../state.js";
import type { CommonView, DealingView, ShoeEnding } from "../view.js";
import type { ActivityOf } from "./rules.js";

const OVERLAY_SITUATIONS: Readonly<Record<Overlay["type"], Situation>> = {
  "new-shoe-question": "asking",
  "shut-down-question": "offer",
  "decks-question": "offer",
  address: "address",
  menu: "menu",
  gap: "inserting",
};

export function dealingSituation(state: TableState, { overlay }: ActivityOf<"dealing">): Situation {
  const { dealing, notice } = state;
  const { shoe } = dealing;
  const { layout } = shoe;
  if (overlay) return OVERLAY_SITUATIONS[overlay.type];
  if (shoe.doubted.length > 0) return "impossible";
  const sensed = sensorSituationOf(state);
  if (sensed) return sensed;
  if (layout.judging) return "judging";
  if (layout.underdrawn) return "underdraw";
  if (inMidCoup(shoe)) {
    if (notice?.code === "check-cards") return "checking";
    if (awaitsTurning(shoe)) return "turning";
    return mustChoose(realCoup(shoe)) ? "choosing" : "dealing";
  }
  if (layout.extras.length > 0) return canCarryOver(shoe) ? "overdraw" : "last-overdraw";
  if (burnOwed(shoe) !== 0) return "burning";
  if (layout.stage === "held" && shoe.settings.confirm) return "confirm";
  if (isSpent(shoe)) return "shuffle";
  return layout.stage === "held" || layout.stage === "shown" ? "result" : "ready";
}

export function dealingView(
  state: TableState,
  { overlay }: ActivityOf<"dealing">,
  common: CommonView,
): DealingView {
  const { night, dealing, reported } = state;
  const shoe = withRoomForHeld(dealing.shoe);
  const hasGap = overlay?.type === "gap";
  const real = hasGap ? coupWithGap(shoe, overlay.at) : coupWithHeld(shoe);
  const coup = reported.blind ? common.coup : real;
  const hasCards = !hasGap && coup.hands.some((hand) => hand.cards.length > 0);
  const result = hasCards ? shoe.results.findLast(({ id }) => id === shoe.layout.resultId) : undefined;
  const choosingSeat = coup.next && mustChoose(coup) ? holdersOf(night, common.game)[coup.next] : undefined;
  const owed = burnOwed(shoe);
  return withFields(common, {
    activity: "dealing",
    coup,
    coupNumber: shoe === dealing.shoe ? common.coupNumber : shoe.layout.number,
    result: result ?? null,
    chooser: seatOf(night, choosingSeat ?? null)?.name ?? null,
    advice: hasCards ? adviceFor(state, []) : [],
    burn: owed === 0 ? null : { owed, last: shoe.burn.cards.at(-1)?.card ?? null },
    ending: endingOf(shoe),
    mistake: hasGap ? null : firstMistakeOf(state),
    setAside: shoe.layout.stage === "cleared" ? [] : visibleFaces(shoe, shoe.layout.setAside),
    overlay,
    blind: reported.blind,
  });
}

/** An impossible card is settled first, since the sensor's cards came after it. */
function firstMistakeOf(state: TableState): Mistake | null {
  const { shoe } = state.dealing;
  return shoe.doubted.length > 0 ? mistakeOf(shoe) : (sensorMistakeOf(state) ?? mistakeOf(shoe));
}

function endingOf(shoe: Shoe): ShoeEnding | null {
  if (isSpent(shoe)) return "shuffle";
  if (!shoe.cut) return null;
  return comingCoup(shoe) < shoe.cut.lastCoup ? "one-more" : "last";
}
