import { applyDealerInput } from "../dealing/dealing.js";
import { realCoup } from "../dealing/layout.js";
import type { Command, Dispute } from "../dealing/moves.js";
import { inMidCoup } from "../dealing/shoe.js";
import { type Card, rankOf } from "../rules/card.js";
import { type Coup, handOf, winnerOf } from "../rules/coup.js";
import { applyDeal } from "./apply-deal.js";
import { NOTHING_REPORTED, type ShoeHand, type ShoeReport } from "./shoe-report.js";
import { andThen, noEvents, notify, type Step, type TableState } from "./state.js";

// A casino shoe runs the procedure itself. The table deals the same cards after it, and checks its result.

const OVERDRAW_ERROR = 2;

export function followShoe(state: TableState, report: ShoeReport): Step {
  const { reported, notice } = state;
  switch (report.kind) {
    case "card": {
      // A first card while a coup is open means that we missed that coup's result.
      const opens = report.hand === "player" && report.index === 0 && !report.late && hasCards(state);
      return andThen(opens ? abandonCoup(state) : noEvents(state), (now) => takeCard(now, report));
    }
    case "result":
      return hasCards(state)
        ? andThen(compareResults(state, report), (now) => noEvents(endCoup(now)))
        : noEvents(state);
    case "forced-end":
      return reported.scored ? andThen(applyCommand(state, "void"), abandonCoup) : abandonCoup(state);
    case "power-up":
      // Some houses switch the shoe off and on to change the cards.
      return reported.cutSeen && !hasCards(state) ? changeShoe(state) : abandonCoup(state);
    case "burn":
      return changeShoe(state);
    case "cut":
      return notify({ ...state, reported: { ...reported, cutSeen: true } }, { code: "cut-card" });
    case "error":
      return notify(
        state,
        report.number === OVERDRAW_ERROR
          ? { code: "overdraw" }
          : { code: "shoe-error", number: report.number },
      );
    case "error-cleared":
      return noEvents(
        notice?.code === "overdraw" || notice?.code === "shoe-error" ? { ...state, notice: null } : state,
      );
  }
}

function hasCards({ reported: { hands }, dealing }: TableState): boolean {
  return hands.player.length + hands.banker.length > 0 || inMidCoup(dealing.shoe);
}

function applyCommand(state: TableState, command: Command): Step {
  return applyDeal(state, { type: "command", command });
}

function endCoup(state: TableState): TableState {
  return { ...state, reported: { ...NOTHING_REPORTED, cutSeen: state.reported.cutSeen } };
}

function abandonCoup(state: TableState): Step {
  return inMidCoup(state.dealing.shoe) ? applyCommand(endCoup(state), "void") : noEvents(endCoup(state));
}

function changeShoe(state: TableState): Step {
  return applyCommand({ ...state, reported: NOTHING_REPORTED }, "new");
}

function takeCard(state: TableState, { hand, index, card }: Extract<ShoeReport, { kind: "card" }>): Step {
  const old = state.reported.hands[hand];
  const cards = Array.from(
    { length: Math.max(old.length, index + 1) },
    (_, at) => (at === index ? card : null) ?? old[at] ?? null,
  );
  const hands = { ...state.reported.hands, [hand]: cards };

  let step = noEvents({ ...state, reported: { ...state.reported, hands } });
  for (let next = cardOwed(step.state); next; next = cardOwed(step.state)) {
    step = andThen(step, (now) => dealOne(now, next));
  }

  const ours = ourHands(step.state);
  const lacking = (["player", "banker"] as const).some((name) => hands[name].length > ours[name].length);
  const blind = lacking && !step.state.reported.scored;
  const now = { ...step.state, reported: { ...step.state.reported, blind } };
  if (!blind || state.reported.blind) return { state: now, events: step.events };
  return notify(now, { code: card ? "card-missed" : "values-withheld" }, step.events);
}

function dealOne(state: TableState, card: Card): Step {
  const step = applyDeal(state, { type: "card", card });
  const scored = !inMidCoup(step.state.dealing.shoe);
  return { ...step, state: { ...step.state, reported: { ...step.state.reported, scored } } };
}

/** Our coup, unless the one on display is from before the shoe's. */
function ourCoup({ dealing: { shoe }, reported }: TableState): Coup | undefined {
  return inMidCoup(shoe) || reported.scored
    ? realCoup({ ...shoe, layout: { ...shoe.layout, stage: "shown" } })
    : undefined;
}

function ourHands(state: TableState): Record<ShoeHand, readonly Card[]> {
  const coup = ourCoup(state);
  return {
    player: coup ? handOf(coup, "player").cards : [],
    banker: coup ? handOf(coup, "banker").cards : [],
  };
}

/** The card that our rules deal next, if the shoe has told us what it is. */
function cardOwed(state: TableState): Card | undefined {
  if (state.reported.scored) return undefined;
  const hand = ourCoup(state)?.next === "banker" ? "banker" : "player";
  return state.reported.hands[hand][ourHands(state)[hand].length] ?? undefined;
}

function compareResults(
  state: TableState,
  { winner, playerPair, bankerPair }: Extract<ShoeReport, { kind: "result" }>,
): Step {
  const coup = ourCoup(state);
  const ours = ourHands(state);
  const { hands } = state.reported;
  const isPair = ([one, other]: readonly Card[]): boolean =>
    one !== undefined && other !== undefined && rankOf(one) === rankOf(other);
  const ourWinner = coup ? winnerOf(coup) : null;
  const agree =
    ourWinner === winner &&
    isPair(ours.player) === playerPair &&
    isPair(ours.banker) === bankerPair &&
    hands.player.length <= ours.player.length &&
    hands.banker.length <= ours.banker.length;
  if (agree) return noEvents(state);

  const id = ourWinner && state.dealing.shoe.layout.resultId;
  const dispute: Dispute = {
    ours: id && ourWinner ? { id, winner: ourWinner } : null,
    shoe: { winner, playerPair, bankerPair, hands },
  };
  return andThen(abandonCoup(state), (now) => {
    const { dealing, announced } = applyDealerInput(now.dealing, { type: "dispute", ...dispute });
    return notify({ ...now, dealing }, { code: "result-differs", dispute }, announced);
  });
}
