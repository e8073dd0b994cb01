import { isBehind } from "../../dealing/deal.js";
import { feltOf } from "../../dealing/layout.js";
import type { Dispute } from "../../dealing/schema.js";
import { hasCoupBegun, type Shoe } from "../../dealing/shoe.js";
import type { Card } from "../../rules/card.js";
import { winnerOf } from "../../rules/coup.js";
import { finishOf } from "../../rules/finish.js";
import { applyCommand, applyDeal } from "../apply-deal.js";
import { andThen, noEvents, notify, type Step, type TableState, thenNotify } from "../state.js";
import type { ShoeHand, ShoeReport, ShoeResult } from "./shoe-report.js";

// A casino shoe as a source of evidence. It runs the procedure itself, and says where each card lies and who won.

const OVERDRAW_ERROR = 2;

export function followShoe(state: TableState, report: ShoeReport): Step {
  const { notice, dealing } = state;
  const isOpen = awaitsShoesResult(dealing.shoe);
  switch (report.kind) {
    case "card": {
      // A first card while a coup is open means that we missed that coup's result.
      const opens = !isOpen || (report.hand === "player" && report.index === 0 && !report.late);
      return andThen(opens ? leaveCoup(state) : noEvents(state), (now) => takeCard(now, report));
    }
    case "result":
      return isOpen ? compareResults(state, report) : noEvents(state);
    case "forced-end":
      return isOpen ? applyCommand(state, "void") : noEvents(state);
    case "power-up":
      // Some houses switch the shoe off and on to change the cards.
      if (state.isCutReported && !isOpen) return changeShoe(state);
      return isOpen ? leaveCoup(state) : noEvents(state);
    case "burn":
      return changeShoe(state);
    case "cut":
      return notify({ ...state, isCutReported: true }, { code: "cut-card" });
    case "error":
      if (report.number === OVERDRAW_ERROR) return notify(state, { code: "overdraw" });
      return notify(state, { code: "shoe-error", number: report.number });
    case "error-cleared":
      if (notice?.code !== "overdraw" && notice?.code !== "shoe-error") return noEvents(state);
      return noEvents({ ...state, notice: null });
  }
}

/** Whether the shoe has dealt a card that we lack or did not expect, so that we must not prompt. */
export function isBlind(shoe: Shoe): boolean {
  if (!shoe.settings.followsShoe || shoe.layout.stage !== "open") return false;
  const { coup, extras } = feltOf(shoe);
  return coup.next !== null && (extras.length > 0 || isBehind(shoe.layout.deal));
}

function awaitsShoesResult(shoe: Shoe): boolean {
  const { stage, witness } = shoe.layout;
  return witness === null && (stage === "shown" || (stage === "open" && hasCoupBegun(shoe)));
}

/** The shoe has gone on. A coup that has no result by now will get none. */
function leaveCoup(state: TableState): Step {
  const { shoe } = state.dealing;
  if (shoe.layout.stage !== "open") return applyDeal(state, { type: "swept" });
  if (!hasCoupBegun(shoe)) return noEvents(state);
  return thenNotify(applyCommand(state, "void"), { code: "not-checked" });
}

function changeShoe(state: TableState): Step {
  return andThen(leaveCoup({ ...state, isCutReported: false }), (now) => applyCommand(now, "new"));
}

function takeCard(state: TableState, { hand, index, card }: Extract<ShoeReport, { kind: "card" }>): Step {
  const { state: next, events } = applyDeal(state, { type: "laid", hand, index, card });
  const blind = isBlind(next.dealing.shoe);
  const told = events.filter(({ type }) => !blind || type !== "prompt");
  // The fault of the coup before must outlast this coup's cards.
  const keepsNotice = state.notice?.code === "not-checked" || (blind && isBlind(state.dealing.shoe));
  if (keepsNotice) return { state: { ...next, notice: state.notice }, events: told };
  return blind
    ? notify(next, { code: card ? "card-missed" : "values-withheld" }, told)
    : { state: next, events };
}

function compareResults(state: TableState, { winner, playerPair, bankerPair }: ShoeResult): Step {
  const { shoe } = state.dealing;
  const { coup, inHands, extras, waiting } = feltOf(shoe);
  const [player = [], banker = []] = coup.hands.map(({ cards }) => cards);
  const finish = finishOf(player, banker);
  const ourWinner = winnerOf(coup);
  const agrees =
    ourWinner === winner &&
    finish.player.pair === playerPair &&
    finish.banker.pair === bankerPair &&
    extras.length + waiting.length === 0;
  if (agrees) return applyDeal({ ...state, notice: null }, { type: "agreed" });

  const reported = (name: ShoeHand): (Card | null)[] =>
    [...inHands, ...extras, ...waiting].filter(({ hand }) => hand === name).map(({ card }) => card);
  const hands = { player: reported("player"), banker: reported("banker") };
  const dispute: Dispute = {
    ours: ourWinner && { id: shoe.layout.resultId, winner: ourWinner },
    shoe: { winner, playerPair, bankerPair, hands },
  };
  const stored = applyDeal(state, { type: "dispute", ...dispute });
  const step = ourWinner ? stored : andThen(stored, (now) => applyCommand(now, "void"));
  return thenNotify(step, { code: "result-differs", dispute });
}
