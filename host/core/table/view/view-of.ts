import { firstCoup } from "../../dealing/layout.js";
import { cardsLeft, comingCoup, isSpent } from "../../dealing/shoe.js";
import { present, seatOf, takesBets } from "../../wagers/night.js";
import { mayBet } from "../../wagers/rounds/limits.js";
import type { Night } from "../../wagers/schema.js";
import { rulesFor } from "../activities/all.js";
import { hintsFor } from "../dealer/controls.js";
import { sensorTroubleOf } from "../sources/sensor.js";
import type { TableState } from "../state.js";
import type { Betting, Trouble, View } from "./view.js";

export function viewOf(state: TableState): View {
  const { activity, dealing } = state;
  const { shoe } = dealing;
  const rules = rulesFor(activity);
  const isBetweenCoups = shoe.layout.stage === "cleared" && !isSpent(shoe);
  const situation = rules.situation(state, activity);
  const { hands, next } = firstCoup(shoe.settings);
  return rules.view(state, activity, {
    situation,
    hints: hintsFor(situation),
    shoe: shoe.number,
    coupNumber: isBetweenCoups ? comingCoup(shoe) : shoe.layout.number,
    cardsLeft: shoe.settings.followsShoe ? null : cardsLeft(shoe),
    game: shoe.settings.game,
    coup: { hands, next },
    betting: takesBets(state.night) ? bettingOf(state.night) : null,
    mistake: null,
    pickedCount: state.pickedCount,
    notice: state.notice,
    troubles: troublesOf(state),
    pagesUrl: state.pagesUrl,
    hotspot: state.hotspot,
  });
}

function bettingOf(night: Night): Betting {
  const { bank, bets, closed } = night.round;
  return {
    open: !closed,
    bettors: new Set(bets.map((bet) => bet.seat)).size,
    guests: present(night).filter((seat) => seat.id !== bank?.seat && mayBet(night, seat)).length,
    bank: bank && { ...bank, name: seatOf(night, bank.seat)?.name ?? "" },
  };
}

function troublesOf(state: TableState): Trouble[] {
  const { online, logging } = state;
  const troubles: Trouble[] = [];
  if (online.reader === false && state.camera?.isWitness !== false) troubles.push("reader-offline");
  if (state.camera?.cards === null) troubles.push("camera-blind");
  if (!logging) troubles.push("not-logging");
  if (online.panel === false) troubles.push("panel-offline");
  const sensor = sensorTroubleOf(state);
  return sensor ? [...troubles, sensor] : troubles;
}
