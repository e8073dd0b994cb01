import { dealtShoe, total } from "../rigs/croupier.js";

const RUNS = 201;

/** How many coups of shuffled eight-deck shoes it takes to meet every case that a drill asks in 88 questions. */
export function reportCases() {
  let seed = 0;
  const counts = Array.from({ length: RUNS }, () => {
    const met = new Set();
    for (let coups = 0; ; ) {
      for (const {
        hands: { player, banker },
      } of dealtShoe(8, seed++).coups) {
        const [own, theirs] = [banker, player].map(({ cards }) => total(cards.slice(0, 2)));
        if (own < 8 && theirs < 8)
          met.add(`${own} ${player.cards[2] ? total(player.cards.slice(2)) : "stand"}`);
        coups++;
        if (met.size === 88) return coups;
      }
    }
  }).sort((one, other) => one - other);
  console.log(
    `\nShuffled coups to meet all 88 cases of Banker's tableau: median ${counts[RUNS >> 1]}, from ${counts[0]} to ${counts.at(-1)} in ${RUNS} seeded runs.`,
  );
}
