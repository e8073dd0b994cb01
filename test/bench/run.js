import { cpus } from "node:os";
import { measureLatency } from "./latency.js";

const AIMS = { timesEcho: 3, p99: 5 };

function percentile(times, share) {
  return times.toSorted((one, other) => one - other)[Math.ceil(times.length * share) - 1];
}

console.log(
  `Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, simulated devices on pseudo-terminals`,
);
for (const stalling of [false, true]) {
  const { times, stalls } = await measureLatency({ stalling });
  console.log(
    `\nFrom a card's last byte, ${stalling ? `with each of ${stalls} disk syncs stalled for 500 ms` : "on a working disk"}`,
  );
  console.log("  to        cards   median ms   p99 ms   max ms   x echo");
  for (const [name, samples] of Object.entries(times)) {
    const [median, p99, most] = [0.5, 0.99, 1].map((share) => percentile(samples, share));
    const ratio = median / percentile(times.echo, 0.5);
    const verdict =
      name === "echo" ? "baseline" : ratio <= AIMS.timesEcho && p99 < AIMS.p99 ? "aim met" : "AIM MISSED";
    const figures = [median, p99, most, ratio].map((figure) => figure.toFixed(2).padStart(9)).join("");
    console.log(`  ${name.padEnd(8)}${String(samples.length).padStart(7)}   ${figures}   ${verdict}`);
  }
}
console.log(
  `\nThe aim: at most ${AIMS.timesEcho} times the echo at the median, and under ${AIMS.p99} ms at the 99th percentile.`,
);
