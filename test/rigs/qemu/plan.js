// A game night that is fixed in advance, so that both sides of a power cut know what must be on the table.
import { dealtShoe, randomFrom } from "../croupier.js";
import { netOf, randomBet } from "../punter.js";

export const NAMES = ["Ada", "Bo", "Cy"];

const random = randomFrom(30);

/** The coups in order. A coup's steps are a bet from each guest, and then its cards. */
export const PLAN = Array.from({ length: 200 }, (_, index) => index + 1)
  .flatMap((shoe) => {
    const { labels, coups } = dealtShoe(1, shoe);
    return coups.map(({ steps, hands, winner }, index) => ({
      result: { shoe, coup: index + 1, hands, winner },
      bets: NAMES.map(() => randomBet(random)),
      labels: labels.splice(0, steps.length),
      prompts: steps,
    }));
  })
  .map((coup, index) => ({ ...coup, result: { type: "result", id: index + 1, ...coup.result } }));

export const stepsIn = (coups) =>
  PLAN.slice(0, coups).reduce((sum, { bets, labels }) => sum + bets.length + labels.length, 0);

/** Each guest's winnings after this many coups, in hundredths. */
export const netsAfter = (coups) =>
  Object.fromEntries(
    NAMES.map((name, seat) => [
      name,
      PLAN.slice(0, coups).reduce((sum, { bets, result }) => sum + netOf(bets[seat], result.winner), 0),
    ]),
  );
