import { type ChildProcess, fork } from "node:child_process";
import { type Area, type Areas, areasFor, fitsGame } from "../../core/config/areas.js";
import type { GameName } from "../../core/rules/game.js";
import type { Translated } from "../../core/rules/translated.js";
import type { Output } from "../../core/table/output.js";
import type { View } from "../../core/table/view/view.js";
import { joinTexts, translate } from "../../present/i18n/problem.js";
import type { CameraConfig } from "../../storage/config/camera.js";
import { installedPath } from "../../storage/installed.js";
import { deviceStatus, type Send } from "../readers/source.js";
import type { CameraRequest, FromCamera, ToCamera } from "./messages.js";

const RESTART_MS = 2000;
/** The process is asked this often whether it lives, and gets this long to answer. Teaching is slow on a small Pi. */
const [PING_MS, ANSWER_MS] = [5000, 60_000];
const IDS_A_PROCESS = 10_000_000;

interface CameraOptions {
  readonly camera: CameraConfig;
  readonly data: string;
  readonly send: Send;
  log(message: string): void;
  /** Null removes a hand's area from the config. */
  saveAreas(areas: Readonly<Record<string, Area | null>>): void;
}

/** The table's end of the camera's process, which it starts again if it stops. It is an output, since the game decides the areas. */
export class CameraLink implements Output {
  readonly name = "camera";
  /** Why the camera cannot see, if it cannot. */
  trouble: Translated | undefined;
  readonly #options: CameraOptions;
  readonly #status: ReturnType<typeof deviceStatus>;
  readonly #asked = new Map<number, (answer: unknown) => void>();
  #marked: Areas;
  #game: GameName = "punto-banco";
  #child: ChildProcess | undefined;
  #timer: NodeJS.Timeout | undefined;
  #processes = 0;
  #questions = 0;

  constructor(options: CameraOptions) {
    this.#options = options;
    this.#marked = options.camera.areas;
    this.#status = deviceStatus(options.camera.isWitness ? "camera" : "reader", options.send);
  }

  /** There are none while those that are marked do not fit the game. */
  get areas(): Areas {
    return fitsGame(this.#game, this.#marked) ? areasFor(this.#game, this.#marked) : {};
  }

  start(): void {
    const { camera, data, log } = this.#options;
    const child = fork(installedPath("dist/bundle/camera.cjs"), {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.#child = child;
    child.stderr?.setEncoding("utf8").on("data", (text: string) => log(`Camera: ${text.slice(-500).trim()}`));
    child.on("message", (message: FromCamera) => this.#take(message)).on("error", () => {});
    child.on("close", () => {
      for (const answer of this.#asked.values()) answer(null);
      if (this.#child !== child) return;
      this.#take({ type: "blind", why: translate((_, phrases) => phrases.camera.troubles.stopped()) });
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.start(), RESTART_MS);
    });
    this.#post({ type: "start", source: camera.source, data, firstId: IDS_A_PROCESS * this.#processes++ });
    this.#post({ type: "areas", areas: this.areas });
    this.#timer = setInterval(() => this.ask({ do: "ping" }), PING_MS);
  }

  show({ game }: View): void {
    if (game === this.#game) return;
    this.#game = game;
    this.#post({ type: "areas", areas: this.areas });
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#child?.connected) this.#child.disconnect();
    this.#child = undefined;
  }

  /** They take the place of all earlier areas. False if they do not fit the game. */
  mark(areas: Areas): boolean {
    if (!fitsGame(this.#game, areas)) return false;
    const removed = Object.fromEntries(Object.keys(this.#marked).map((hand) => [hand, null]));
    this.#options.saveAreas({ ...removed, ...areas });
    this.#marked = areas;
    this.#post({ type: "areas", areas: this.areas });
    return true;
  }

  /** Resolves with null if the process has stopped. One that has hung is stopped. */
  ask<Answer = null>(request: CameraRequest): Promise<Answer | null> {
    const [child, number] = [this.#child, ++this.#questions];
    if (!child?.connected) return Promise.resolve(null);
    return new Promise((resolve) => {
      const giveUp = setTimeout(() => child.kill("SIGKILL"), ANSWER_MS).unref();
      this.#asked.set(number, (answer) => {
        clearTimeout(giveUp);
        this.#asked.delete(number);
        resolve(answer as Answer);
      });
      this.#post({ type: "ask", number, request });
    });
  }

  #post(message: ToCamera): void {
    if (this.#child?.connected) this.#child.send(message);
  }

  #take(message: FromCamera): void {
    const { send, camera } = this.#options;
    const { isWitness } = camera;
    if (message.type === "answer") this.#asked.get(message.number)?.(message.answer);
    if (message.type === "mended")
      send({ type: "data-fault", fault: { code: "deck-damaged", detail: message.report } });
    if (message.type === "seen") {
      this.trouble = undefined;
      this.#status(true);
      send({ type: "sighting", isWitness, cards: message.cards });
    }
    if (message.type === "blind") {
      const meanwhile = translate((_, phrases) => phrases.camera.tapMeanwhile);
      this.trouble = message.why;
      send({ type: "sighting", isWitness, cards: null });
      this.#status(false, isWitness ? message.why : joinTexts(message.why, meanwhile));
    }
  }
}
