import { setTimeout as delay } from "node:timers/promises";
import { dealerAt, Visitor } from "../rigs/web.js";

// The event streams of a dealer, twelve phones and scoreboards for the rest. Nothing is drawn.
const [link, count] = process.argv.slice(2);
const { origin } = new URL(link);
const visitors = [await dealerAt({ origin, link })];
while (visitors.length < Number(count)) {
  const visitor = new Visitor(origin);
  visitors.push(
    await (visitors.length <= 12 ? visitor.join(`Seat ${visitors.length}`) : visitor.watch("board")),
  );
  await delay(20);
}
console.log("seated");
setInterval(
  () => console.log(`all saw ${Math.min(...visitors.map(({ parts }) => parts.night.coups))}`),
  1000,
);
