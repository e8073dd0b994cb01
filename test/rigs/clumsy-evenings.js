// node clumsy-evenings.js COUPS CODES KNOWS [--sensor] [--count]: deals that many coups in seeded evenings, and prints the
// sum of their tallies. CODES is labels, tags or faces, and KNOWS is rules or lamps.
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

const [coups, codes, knows] = process.argv.slice(2);
const hasSensor = process.argv.includes("--sensor");
const check = process.argv.includes("--count") ? "count" : "auto";
let sum;
for (let seed = 0; seed < Number(coups) / EVENING; seed++) {
  const decks = DECKS[seed % DECKS.length];
  const table = new SimulatedTable({ decks, codes, hasSensor, check });
  sum = add(sum, await new ClumsyDealer(table, { seed, decks, knows }).deal(EVENING));
}
console.log(JSON.stringify(sum));
