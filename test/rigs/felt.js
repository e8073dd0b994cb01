import { setTimeout as delay } from "node:timers/promises";
// The built files, since a million coups run three times as fast without the test runner's module loader.
import { USUAL_SETUP } from "../../dist/core/table/setup.js";
import { start } from "../../dist/core/table/start.js";
import { step } from "../../dist/core/table/step.js";
import { timeoutsOf } from "../../dist/core/table/timeouts.js";
import { viewOf } from "../../dist/core/table/view/view-of.js";
import { PHRASES } from "../../dist/present/i18n/languages.js";
import { LAMPS, lampsOf } from "../../dist/present/lamps.js";
import { pagesOf } from "../../dist/present/lcd/pages.js";
import { LCD_SIZES } from "../../dist/present/lcd/sizes.js";
import { soundOf } from "../../dist/present/sound/sounds.js";
import { readerOutputOf } from "../../dist/storage/config/kinds.js";
import { resolveConfig } from "../../dist/storage/config/resolve.js";
import { faceOf } from "./croupier.js";
import { LinkedShoe } from "./linked-shoe.js";
import { bookOf, uidOf } from "./tagged.js";
import { wiredTable } from "./wired-table.js";

// Three tables for the clumsy dealer. Each takes what a hand does, and gives back only what a person can see and hear.

const HOLD = { hold_seconds: 3 };
const UIDS = new Map();
const uidFor = (label) => UIDS.get(label) ?? UIDS.set(label, uidOf(label)).get(label);

/** The pure table on a simulated clock, with an antenna and perhaps a sensor. */
export class SimulatedTable {
  /** Called with each result and retraction, and each sound. */
  onOutcome = () => {};
  onSound = () => {};
  #now = 0;
  #lastEdge = -65_535;
  #timers = new Map();

  /** `codes` is what the cards carry: labels, tags or bare faces. */
  constructor({ decks, codes = "tags", hasSensor = false, check = "auto" }) {
    const kind = codes === "tags" ? "pn532" : "line";
    this.codes = codes;
    this.setup = { ...USUAL_SETUP, reader: readerOutputOf(kind), sensorWindowMs: hasSensor ? 500 : null };
    const { settings } = resolveConfig({ table: { decks, check }, reader: { kind, path: "port" } });
    this.state = start({ settings, book: bookOf(7, decks) }).state;
  }

