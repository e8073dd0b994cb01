// node clumsy-evenings.js COUPS [--sensor]: deals that many coups in seeded evenings, and prints the sum of their tallies.
import { ClumsyDealer } from "./clumsy-dealer.js";
import { SimulatedTable } from "./felt.js";

const EVENING = 1000;
const DECKS = [1, 6, 8];

function add(sum, more) {
  if (typeof more === "number") return (sum ?? 0) + more;
  return {
    ...sum,
    ...Object.fromEntries(Object.entries(more).map(([key, value]) => [key, add(sum?.[key], value)])),
  };
}

const hasSensor = process.argv.includes("--sensor");
let sum;
for (let seed = 0; seed < Number(process.argv[2]) / EVENING; seed++) {
  const decks = DECKS[seed % DECKS.length];
  const tally = new ClumsyDealer(new SimulatedTable({ decks, hasSensor }), { seed, decks }).deal(EVENING);
  if (hasSensor && tally.right < EVENING)
    console.error(`Seed ${seed}: ${tally.right} right, ${tally.wrong} wrong`);
  sum = add(sum, tally);
}
console.log(JSON.stringify(sum));
