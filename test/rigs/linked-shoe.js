import { USUAL_SETUP } from "../../dist/core/table/setup.js";
import { start } from "../../dist/core/table/start.js";
import { step } from "../../dist/core/table/step.js";
import { timeoutsOf } from "../../dist/core/table/timeouts.js";
import { viewOf } from "../../dist/core/table/view/view-of.js";
import { EmulatedBoard } from "../../dist/devices/firmware/emulator/emulated-board.js";
import { Conversation } from "../../dist/devices/firmware/link/conversation.js";
import { inputSender } from "../../dist/devices/firmware/link/input-sender.js";
import { TICK_MS } from "../../dist/devices/readers/decoder.js";
import { PHRASES } from "../../dist/present/i18n/languages.js";
import { lampsOf } from "../../dist/present/lamps.js";
import { pagesOf } from "../../dist/present/lcd/pages.js";
import { LCD_SIZES } from "../../dist/present/lcd/sizes.js";
import { soundOf } from "../../dist/present/sound/sounds.js";
import { resolveConfig } from "../../dist/storage/config/resolve.js";
import { litOn, shoeConfig } from "./shoe.js";
import { bookOf } from "./tagged.js";

function nameOf({ type, covered }) {
  if (type !== "sensor") return type;
  return covered ? "covered" : "clear";
}

/** The emulated shoe, the host's end of the link and the pure table, all on the emulator's clock. */
export class LinkedShoe {
  /** What the table has heard, and what it has announced. */
  inputs = [];
  events = [];
  /** What becomes of each byte on the line, either way. */
  line = (byte) => [byte];
  /** A frozen host neither reads nor ticks, and its port keeps what comes. */
  frozen = false;
  onInput = () => {};
  #unread = [];
  #timeouts = new Map();

  /**
   * `panel`, `sensor` and `table` are sections of the config, and `flash` is another firmware image.
   * With `timers` the table's timeouts run, on the emulator's clock.
   */
  constructor({
    panel,
    wired = panel,
    sensor,
    table,
    flash,
    tableSetup,
    timers = false,
    uidBytes = 7,
    language = "en",
    readsTags = true,
  } = {}) {
    this.setup = { ...shoeConfig(panel, sensor), readsTags, language };
    this.board = new EmulatedBoard({ ...shoeConfig(wired, sensor), flash });
    this.tableSetup = { ...USUAL_SETUP, ...tableSetup };
    this.timers = timers;
    this.state = start({ settings: resolveConfig({ table }).settings, book: bookOf(uidBytes) }).state;
    this.board.onSerial = (byte) => {
      this.#unread.push(...this.line(byte));
      this.#read();
    };
    const tick = () => {
      if (!this.frozen) this.host.tick();
      this.#read();
      this.board.after(TICK_MS, tick);
    };
    this.restartHost();
    tick();
  }

  /** A new connection, to a board that is not reset by it. */
  restartHost() {
    const setup = { ...this.setup, path: "PORT", isPanel: true };
    const sender = inputSender(setup, (input) => this.send(input));
    const write = (bytes) => this.board.receive([...bytes].flatMap((byte) => this.line(byte)));
    this.host = new Conversation(setup, { write, drop: sender.offline }, sender);
    this.#unread = [];
    this.#draw([]);
  }

  send(input) {
    const { state, events } = step(this.state, input, {
      ...this.tableSetup,
      now: { steady: this.board.now, date: 0 },
    });
    this.state = state;
    this.inputs.push(input);
    this.events.push(...events);
    this.#draw(events);
    if (this.timers) this.#setTimers();
    this.onInput(input);
  }

  /** The cards and presses that have come, such as "0411AA22" and "undo", and the sensor's "covered" and "clear". */
  get heard() {
    return this.inputs
      .filter(({ type }) => type !== "device" && type !== "timeout")
      .map((input) => input.uid ?? input.press ?? nameOf(input));
  }

