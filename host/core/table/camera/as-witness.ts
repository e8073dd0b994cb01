// The camera as a reader's witness: it counts the felt for the dealer, if every card lies where the table has it.

import { awaitsCount, cardsOnFelt, isFinished } from "../../dealing/check.js";
import { countCommand, MOST_COUNT } from "../../dealing/commands.js";
import { drawnOf } from "../../dealing/deal.js";
import { feltOf } from "../../dealing/layout.js";
import { inMidCoup } from "../../dealing/shoe.js";
import type { Waits } from "../activities/rules.js";
import { applyDeal } from "../apply-deal.js";
import { andThen, noEvents, type Step, type TableState } from "../state.js";
import { dealFromFelt, openCoup, spendFinishedCoup } from "./as-reader.js";
import { cameraOf, changeCamera, isCountedByCamera, onFelt, withDoubt } from "./changes.js";
import { cardsOfHands, compare, doubtAbout } from "./sighting.js";

/** How long the last card may take from the shoe to its place. */
const LAYING_SECONDS = 4;

export function witnessWaits(state: TableState): Waits {
  const { shoe } = state.dealing;
  const isWaiting =
    isCountedByCamera(state) && isFinished(shoe) && state.camera?.overdue !== shoe.layout.deal;
  return { felt: isWaiting ? { seconds: LAYING_SECONDS, subject: shoe.layout.deal } : null };
}

export function checkFelt(state: TableState): Step {
  const { shoe } = state.dealing;
  const { layout } = shoe;
  const { live, hasSpent } = onFelt(state);
  const { extras, waiting } = feltOf(shoe);
  // The reader's own questions come first, since their answers change the hands.
  const isUnswept = layout.stage !== "open" && hasSpent;
  if (isUnswept || waiting.length > 0 || layout.deal.some(({ left }) => left === "counted"))
    return withDoubt(state, null);

  const { fresh: unexpected, missing } = compare(cardsOfHands(openCoup(state)), live);
  const { fresh } = compare(extras.map(drawnOf), unexpected);
  const stranger = fresh.find(({ card }) => card !== null && card !== "back");
  if (stranger) return withDoubt(state, doubtAbout("felt-differs", stranger, takeFelt(state) !== undefined));
  if (!awaitsCount(shoe) || !isCountedByCamera(state)) return withDoubt(state, null);

  const [gone] = missing;
  if (!gone && fresh.length === 0) {
    const command = countCommand(Math.min(MOST_COUNT, cardsOnFelt(layout.deal)));
    const counted = applyDeal(changeCamera(state, { doubt: null }), { type: "command", command });
    return { ...counted, state: spendFinishedCoup(counted.state, true) };
  }
  if (cameraOf(state).overdue !== layout.deal) return withDoubt(state, null);
  const [unsure] = fresh;
  if (unsure) return withDoubt(state, doubtAbout("unsure-card", unsure));
  return withDoubt(state, gone ? { code: "card-gone", ...gone, sighted: null, canAccept: true } : null);
}

/** The coup dealt again from what lies on the felt. Undefined unless the rules could have dealt it so. */
export function takeFelt(state: TableState): Step | undefined {
  const { shoe } = state.dealing;
  // A guest's choice, or a card that is face down, cannot be seen on the felt.
  if (shoe.settings.faceDown || shoe.layout.choices.length > 0) return undefined;
  const cleared = inMidCoup(shoe) ? applyDeal(state, { type: "command", command: "redo" }) : noEvents(state);
  const taken = andThen(cleared, dealFromFelt);
  const { live } = onFelt(taken.state);
  const isWhole =
    !cameraOf(taken.state).doubt && compare(cardsOfHands(openCoup(taken.state)), live).fresh.length === 0;
  return isWhole ? taken : undefined;
}
