import { deal } from "../dealing/dealing.js";
import { coupOnDisplay } from "../dealing/layout.js";
import type { Command, Dispute } from "../dealing/moves.js";
import { inMidCoup } from "../dealing/shoe.js";
import { type Card, rankOf } from "../rules/card.js";
import { type Coup, handOf, winnerOf } from "../rules/coup.js";
import { forward } from "./apply-deal.js";
import { andThen, notify, quiet, type Step, type TableState } from "./state.js";

// A casino shoe runs the procedure itself. The table deals the same cards after it, and checks its result.

type Hand = "player" | "banker";

export type ShoeReport =
  /** `card` is null while its value is withheld, and `late` when it is given after all. */
  | {
      readonly kind: "card";
      readonly hand: Hand;
      readonly index: number;
      readonly card: Card | null;
      readonly late: boolean;
    }
  | ({ readonly kind: "result" } & Pick<Dispute["shoe"], "winner" | "playerPair" | "bankerPair">)
  | { readonly kind: "error"; readonly number: number }
  | { readonly kind: "forced-end" | "error-cleared" | "power-up" | "cut" | "burn" };

/** The shoe's own coup, as far as it has been reported. */
export interface Following {
  /** By position. A card that was withheld or missed is null. */
  readonly hands: Readonly<Record<Hand, readonly (Card | null)[]>>;
  /** Our coup has ended, and the shoe's result is due. */
  readonly scored: boolean;
  /** We lack a card that the shoe has dealt, and so must not prompt. */
  readonly blind: boolean;
  readonly cutSeen: boolean;
}

export const BETWEEN_COUPS: Following = {
  hands: { player: [], banker: [] },
  scored: false,
  blind: false,
  cutSeen: false,
};

const OVERDRAW = 2;

export function follow(state: TableState, report: ShoeReport): Step {
  const { following, notice } = state;
  switch (report.kind) {
    case "card": {
      // The last coup's result was missed, if it had one.
      const opens = report.hand === "player" && report.index === 0 && !report.late && hasCards(state);
      return andThen(opens ? abandon(state) : quiet(state), (now) => takeCard(now, report));
    }
    case "result":
      return hasCards(state) ? andThen(compare(state, report), (now) => quiet(endCoup(now))) : quiet(state);
    case "forced-end":
      return following.scored ? andThen(say(state, "void"), abandon) : abandon(state);
    case "power-up":
      // Some houses switch the shoe off and on to change the cards.
      return following.cutSeen && !hasCards(state) ? changeShoe(state) : abandon(state);
    case "burn":
      return changeShoe(state);
    case "cut":
      return notify({ ...state, following: { ...following, cutSeen: true } }, { code: "cut-card" });
    case "error":
      return notify(
        state,
        report.number === OVERDRAW ? { code: "overdraw" } : { code: "shoe-error", number: report.number },
      );
    case "error-cleared":
      return quiet(
        notice?.code === "overdraw" || notice?.code === "shoe-error" ? { ...state, notice: null } : state,
      );
  }
}

function hasCards({ following: { hands }, dealing }: TableState): boolean {
  return hands.player.length + hands.banker.length > 0 || inMidCoup(dealing.shoe);
}

function say(state: TableState, command: Command): Step {
  return forward(state, { type: "command", command });
}

function endCoup(state: TableState): TableState {
  return { ...state, following: { ...BETWEEN_COUPS, cutSeen: state.following.cutSeen } };
}

function abandon(state: TableState): Step {
  return inMidCoup(state.dealing.shoe) ? say(endCoup(state), "void") : quiet(endCoup(state));
}

function changeShoe(state: TableState): Step {
  return say({ ...state, following: BETWEEN_COUPS }, "new");
}

function takeCard(state: TableState, { hand, index, card }: Extract<ShoeReport, { kind: "card" }>): Step {
  const old = state.following.hands[hand];
  const cards = Array.from(
    { length: Math.max(old.length, index + 1) },
    (_, at) => (at === index ? card : null) ?? old[at] ?? null,
  );
  const hands = { ...state.following.hands, [hand]: cards };

  let step = quiet({ ...state, following: { ...state.following, hands } });
  for (let next = cardOwed(step.state); next; next = cardOwed(step.state)) {
    step = andThen(step, (now) => dealOne(now, next));
  }

  const ours = oursSoFar(step.state);
  const lacking = (["player", "banker"] as const).some((name) => hands[name].length > ours[name].length);
  const blind = lacking && !step.state.following.scored;
  const now = { ...step.state, following: { ...step.state.following, blind } };
  if (!blind || state.following.blind) return { state: now, events: step.events };
  return notify(now, { code: card ? "card-missed" : "values-withheld" }, step.events);
}

function dealOne(state: TableState, card: Card): Step {
  const step = forward(state, { type: "card", card });
  const scored = !inMidCoup(step.state.dealing.shoe);
  return { ...step, state: { ...step.state, following: { ...step.state.following, scored } } };
}

/** Our coup, unless the one on display is from before the shoe's. */
function ourCoup({ dealing: { shoe }, following }: TableState): Coup | undefined {
  return inMidCoup(shoe) || following.scored
    ? coupOnDisplay({ ...shoe, layout: { ...shoe.layout, stage: "shown" } })
    : undefined;
}

function oursSoFar(state: TableState): Record<Hand, readonly Card[]> {
  const coup = ourCoup(state);
  return {
    player: coup ? handOf(coup, "player").cards : [],
    banker: coup ? handOf(coup, "banker").cards : [],
  };
}

/** The card that our rules deal next, if the shoe has told us what it is. */
function cardOwed(state: TableState): Card | undefined {
  if (state.following.scored) return undefined;
  const hand = ourCoup(state)?.next === "banker" ? "banker" : "player";
  return state.following.hands[hand][oursSoFar(state)[hand].length] ?? undefined;
}

function compare(
  state: TableState,
  { winner, playerPair, bankerPair }: Extract<ShoeReport, { kind: "result" }>,
): Step {
  const coup = ourCoup(state);
  const ours = oursSoFar(state);
  const { hands } = state.following;
  const isPair = ([one, other]: readonly Card[]): boolean =>
    one !== undefined && other !== undefined && rankOf(one) === rankOf(other);
  const ourWinner = coup ? winnerOf(coup) : null;
  const agree =
    ourWinner === winner &&
    isPair(ours.player) === playerPair &&
    isPair(ours.banker) === bankerPair &&
    hands.player.length <= ours.player.length &&
    hands.banker.length <= ours.banker.length;
  if (agree) return quiet(state);

  const id = ourWinner && state.dealing.shoe.layout.resultId;
  const dispute: Dispute = {
    ours: id && ourWinner ? { id, winner: ourWinner } : null,
    shoe: { winner, playerPair, bankerPair, hands },
  };
  return andThen(abandon(state), (now) => {
    const { dealing, announced } = deal(now.dealing, { type: "dispute", ...dispute });
    return notify({ ...now, dealing }, { code: "result-differs", dispute }, announced);
  });
}