  /** The sensor is covered for `coverMs`, but for a `pip` of [from, until]. The tags come `apartMs` apart. */
  draw(labels, { coverMs, pip = [], tagsAt, apartMs = 0 }) {
    const edges = [0, ...pip, coverMs].map((at, index) => [at, () => this.#edge(index % 2 === 0)]);
    const reads = labels.map((label, index) => [tagsAt + index * apartMs, () => this.pass(label)]);
    // An antenna hears two tags at once, unless the first has left before the second comes.
    if (this.codes === "tags" && labels.length > 1 && apartMs < 90)
      reads.splice(apartMs < 30 ? 0 : 1, 2, [
        tagsAt + apartMs,
        () => this.#send({ type: "collision", uids: labels.map(uidFor) }),
      ]);

    const began = this.#now;
    const moments = [...(this.setup.sensorWindowMs ? edges : []), ...reads, [coverMs, () => {}]];
    for (const [at, happen] of moments.sort(([one], [other]) => one - other)) {
      this.wait(began + at - this.#now);
      happen();
    }
  }

  pass(label) {
    if (this.codes === "tags") this.#send({ type: "tag", uid: uidFor(label) });
    else this.#send({ type: "card", card: faceOf(label), ...(this.codes === "labels" && { tag: label }) });
  }

  press(press) {
    this.#send({ type: "press", press });
  }

  wait(ms) {
    const until = this.#now + ms;
    for (;;) {
      let first;
      for (const timer of this.#timers.values())
        if (timer.at <= until && !(first?.at <= timer.at)) first = timer;
      if (!first) break;
      this.#now = first.at;
      first.at = Number.POSITIVE_INFINITY;
      this.#send(first.input);
    }
    this.#now = until;
  }

  look() {
    const view = viewOf(this.state);
    const lamps = lampsOf(view);
    return {
      lamps: LAMPS.filter((lamp) => lamps[lamp]),
      pages: pagesOf(view, PHRASES.en, LCD_SIZES["20x4"]),
    };
  }

  #edge(covered) {
    const ms = Math.min(65_535, Math.round(this.#now - this.#lastEdge));
    this.#lastEdge = this.#now;
    this.#send({ type: "sensor", covered, ms });
  }

  #send(input) {
    const context = Object.assign({ now: { steady: this.#now, date: 0 } }, this.setup);
    const { state, events } = step(this.state, input, context);
    this.state = state;
    for (const event of events)
      if (event.type === "result" || event.type === "retracted") this.onOutcome(event);
    const sound = soundOf(events);
    if (sound) this.onSound(sound);
    const earlier = this.#timers;
    this.#timers = new Map();
    for (const [name, { seconds, subject, input }] of timeoutsOf(state, this.setup)) {
      const running = earlier.get(name);
      this.#timers.set(
        name,
        running?.subject === subject ? running : { subject, input, at: this.#now + 1000 * seconds },
      );
    }
  }
}

/** The real firmware in the emulator. Its lamps and LCD are read from the emulated pins. */
export class EmulatedTable {
  onOutcome = () => {};
  onSound = () => {};

  constructor({ decks }) {
    const [table, tableSetup] = [
      { decks, ...HOLD },
      { sensorWindowMs: 500, reader: "tags" },
    ];
    this.rig = new LinkedShoe({ sensor: { source: "pin" }, table, tableSetup, timers: true }).settle();
    this.rig.onInput = () => {
      const events = this.rig.events.splice(0);
      for (const event of events)
        if (event.type === "result" || event.type === "retracted") this.onOutcome(event);
      if (soundOf(events)) this.onSound(soundOf(events));
    };
  }

  draw(labels, { coverMs, pip, tagsAt, apartMs = 0 }) {
    const { board } = this.rig;
    const [first, second] = labels.map(uidFor);
    if (second) {
      board.after(tagsAt + apartMs, () => board.rc522.hold(second));
      board.after(tagsAt + 130, () => board.rc522.lift(second));
    }
    this.rig.drawCards(first ? [first] : [], { coverMs, pip, tagsAt, inFieldMs: second ? 130 : 40 });
  }

  pass(label) {
    this.rig.pass(uidFor(label));
    this.wait(30);
  }

  press(press) {
    this.rig.press(press.replace("long-", ""), press.startsWith("long-") ? 900 : 40);
  }

  wait(ms) {
    this.rig.board.run(ms);
  }

  look() {
    const { board } = this.rig.settle();
    return { lamps: LAMPS.filter((lamp) => board.isOn(lamp)), pages: [board.rows] };
  }
}

/** The built program in real time, with no settings, a barcode engine and a Firmata panel. The sounds are the buzzer's. */
export class WiredTable {
  onOutcome = () => {};
  onSound = () => {};
  /** Well inside the table's 150 ms, since this clock is not exact. */
  mostApartMs = 80;
  /** When the buzzer last went off. It is infinite while it sounds. */
  #quietSince = 0;

  constructor(room) {
    Object.assign(this, wiredTable(room, { usual: [] }));
    let [told, began, isNewSound] = [0, 0, false];
    this.table.on("change", () => {
      for (const line of this.table.lines.slice(told))
        if (["result", "retracted"].includes(line.type)) this.onOutcome(line);
      told = this.table.lines.length;
    });
    this.board.on("buzzer", (isOn) => {
      const now = performance.now();
      if (isOn) [began, isNewSound] = [now, now - this.#quietSince > 130];
      else if (isNewSound) this.onSound(now - began < 40 ? "click" : now - began < 150 ? "result" : "alert");
      this.#quietSince = isOn ? Number.POSITIVE_INFINITY : now;
    });
  }

  async draw(labels, { apartMs }) {
    await this.#waitForQuiet();
    for (const label of labels) {
      await this.scan(label);
      await delay(apartMs);
    }
  }

  pass(label) {
    return this.draw([label], { apartMs: 0 });
  }

  async press(press) {
    const button = press.replace("long-", "");
    await this.#waitForQuiet();
    this.board.hold(button);
    await delay(button === press ? 80 : 1000);
    this.board.release(button);
  }

  wait(ms) {
    return delay(ms);
  }

  async look() {
    await this.#waitForQuiet();
    return { lamps: this.board.lamps, pages: [this.board.rows] };
  }

  async #waitForQuiet() {
    while (performance.now() - this.#quietSince < 200) await delay(20);
  }
}
