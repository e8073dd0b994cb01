import { BUTTONS, type Press } from "../../../core/table/dealer/controls.js";
import type { Input } from "../../../core/table/inputs.js";
import type { Language } from "../../../present/i18n/languages.js";
import { LAMPS, type Lamps } from "../../../present/lamps.js";
import { padPage } from "../../../present/lcd/pages.js";
import type { Sound } from "../../../present/sound/sounds.js";
import type { PanelConfig } from "../../../storage/config/devices.js";
import { type Panel, type PanelDisplay, pageSizeOf } from "../../panels/panel.js";
import { LineDecoder } from "../../readers/line.js";
import type { Send } from "../../readers/source.js";
import type { Port } from "../../serial/link.js";
import type { Pass } from "../../virtual/lip.js";
import { openFirmwareLink } from "../link/firmware-link.js";
import { EmulatedBoard, runLive } from "./emulated-board.js";

/** In emulated milliseconds: how long a quick card is in the field, and how long the firmware remembers it. */
const [IN_FIELD, REMEMBERED] = [40, 450];
/** A card covers the sensor this long before it is read, and comes no sooner than this after the last. */
const [SENSOR_LEAD, BETWEEN_CARDS] = [40, 400];
const [SHORT_PRESS, LONG_PRESS, BETWEEN_PRESSES] = [40, 900, 30];

/**
 * The virtual table's hardware: the real firmware in an emulator, on the real link. Each card has a tag
 * whose UID spells its label, so there is nothing to enrol.
 */
export class EmulatorPanel implements Panel {
  readonly #config: PanelConfig;
  readonly #board: EmulatedBoard;
  readonly #link: Panel;
  readonly #stop: () => void;
  readonly #recent = new Map<string, number>();
  readonly #online: Promise<void>;
  readonly #outbox: number[] = [];
  #toHost: ((bytes: Buffer) => void) | undefined;
  #onRead: (() => void) | undefined;
  #pressing = Promise.resolve();
  #mirrors: readonly Panel[] = [];
  #mirrored = "";
  #uncoveredAt = 0;

  constructor(config: PanelConfig, language: Language, send: Send) {
    this.#config = config;
    this.#board = new EmulatedBoard(config);
    this.#board.onSerial = (byte) => this.#outbox.push(byte);
    const decoder = new LineDecoder();
    let cameOnline = (): void => {};
    this.#online = new Promise((resolve) => {
      cameOnline = resolve;
    });
    const lastToStart = config.sensor ? "sensor" : "reader";
    const forward = (input: Input): void => {
      if (input.type === "tag") decoder.push(Buffer.from(`${codeOf(input.uid)}\r`)).forEach(send);
      else send(input);
      if (input.type === "tag") this.#onRead?.();
      if (input.type === "device" && input.device === lastToStart && input.online) cameOnline();
    };
    const path = "the emulator";
    this.#link = openFirmwareLink({
      port: { find: () => path, proven: () => {} },
      open: async () => this.#port(),
      setup: { ...config, path, readsTags: true, isPanel: true, language },
      send: forward,
    });
    this.#stop = runLive(this.#board, () => this.#afterSlice());
  }

  show(display: PanelDisplay): void {
    this.#link.show(display);
  }

  play(sound: Sound): void {
    this.#link.play(sound);
    for (const mirror of this.#mirrors) mirror.play(sound);
  }

  async close(display: PanelDisplay): Promise<void> {
    await Promise.all([this.#link.close(display), ...this.#mirrors.map((mirror) => mirror.close(display))]);
    this.#stop();
  }

  /** These panels show what the emulated lamps and LCD do, and are closed with this one. */
  mirrorOn(panels: readonly Panel[]): void {
    this.#mirrors = panels;
  }

  /** Draws a card past the sensor and the antenna. Resolves when the table has it, or it has plainly been missed. */
  async pass({ code, fromShoe }: Pass): Promise<void> {
    await this.#online;
    const board = this.#board;
    const uid = code && uidOf(code);
    for (const [old, at] of this.#recent) if (board.now - at > REMEMBERED) this.#recent.delete(old);
    if (uid && this.#recent.has(uid)) await this.#wait(REMEMBERED);
    if (fromShoe && this.#config.sensor) await this.#crossSensor();
    if (uid) await this.#crossAntenna(uid);
  }

  async #crossSensor(): Promise<void> {
    await this.#wait(Math.max(0, this.#uncoveredAt + BETWEEN_CARDS - this.#board.now));
    this.#board.coverSensor(true);
    await this.#wait(SENSOR_LEAD);
    this.#board.coverSensor(false);
    this.#uncoveredAt = this.#board.now;
  }

  async #crossAntenna(uid: string): Promise<void> {
    const board = this.#board;
    const read = new Promise<void>((resolve) => {
      this.#onRead = resolve;
    });
    board.rc522?.hold(uid);
    await Promise.race([read, this.#wait(IN_FIELD)]);
    board.rc522?.lift(uid);
    this.#recent.set(uid, board.now);
    await Promise.race([read, this.#wait(REMEMBERED)]);
  }

  /** Closes the emulated button's contact, after any press that is under way. */
  press(press: Press): void {
    const button = BUTTONS.find((each) => press.endsWith(each)) ?? "ok";
    this.#pressing = this.#pressing.then(async () => {
      this.#board.setButton(button, true);
      await this.#wait(press === button ? SHORT_PRESS : LONG_PRESS);
      this.#board.setButton(button, false);
      await this.#wait(BETWEEN_PRESSES);
    });
  }

  #wait(ms: number): Promise<void> {
    return new Promise((resolve) => this.#board.after(ms, resolve));
  }

  #port(): Port {
    return {
      listen: (data) => {
        this.#toHost = data;
      },
      write: (bytes) => this.#board.receive(bytes),
      close: async () => {
        this.#toHost = undefined;
      },
    };
  }

  #afterSlice(): void {
    const bytes = this.#outbox.splice(0);
    if (bytes.length > 0) this.#toHost?.(Buffer.from(bytes));
    if (this.#mirrors.length === 0) return;

    const page = padPage(this.#board.rows, pageSizeOf(this.#config.lcd));
    const lamps = Object.fromEntries(LAMPS.map((lamp) => [lamp, this.#board.isOn(lamp)])) as Lamps;
    const picture = JSON.stringify([lamps, page]);
    if (picture !== this.#mirrored) for (const mirror of this.#mirrors) mirror.show({ lamps, page });
    this.#mirrored = picture;
  }
}

function uidOf(code: string): string {
  return `04${Buffer.from(code.padEnd(6)).toString("hex")}`.toUpperCase();
}

function codeOf(uid: string): string {
  return Buffer.from(uid.slice(2), "hex").toString("latin1").trim();
}
