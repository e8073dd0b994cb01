import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { RAM_BYTES } from "../../dist/devices/firmware/emulator/atmega.js";
import { reportBets } from "./bets.js";
import { reportBoot } from "./boot.js";
import { FLASH_BYTES, measureFirmware } from "./firmware.js";
import { measureLatency } from "./latency.js";
import { reportNights } from "./nights.js";
import { reportOdds } from "./odds.js";
import { reportBroker, reportRoom } from "./room.js";
import { reportCases } from "./school.js";
import { reportSensor } from "./sensor.js";
import { SIZE_BENCHES } from "./size.js";
import { reportTap } from "./tap.js";

/** As times the echo: the median, and with browsers also the 99th percentile. */
const AIMS = { median: 1.4, p99: 2 };
/** A noisy machine slows the echo, which flatters the ratios. */
const MOST_ECHO_MS = 1;

function percentile(times, share) {
  return times.toSorted((one, other) => one - other)[Math.ceil(times.length * share) - 1];
}

async function latency() {
  console.log(
    `Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, simulated devices on pseudo-terminals`,
  );
  for (const load of [{ shoes: 1 }, { stalling: true }, { browsers: 50 }, { isChecked: true, shoes: 1 }]) {
    const { times, stalls } = await measureLatency(load);
    const plain = load.isChecked
      ? "with the count, at six cards a second"
      : "over the first shoe after a start";
    const under = load.browsers ? `with ${load.browsers} browsers connected` : plain;
    console.log(
      `\nFrom a card's last byte, ${load.stalling ? `with each of ${stalls} disk syncs stalled for 500 ms` : under}`,
    );
    console.log("  to        cards   median ms   p99 ms   max ms   median, x echo   p99, x echo");
    const [echoMedian, echoP99] = [0.5, 0.99].map((share) => percentile(times.echo, share));
    for (const [name, samples] of Object.entries(times)) {
      const [median, p99, most] = [0.5, 0.99, 1].map((share) => percentile(samples, share));
      const figures = [median, p99, most].map((figure) => figure.toFixed(2).padStart(9)).join("");
      const ratios = [median / echoMedian, p99 / echoP99]
        .map((ratio) => ratio.toFixed(2).padStart(15))
        .join("");
      console.log(`  ${name.padEnd(8)}${String(samples.length).padStart(7)}   ${figures}${ratios}`);
    }
    const [aim, shareOfAim] = load.browsers
      ? [
          `${AIMS.p99} times the echo at the 99th percentile`,
          percentile(times.prompt, 0.99) / echoP99 / AIMS.p99,
        ]
      : [
          `${AIMS.median} times the echo at the median`,
          percentile(times.prompt, 0.5) / echoMedian / AIMS.median,
        ];
    if (echoMedian >= MOST_ECHO_MS) console.log("  This run does not count: the machine is too busy.");
    else console.log(`  The prompt's aim of ${aim} is ${shareOfAim <= 1 ? "met" : "MISSED"}.`);
  }
}

async function firmware() {
  const { times, fiveBytes, flash } = await measureFirmware();
  const { times: sensed, ram } = await measureFirmware({ source: "pin" });
  const onWire = (baud) => fiveBytes.map((bytes) => (bytes * 10_000) / baud);
  console.log("\nThe shoe's firmware, in emulated time, over one eight-deck shoe");
  console.log(`  ${"".padEnd(38)}cards   median ms   max ms`);
  for (const [name, samples, aim] of [
    ["tag in the field to card sent", times.card, 15],
    ["  with a card sensor", sensed.card, 15],
    ["prompt to lamps", times.lamps, 10],
    ["  with a card sensor", sensed.lamps, 10],
    ["prompt to a finished LCD", times.lcd, 35],
    ["five.LCD on the wire, 57600 baud", onWire(57_600)],
    ["five.LCD on the wire, 115200 baud", onWire(115_200)],
  ]) {
    const [median, most] = [0.5, 1].map((share) => percentile(samples, share));
    const verdict = aim ? `aim of ${aim} ${most <= aim ? "met" : "MISSED"}` : "baseline";
    const figures = [median, most].map((figure) => figure.toFixed(1).padStart(9)).join("");
    console.log(`  ${name.padEnd(36)}${String(samples.length).padStart(7)}   ${figures}   ${verdict}`);
  }
  const free = Math.floor(100 - (100 * ram) / RAM_BYTES);
  console.log(`  flash: ${flash} of ${FLASH_BYTES} bytes`);
  console.log(
    `  RAM at the deepest stack: ${ram} of ${RAM_BYTES} bytes, ${free}% free, aim of 25% ${free >= 25 ? "met" : "MISSED"}`,
  );
}

/** The camera's rigs import TypeScript, which Node 20 cannot run as it is. */
async function cameraBenches() {
  const [entry, outfile] = ["camera.js", "../../node_modules/.cache/sabot-bench.mjs"].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return import(outfile);
}

// With no names given, every bench runs.
const BENCHES = {
  odds: reportOdds,
  latency,
  sensor: reportSensor,
  firmware,
  cases: reportCases,
  room: reportRoom,
  broker: reportBroker,
  bets: reportBets,
  nights: reportNights,
  boot: reportBoot,
  ...SIZE_BENCHES,
  tap: reportTap,
  camera: async () => (await cameraBenches()).reportCamera(),
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
for (const name of names) {
  if (name.startsWith("photos=")) await (await cameraBenches()).reportPhotos(name.slice("photos=".length));
  else if (Object.hasOwn(BENCHES, name)) await BENCHES[name]();
  else throw new Error(`The benches are ${Object.keys(BENCHES).join(", ")}, and photos=FOLDER.`);
}
