import { type Card, handTotal } from "../../../rules/card.js";
import { winnerByTotals } from "../../../rules/coup.js";
import { bankerDraws, playerDraws } from "../../../rules/tableau.js";
import { firstTotal, type Hands, hasNatural, thirdValue } from "../../hands.js";
import { seeded, shuffled } from "../../random.js";

// A dealer's patter is the run of calls in one coup. A call is named by its kind and values, as `wins:banker:7:5`.

/** The moments of a coup at which the dealer speaks, in order. */
export const MOMENTS = ["open", "close", "totals", "player", "banker", "winner"] as const;
export type Moment = (typeof MOMENTS)[number];

const CHOICES_AT_A_MOMENT = 4;

/** Each moment of this coup, with the cards that are on the table by then. */
export function momentsOf({ player, banker }: Hands): (Hands & { readonly moment: Moment })[] {
  const firstTwo = (cards: readonly Card[]): Card[] => cards.slice(0, 2);
  const fourCards = { player: firstTwo(player), banker: firstTwo(banker) };
  const draws = [
    { moment: "player", ...fourCards },
    { moment: "banker", player, banker: fourCards.banker },
  ] as const;
  return [
    { moment: "open", player: [], banker: [] },
    { moment: "close", player: [], banker: [] },
    { moment: "totals", ...fourCards },
    ...(hasNatural(fourCards) ? [] : draws),
    { moment: "winner", player, banker },
  ];
}

function resultCall(player: number, banker: number, hands: Hands): string {
  const winner = winnerByTotals(player, banker);
  if (winner === "tie") return `tie:${player}`;
  const [high, low] = [Math.max(player, banker), Math.min(player, banker)];
  return `${hasNatural(hands) && high >= 8 ? "natural-wins" : "wins"}:${winner}:${high}:${low}`;
}

export function callAt(moment: Moment, hands: Hands): string {
  const [player, banker] = [firstTotal(hands.player), firstTotal(hands.banker)];
  switch (moment) {
    case "totals":
      return `totals:${player}:${banker}`;
    case "player":
      return playerDraws(player) ? "draw:player" : "stand:player";
    case "banker":
      return bankerDraws(banker, thirdValue(hands)) ? "draw:banker" : "stand:banker";
    case "winner":
      return resultCall(handTotal(hands.player), handTotal(hands.banker), hands);
    default:
      return moment;
  }
}

/** What a beginner might say instead: a call out of turn, the hands mixed up, or a total that is off by one. */
function temptingCalls(moment: Moment, hands: Hands): string[] {
  const [player, banker] = [handTotal(hands.player), handTotal(hands.banker)];
  const offByOne = (total: number): number => (total + 1) % 10;
  const result = resultCall(player, banker, hands);
  switch (moment) {
    case "totals":
      return [
        `totals:${banker}:${player}`,
        hasNatural(hands) ? "draw:player" : callAt("player", hands),
        `totals:${offByOne(player)}:${banker}`,
        `totals:${player}:${offByOne(banker)}`,
      ];
    case "player":
      return ["draw:player", "stand:player", "draw:banker", "stand:banker"];
    case "banker":
      return ["draw:banker", "stand:banker", "draw:player", result];
    case "winner":
      return [
        resultCall(banker, player, hands),
        resultCall(offByOne(player), banker, hands),
        resultCall(banker, offByOne(player), hands),
        resultCall(player, offByOne(banker), hands),
        "open",
      ];
    default:
      return ["open", "close", "draw:player", "draw:banker"];
  }
}

/** The right call among three wrong ones. The order follows from the cards, and tells nothing. */
export function callsToPickFrom(moment: Moment, hands: Hands): string[] {
  const calls = [...new Set([callAt(moment, hands), ...temptingCalls(moment, hands)])];
  const letters = [moment, ...hands.player, ...hands.banker].join("");
  const random = seeded(...[...letters].map((letter) => letter.charCodeAt(0)));
  return shuffled(calls.slice(0, CHOICES_AT_A_MOMENT).sort(), random);
}
