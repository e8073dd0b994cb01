import type { Command, Repair } from "../../core/dealing/commands.js";
import { isSettled } from "../../core/dealing/deal.js";
import { feltOf } from "../../core/dealing/layout.js";
import { lastPlaceToInsert, repair } from "../../core/dealing/repairs.js";
import type { Shoe } from "../../core/dealing/shoe.js";
import { placesBehind } from "../../core/dealing/shown.js";
import { isCountQuestion } from "../../core/table/dealer/count-question.js";
import type { TableSetup } from "../../core/table/setup.js";
import { type TableState, takesRanks } from "../../core/table/state.js";
import type { View } from "../../core/table/view/view.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { menuLabels } from "../../present/lcd/overlay-rows.js";

/** What the dealer's page needs in order to show only the controls that can act. */
export function screenPart(state: TableState, view: View, { sensorWindowMs }: TableSetup, phrases: Phrases) {
  const { dealing, online } = state;
  const isDealing = view.activity === "dealing";
  const hasOverlay = isDealing
    ? view.overlay !== null && !isCountQuestion(view.situation)
    : view.situation === "menu";
  const canRepair = (kind: Repair): boolean => repair(dealing.shoe, kind).shoe !== dealing.shoe;
  const commands: Command[] = view.activity === "lesson" ? ["redo"] : [];
  if (isDealing) {
    commands.push(...(["void", "redo", "burn"] as const).filter(canRepair), "new");
    if (view.ending === null) commands.push("cut");
    if (view.result) commands.push("ok");
  }
  const isStruckByVoid = repair(dealing.shoe, "void").shoe.layout.resultId === null;
  const result = dealing.shoe.results.find(({ id }) => id === dealing.shoe.layout.resultId);
  const sensor: "on" | "off" = state.sensor.switchedOff ? "off" : "on";
  return {
    situation: view.situation,
    hints: view.hints,
    commands,
    /** The coup whose result VOID or REDO would cancel. It need not be on display any more. */
    coupToStrike: isDealing && isStruckByVoid && result ? result.coup : null,
    canUndo: !isDealing || view.mistake?.code === "unsure-card" || hasOverlay || canRepair("undo"),
    /** The last place in the deal at which a missed card can go in. 0 if there is none. */
    lastPlace:
      isDealing && !hasOverlay && !isCountQuestion(view.situation) ? lastPlaceToInsert(dealing.shoe) : 0,
    /** A lesson and a menu have no other display. */
    isLcdNeeded: hasOverlay || view.activity === "lesson",
    menu: menuLabels(view, phrases) ?? null,
    hasSuits: !takesRanks(state),
    hasMistake: view.mistake !== null,
    /** The card that the camera asks about. */
    unsure: view.mistake?.code === "unsure-card" ? view.mistake.sighted : null,
    hasPanel: online.panel !== undefined,
    sensor: sensorWindowMs === null ? null : sensor,
  };
}

/** The places in the deal, counted from 1, whose cards have left the shoe and are not yet read. */
export function unreadPlaces(shoe: Shoe): number[] {
  const dealt = feltOf(shoe).inHands.length;
  return placesBehind(shoe).flatMap((entry, index) => (isSettled(entry) ? [] : [dealt + index + 1]));
}
