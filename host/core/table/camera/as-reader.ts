// The camera as the table's reader: it deals each card that has come to lie where the rules want one.

import { drawnOf, isInDoubt } from "../../dealing/deal.js";
import type { DealingInput } from "../../dealing/dealing.js";
import { feltOf, firstCoup, realCoup } from "../../dealing/layout.js";
import { burnOwed, cardsOutIn, inMidCoup } from "../../dealing/shoe.js";
import type { Card } from "../../rules/card.js";
import type { Coup } from "../../rules/coup.js";
import { applyDeal } from "../apply-deal.js";
import { andThen, noEvents, type Step, type TableState } from "../state.js";
import { cameraOf, changeCamera, onFelt, spend, withDoubt } from "./changes.js";
import { cardsOfHands, compare, doubtAbout, nextOnFelt } from "./sighting.js";

/** The hands that cards on the felt can belong to. After a result there are none. */
export function openCoup({ dealing: { shoe } }: TableState): Coup {
  return shoe.layout.stage === "open" ? realCoup(shoe) : firstCoup(shoe.settings);
}

export function dealFromFelt(state: TableState): Step {
  const { shoe } = state.dealing;
  const { stage, deal } = shoe.layout;
  const { live, hasSpent } = onFelt(state);
  const coup = openCoup(state);
  const { fresh, missing } = compare(cardsOfHands(coup), live);
  const goOn = (input: DealingInput): Step => {
    const step = applyDeal(state, input);
    return step.state.dealing === state.dealing
      ? step
      : andThen(step, (now) => dealFromFelt(spendFinishedCoup(now, true)));
  };

  // The shoe asks about a card that has been dealt already. To take that card away is to say no.
  const impossible = deal.find(isInDoubt);
  if (impossible)
    return fresh.some(({ card }) => card === impossible.card || card === null) || !impossible.seen
      ? withDoubt(state, null)
      : goOn({ type: "command", command: "undo" });

  const isUnswept = hasSpent && !inMidCoup(shoe);
  if (isUnswept) return withDoubt(state, fresh[0] ? doubtAbout("extra-card", fresh[0]) : null);
  if (stage === "held") return goOn({ type: "command", command: "ok" });
  if (stage === "shown") return goOn({ type: "swept" });

  const next = nextOnFelt(coup, fresh, cameraOf(state).acceptedUpTo);
  const [gone] = missing;
  if (gone && !fresh.some(({ card }) => card === null))
    return withDoubt(state, { code: "card-gone", ...gone, sighted: null, canAccept: true });
  if (next && "code" in next) return withDoubt(state, next);
  const backs = fresh.filter(({ card }) => card === "back").map(({ hand }) => hand);
  if (!next) return noEvents(changeCamera(state, { doubt: null, backs }));
  // Burned cards never reach an area, so the first card that does ends the burn.
  if (burnOwed(shoe) !== 0) return goOn({ type: "command", command: "stand" });
  return goOn({ type: "card", card: next.card as Card, seen: true });
}

/**
 * The cards of a coup that is over must never be dealt again, even if the camera has lost sight of them meanwhile.
 * `isCertain` is false if a card that is like one of them may be the next coup's.
 */
export function spendFinishedCoup(state: TableState, isCertain: boolean): TableState {
  const { shoe } = state.dealing;
  const { lying, hasSpent } = onFelt(state);
  if (shoe.layout.stage === "open") {
    const voided = compare(inMidCoup(shoe) ? [] : cardsOutIn(shoe.layout.deal).map(drawnOf), lying).matched;
    return voided.length > 1 ? spend(state, voided) : state;
  }
  const { matched, missing } = compare(cardsOfHands(feltOf(shoe).coup), lying);
  const isThatCoup = missing.length === 0 || hasSpent || (isCertain && matched.length > 1);
  return isThatCoup ? spend(state, matched) : state;
}
