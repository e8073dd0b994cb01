import { isInDoubt } from "../../dealing/deal.js";
import { awaitsTurning, feltOf, realCoup } from "../../dealing/layout.js";
import { mistakeOf, visibleFaces } from "../../dealing/mistakes.js";
import { burnOwed, comingCoup, inMidCoup, isSpent, type Shoe } from "../../dealing/shoe.js";
import { shownCoup } from "../../dealing/shown.js";
import { mustChoose } from "../../rules/coup.js";
import { withFields } from "../../rules/with-fields.js";
import { holdersOf } from "../../wagers/bank.js";
import { seatOf } from "../../wagers/night.js";
import { adviceFor } from "../advice.js";
import { isBlind } from "../casino-shoe.js";
import { hintsFor, type Situation } from "../controls.js";
import { coupWithGap } from "../insertion.js";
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

export function dealingSituation(
  { dealing: { shoe } }: TableState,
  { overlay }: ActivityOf<"dealing">,
): Situation {
  const { layout, settings } = shoe;
  const { extras, waiting } = feltOf(shoe);
  if (overlay) return OVERLAY_SITUATIONS[overlay.type];
  if (!settings.followsShoe && waiting.some(isInDoubt)) return "doubt";
  if (layout.showdown === "irregular") return "judging";
  if (inMidCoup(shoe)) {
    if (awaitsTurning(shoe)) return "turning";
    return mustChoose(realCoup(shoe)) ? "choosing" : "dealing";
  }
  if (extras.length > 0 && !settings.followsShoe) return "overdraw";
  if (burnOwed(shoe) !== 0) return "burning";
  if (isSpent(shoe) && !awaitsOk(shoe)) return "shuffle";
  return layout.stage === "held" || layout.stage === "shown" ? "result" : "ready";
}

function awaitsOk({ layout, settings }: Shoe): boolean {
  return layout.stage === "held" && settings.confirm;
}

export function dealingView(
  state: TableState,
  { overlay }: ActivityOf<"dealing">,
  common: CommonView,
): DealingView {
  const { night, dealing } = state;
  const { shoe } = dealing;
  const hasGap = overlay?.type === "gap";
  const blind = isBlind(shoe);
  const real = hasGap ? coupWithGap(shoe, overlay.at) : shownCoup(shoe);
  const coup = blind ? common.coup : real;
  const mistake = hasGap ? null : mistakeOf(shoe);
  const aside = shoe.layout.deal.filter(({ ruling, card }) => ruling === "aside" && card);
  const hasCards = !hasGap && coup.hands.some((hand) => hand.cards.length > 0);
  const result = hasCards ? shoe.results.findLast(({ id }) => id === shoe.layout.resultId) : undefined;
  const choosingSeat = coup.next && mustChoose(coup) ? holdersOf(night, common.game)[coup.next] : undefined;
  const owed = burnOwed(shoe);
  return withFields(common, {
    activity: "dealing",
    coup,
    hints: common.situation === "result" && !awaitsOk(shoe) ? [] : hintsFor(common.situation, mistake),
    result: result ?? null,
    chooser: seatOf(night, choosingSeat ?? null)?.name ?? null,
    advice: hasCards ? adviceFor(state, []) : [],
    burn: owed === 0 ? null : { owed, last: shoe.burn.cards.at(-1)?.card ?? null },
    ending: endingOf(shoe),
    mistake,
    setAside: shoe.layout.stage === "cleared" ? [] : visibleFaces(shoe, aside),
    overlay,
    blind,
  });
}

function endingOf(shoe: Shoe): ShoeEnding | null {
  if (isSpent(shoe)) return "shuffle";
  if (!shoe.cut) return null;
  return comingCoup(shoe) < shoe.cut.lastCoup ? "one-more" : "last";
}