  get notices() {
    return this.events.filter(({ type }) => type === "notice").map(({ notice }) => notice.code);
  }

  status(device) {
    return this.inputs.findLast((input) => input.device === device);
  }

  get lampsRight() {
    const { lamps } = this.face;
    return (
      litOn(this.board).join() ===
      Object.keys(lamps)
        .filter((lamp) => lamps[lamp])
        .join()
    );
  }

  get lcdRight() {
    return this.board.rows.join() === this.face.page.map((row) => row.trimEnd()).join();
  }

  /** Runs until the check holds, and gives the emulated milliseconds that it took. */
  until(check, stepMs = 2, mostMs = 12_000) {
    const began = this.board.now;
    while (!check()) {
      if (this.board.now - began > mostMs)
        throw new Error(`Gave up on ${check}\n${this.board.rows.join("\n")}`);
      this.board.run(stepMs);
    }
    return this.board.now - began;
  }

  /** Runs until the shoe is set up, and shows what the table does. */
  settle() {
    this.until(() => this.host.upToDate && this.lampsRight && (!this.board.lcd || this.lcdRight));
    if (this.setup.sensor) this.until(() => this.status("sensor"));
    return this;
  }

  /** Cards that come together, and are in the field for 40 ms. */
  pass(...uids) {
    for (const uid of uids) this.board.rc522.hold(uid);
    this.board.run(40);
    for (const uid of uids) this.board.rc522.lift(uid);
  }

  /**
   * Draws these cards from the shoe as one. With none, it is a finger or a card with a dead tag. The sensor
   * is covered for `coverMs`, but for a black `pip` of [from, until]. The tags are in the field from `tagsAt`.
   */
  drawCards(uids, { coverMs = 60, pip, tagsAt = 20, inFieldMs = 40 } = {}) {
    const { board } = this;
    const edges = [0, ...(pip ?? []), coverMs];
    for (const [index, at] of edges.entries()) this.#moveSensorAfter(at, index % 2 === 0);
    for (const uid of uids) {
      board.after(tagsAt, () => board.rc522.hold(uid));
      board.after(tagsAt + inFieldMs, () => board.rc522.lift(uid));
    }
    board.run(Math.max(coverMs, tagsAt + inFieldMs) + 20);
  }

  /** A press whose contact bounces as it closes and as it opens. */
  press(button, ms = 40) {
    for (const down of [true, false]) {
      for (const level of [down, !down, down, !down, down]) {
        this.board.setButton(button, level);
        this.board.run(1);
      }
      this.board.run(down ? ms : 20);
    }
  }

  /** The comparator chatters for 2 ms at each edge. */
  #moveSensorAfter(ms, covered) {
    for (const [index, level] of [covered, !covered, covered, !covered, covered].entries())
      this.board.after(ms + index / 2, () => this.board.coverSensor(level));
  }

  #setTimers() {
    const earlier = this.#timeouts;
    this.#timeouts = new Map();
    for (const [name, timeout] of timeoutsOf(this.state, this.tableSetup)) {
      const isRunning = earlier.has(name) && earlier.get(name).subject === timeout.subject;
      this.#timeouts.set(name, isRunning ? earlier.get(name) : timeout);
      if (isRunning) continue;
      this.board.after(
        timeout.seconds * 1000,
        () => this.#timeouts.get(name) === timeout && this.send(timeout.input),
      );
    }
  }

  #read() {
    if (this.frozen) return;
    this.host.push(this.#unread.splice(0));
    this.host.flush();
  }

  #draw(events) {
    const view = viewOf(this.state);
    const [page] = pagesOf(
      view,
      PHRASES[this.setup.language],
      LCD_SIZES[this.setup.lcd] ?? LCD_SIZES["20x4"],
    );
    this.face = { lamps: lampsOf(view), page };
    this.host.show(this.face);
    if (soundOf(events)) this.host.play(soundOf(events));
  }
}
