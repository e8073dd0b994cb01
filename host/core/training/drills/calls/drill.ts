import { handTotal } from "../../../rules/card.js";
import { winnerByTotals } from "../../../rules/coup.js";
import type { Moment } from "../../choices.js";
import { type Hands, hasNatural, moveOf, randomCoup } from "../../hands.js";
import { type Random, seeded, shuffled } from "../../random.js";
import type { Asked, CoupDrill } from "../drill.js";
import type { Scene } from "../schema.js";

// A dealer's patter is the run of calls in one coup. A call is named by its kind and values, as `wins:banker:7:5`.

const CHOICES_AT_A_MOMENT = 4;

/** Each moment of this coup, with the cards that are on the table by then. */
export function momentsOf({ player, banker }: Hands): (Hands & { readonly moment: Moment })[] {
  const fourCards = { player: player.slice(0, 2), banker: banker.slice(0, 2) };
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

function callAt(moment: Moment, hands: Hands): string {
  if (moment === "open" || moment === "close") return moment;
  if (moment === "player" || moment === "banker") return `${moveOf(moment, hands)}:${moment}`;
  const [player, banker] = [handTotal(hands.player), handTotal(hands.banker)];
  return moment === "totals" ? `totals:${player}:${banker}` : resultCall(player, banker, hands);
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
function callsToPickFrom({ moment = "open", ...hands }: Scene): string[] {
  const calls = [...new Set([callAt(moment, hands), ...temptingCalls(moment, hands)])];
  const letters = [moment, ...hands.player, ...hands.banker].join("");
  const random = seeded(...[...letters].map((letter) => letter.charCodeAt(0)));
  return shuffled(calls.slice(0, CHOICES_AT_A_MOMENT).sort(), random);
}

export function callsRound(random: Random): Asked[] {
  return momentsOf(randomCoup(random).hands).map((moment) => ({ ask: "call", ...moment }));
}

export const CALLS = {
  unit: { rounds: 3, accuracy: 90, seconds: 8 },
  asks: {
    call: {
      form: "words",
      choices: callsToPickFrom,
      answer: (scene) => callAt(scene.moment ?? "open", scene),
      caseOf: ({ moment = "open" }) => moment,
      slowSeconds: 8,
    },
  },
  round: (_house, seed, index) => callsRound(seeded(seed, index)),
} satisfies CoupDrill;
