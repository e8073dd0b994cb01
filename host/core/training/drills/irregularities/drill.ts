import type { Card } from "../../../rules/card.js";
import type { RuleBook, Slip } from "../../choices.js";
import { firstTotal, type Hands, hasNatural, randomCoup } from "../../hands.js";
import type { CaseDrill } from "../drill.js";
import type { Scene } from "../schema.js";
import { errorIn, spoilCoup } from "../spot-error/drill.js";

/** What a dealer can do about a slip. `burn-more` burns the card, and as many more as its value. */
const REMEDIES = ["to-banker", "burn", "burn-more", "carry", "void"] as const;

/** A slip that a book leaves out is not asked about in that house. A seed's questions depend on this order. */
const RULINGS: Readonly<Record<RuleBook, { readonly [slip in Slip]?: (typeof REMEDIES)[number] }>> = {
  us: {
    "owed-to-banker": "to-banker",
    "owed-to-nobody": "burn-more",
    "extra-seen": "burn-more",
    "extra-unseen": "carry",
    "face-up": "burn-more",
    "short-shoe": "void",
  },
  french: {
    "owed-to-banker": "to-banker",
    "owed-to-nobody": "burn",
    "noticed-late": "void",
    "extra-seen": "burn",
    "extra-unseen": "burn",
  },
};

/** Turns a legal coup into one with this slip, if it lends itself to that. */
function withSlip(slip: Slip, hands: Hands, spare: Card, rules: RuleBook): Scene | undefined {
  const question = { slip, rules };
  const spoil = (error: string, laid: Hands): Scene | undefined => {
    const spoilt = spoilCoup(error, laid, spare);
    return spoilt && { ...spoilt, ...question };
  };
  const earlier = { player: hands.player, banker: hands.banker.slice(0, 2) };
  const hasBankerDrawn = hands.banker.length === 3;
  if (slip === "extra-unseen") return { ...question, ...hands };
  if (slip === "extra-seen") return spoil("banker-overdraw", hands);
  if (slip === "face-up") return hasBankerDrawn ? { ...question, ...earlier, spare } : undefined;
  if (slip === "short-shoe") return hasBankerDrawn ? { ...question, ...earlier } : undefined;

  // In the rest Player should have stood, and got a card.
  if (hasNatural(hands)) return undefined;
  if (slip === "noticed-late") return hasBankerDrawn ? spoil("player-overdraw", hands) : undefined;
  const isOwedToBanker = firstTotal(hands.banker) < 6;
  return isOwedToBanker === (slip === "owed-to-banker") ? spoil("player-overdraw", earlier) : undefined;
}

export const IRREGULARITIES = {
  unit: { rounds: 8, accuracy: 85, seconds: 15 },
  asks: {
    remedy: {
      form: "words",
      choices: REMEDIES,
      answer: ({ slip = "extra-seen", rules = "us" }) => RULINGS[rules][slip] ?? "void",
      caseOf: ({ slip = "extra-seen" }) => slip,
      slowSeconds: 15,
    },
  },
  // Some coups are sound, so that there is something to spot.
  cases: ({ rules }) => ["error/correct", ...Object.keys(RULINGS[rules]).map((slip) => `remedy/${slip}`)],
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
