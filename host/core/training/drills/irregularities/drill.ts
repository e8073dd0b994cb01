import type { Card } from "../../../rules/card.js";
import type { RuleBook } from "../../choices.js";
import type { Hands } from "../../hands.js";
import { firstTotal, hasNatural, randomCoup } from "../../hands.js";
import type { CaseDrill } from "../drill.js";
import type { Scene } from "../schema.js";
import { errorIn, spoilCoup } from "../spot-error/drill.js";
import type { Slip } from "./remedies.js";
import { REMEDIES, remedyFor, slipsIn } from "./remedies.js";

/** Turns a legal coup into one with this slip, if it lends itself to that. */
function withSlip(slip: Slip, hands: Hands, spare: Card, rules: RuleBook): Scene | undefined {
  const question = { slip, rules };
  const bankersTwo = hands.banker.slice(0, 2);
  if (slip === "extra-unseen") return { ...question, ...hands };
  if (slip === "extra-seen") {
    const spoilt = spoilCoup("banker-overdraw", hands, spare);
    return spoilt && { ...spoilt, ...question };
  }
  if (slip === "face-up" || slip === "short-shoe") {
    if (hands.banker.length < 3) return undefined;
    return { ...question, player: hands.player, banker: bankersTwo, ...(slip === "face-up" && { spare }) };
  }

  // In the rest Player should have stood, and got a card.
  if (hasNatural(hands)) return undefined;
  const isLate = slip === "noticed-late";
  const fits = isLate
    ? hands.banker.length === 3
    : firstTotal(bankersTwo) < 6 === (slip === "owed-to-banker");
  const laid = { player: hands.player, banker: isLate ? hands.banker : bankersTwo };
  const spoilt = fits ? spoilCoup("player-overdraw", laid, spare) : undefined;
  return spoilt && { ...spoilt, ...question };
}

export const IRREGULARITIES = {
  unit: { rounds: 8, accuracy: 85, seconds: 15 },
  asks: {
    remedy: {
      form: "words",
      choices: REMEDIES,
      answer: ({ slip = "extra-seen", rules = "us" }) => remedyFor(slip, rules) ?? "void",
      caseOf: ({ slip = "extra-seen" }) => slip,
      slowSeconds: 15,
    },
  },
  // Some coups are sound, so that there is something to spot.
  cases: (house) => ["error/correct", ...slipsIn(house.rules).map((slip) => `remedy/${slip}`)],
  tryCase: (name, house, random) => {
    const { hands, spare } = randomCoup(random);
    return name === "error/correct"
      ? hands
      : withSlip(name.slice("remedy/".length) as Slip, hands, spare, house.rules);
  },
  // A card too many in a hand must be spotted before it is put right.
  leadIn: ({ ask, player, banker }) =>
    ask === "remedy" && errorIn({ player, banker }).endsWith("overdraw")
      ? { ask: "error", player, banker }
      : undefined,
} satisfies CaseDrill;
