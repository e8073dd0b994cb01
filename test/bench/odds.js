import { oddsOf, stockOf } from "../../dist/index.js";
import { coupFrom, faceOf, shoeOf } from "../rigs/croupier.js";

const AIM_MS = 20;
const SAMPLED = 10_000;

/** Exact odds at 40 points of an eight-deck shoe, with no warm-up, beside a rough estimate by dealing coups. */
export function reportOdds() {
  const cards = shoeOf(8, 1).map(faceOf);
  const timed = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const times = Array.from({ length: 40 }, (_, index) =>
    timed(() => oddsOf(stockOf(8, cards.slice(0, 10 * index + 10)))),
  ).sort((one, other) => one - other);
  const baseline = timed(() => {
    for (let coup = 0; coup < SAMPLED; coup++) coupFrom(cards.slice(coup % 400, (coup % 400) + 6));
  });
  const verdict =
    times.at(-1) < AIM_MS
      ? "aim met"
      : times[20] < AIM_MS
        ? "aim met at the median, MISSED at worst"
        : "AIM MISSED";
  console.log(
    `\nExact odds for a part-dealt shoe: median ${times[20].toFixed(1)} ms, worst ${times.at(-1).toFixed(1)} ms; ${verdict} (${AIM_MS} ms).`,
  );
  console.log(`  Baseline: dealing only ${SAMPLED} coups takes ${baseline.toFixed(1)} ms.`);
}
