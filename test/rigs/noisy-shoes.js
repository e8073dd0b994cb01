import { dealtShoe, randomFrom } from "./croupier.js";
import { LinkedShoe } from "./linked-shoe.js";
import { uidOf } from "./tagged.js";

/**
 * Deals shoes through the firmware, with 1 byte in 200 dropped or corrupted either way, and now and then
 * a look at the menu, or a card taken back and passed again. Gives what was done, and the rig with what came of it.
 */
export function dealThroughNoise(decks, seeds) {
  const rig = new LinkedShoe();
  const random = randomFrom(seeds[0]);
  const [done, winners] = [[], []];
  let damaged = 0;
  rig.line = (byte) => {
    if (random() >= 1 / 200) return [byte];
    damaged++;
    return random() < 0.5 ? [] : [byte ^ (1 + Math.floor(random() * 255))];
  };
  const pass = (label) => {
    done.push(uidOf(label));
    rig.pass(uidOf(label));
  };
  const press = (name) => {
    done.push(name);
    rig.press(name.replace("long-", ""), name.startsWith("long-") ? 850 : 30);
  };

  rig.settle();
  for (const seed of seeds) {
    const { labels, coups } = dealtShoe(decks, seed);
    for (const [index, label] of labels.entries()) {
      pass(label);
      if (index % 50 === 20) for (const name of ["long-new", "undo"]) press(name);
      if (index % 50 === 40) {
        press("undo");
        rig.board.run(400);
        pass(label);
      }
      if (index % 7 === 0) press(index % 2 ? "draw" : "stand");
      if (index % 5 === 0) rig.settle();
    }
    winners.push(...coups.map(({ winner }) => winner));
    rig.until(() => rig.heard.length >= done.length);
    rig.send({ type: "command", command: "new" });
    done.push("command");
    rig.board.run(400);
  }
  rig.settle();
  const retracted = new Set(rig.events.filter(({ type }) => type === "retracted").map(({ id }) => id));
  const results = rig.events.filter(({ type, id }) => type === "result" && !retracted.has(id));
  return { rig, done, damaged, winners, announced: results.map(({ winner }) => winner) };
}
