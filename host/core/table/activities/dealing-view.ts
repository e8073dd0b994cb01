import { awaitsCount, awaitsOk, awaitsWitness, isFinished, needsCount } from "../../dealing/check.js";
import { awaitsTurning, feltOf, realCoup } from "../../dealing/layout.js";
import { mistakeOf, visibleFaces } from "../../dealing/mistakes.js";
import { burnOwed, comingCoup, inMidCoup, isSpent, type Shoe } from "../../dealing/shoe.js";
import { shownCoup } from "../../dealing/shown.js";
import { mustChoose } from "../../rules/coup.js";
import { seatOf } from "../../wagers/night.js";
import { holdersOf } from "../../wagers/rounds/bank.js";
import { asksCount, isCountedByCamera } from "../camera/changes.js";
import { coupOnFelt } from "../camera/shown.js";
import { type Hints, hintsFor, type Situation } from "../dealer/controls.js";
import { countSituation } from "../dealer/count-question.js";
import { coupWithGap } from "../dealer/insertion.js";
import { isBlind } from "../sources/casino-shoe.js";
import { type Overlay, overlayOf, type TableState } from "../state.js";
import { adviceFor } from "../view/advice.js";
import type { CommonView, DealingView, ShoeEnding } from "../view/view.js";
import type { ActivityOf } from "./rules.js";

const OVERLAY_SITUATIONS: Readonly<Record<Exclude<Overlay["type"], "count">, Situation>> = {
  "new-shoe-question": "asking",
  "shut-down-question": "offer",
  "decks-question": "offer",
  address: "address",
  menu: "menu",
  gap: "inserting",
};

export function dealingSituation(state: TableState): Situation {
  const overlay = overlayOf(state);
  const { shoe } = state.dealing;
  const { layout, settings } = shoe;
  const { extras } = feltOf(shoe);
  if (overlay && overlay.type !== "count") return OVERLAY_SITUATIONS[overlay.type];
  if (state.camera?.doubt && state.camera.doubt.code !== "extra-card") return "doubt";
  if (overlay || (asksCount(state) && !awaitsWitness(shoe))) return countSituation(state, settings.game);
  const mistake = mistakeOf(shoe);
  if (mistake && ("waiting" in mistake || mistake.code === "count-differs")) return "doubt";
  const isDisputed = layout.stage === "open" && layout.witness === "differs";
  if (layout.showdown === "irregular" || mistake?.code === "misdealt" || isDisputed) return "judging";
  if (inMidCoup(shoe)) {
    if (awaitsTurning(shoe)) return "turning";
    return mustChoose(realCoup(shoe)) ? "choosing" : "dealing";
  }
  if (extras.length > 0 && !settings.followsShoe) return "overdraw";
  if (burnOwed(shoe) !== 0) return "burning";
  if (isSpent(shoe) && !awaitsOk(shoe)) return "shuffle";
  return layout.stage === "held" || layout.stage === "shown" ? "result" : "ready";
}

function hintsOf(state: TableState, situation: Situation, mistake: DealingView["mistake"]): Hints {
  const { shoe } = state.dealing;
  if (situation === "result" && !awaitsOk(shoe)) return [];
  if (situation === "dealing" && mayCount(shoe) && !isCountedByCamera(state)) return [["ok", "count"]];
  return hintsFor(situation, mistake);
}

/** A dealer may have finished while the table still waits for a card. */
export function mayCount(shoe: Shoe): boolean {
  return inMidCoup(shoe) && !isFinished(shoe) && needsCount(shoe.layout.deal, shoe.settings.check);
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
  const real = hasGap ? coupWithGap(shoe, overlay.at) : coupOnFelt(shownCoup(shoe), state.camera);
  const coup = blind ? common.coup : real;
  // Under these overlays the buttons mean other things than the mistake's advice says.
  const mistake = hasGap || overlay?.type === "count" ? null : (state.camera?.doubt ?? mistakeOf(shoe));
  const aside = shoe.layout.deal.filter(({ ruling, card }) => ruling === "aside" && card);
  const hasCards = !hasGap && coup.hands.some((hand) => hand.cards.length > 0);
  const result = hasCards ? shoe.results.findLast(({ id }) => id === shoe.layout.resultId) : undefined;
  const choosingSeat = coup.next && mustChoose(coup) ? holdersOf(night, common.game)[coup.next] : undefined;
  const owed = burnOwed(shoe);
  return {
    ...common,
    activity: "dealing",
    coup,
    hints: hintsOf(state, common.situation, mistake),
    isUnchecked:
      awaitsCount(shoe) || (isFinished(shoe) && (shoe.settings.followsShoe || !awaitsWitness(shoe))),
    result: result ?? null,
    chooser: seatOf(night, choosingSeat ?? null)?.name ?? null,
    advice: hasCards ? adviceFor(state, []) : [],
    burn: owed === 0 ? null : { owed, last: shoe.burn.cards.at(-1)?.card ?? null },
    ending: endingOf(shoe),
    mistake,
    setAside: shoe.layout.stage === "cleared" ? [] : visibleFaces(shoe, aside),
    overlay,
    blind,
    hasBacks: Boolean(state.camera?.backs.length),
  };
}

function endingOf(shoe: Shoe): ShoeEnding | null {
  if (isSpent(shoe)) return "shuffle";
  if (!shoe.cut) return null;
  return comingCoup(shoe) < shoe.cut.lastCoup ? "one-more" : "last";
}
