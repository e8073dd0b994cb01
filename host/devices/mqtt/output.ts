import { Worker } from "node:worker_threads";
import type { Outcome } from "../../core/dealing/announcements.js";
import type { Result } from "../../core/dealing/schema.js";
import { coupsAnHour, NO_PACE, updatePace } from "../../core/room/pace.js";
import type { PublicEvent } from "../../core/table/events.js";
import type { Output } from "../../core/table/output.js";
import type { TableState } from "../../core/table/state.js";
import type { View } from "../../core/table/view/view.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { inLanguage, translate } from "../../present/i18n/problem.js";
import { linesOf } from "../../present/lines.js";
import type { RoomPart, RoomSource } from "../../present/room-parts.js";
import { installedPath } from "../../storage/installed.js";
import { deviceStatus, type Send } from "../readers/source.js";
import { winEvents } from "./home-assistant.js";
import { PresentState } from "./present-state.js";
import { HEARTBEAT_MS } from "./topics.js";
import { type FromThread, keepLatest, type ThreadSetup, type ToThread } from "./update.js";

/** Updates are gathered for this long, so that the panel and the prompt always come first. */
const GATHER_MS = 10;
/** A table that stops waits this long for the broker. What is left is sent at the next start. */
const FINISH_MS = 3000;
const RESTART_MS = 10_000;
/** A last limit, behind those on each thing that the thread keeps. */
const MOST_HEAP_MB = 192;
const NO_ROOM: RoomPart = { tables: [], isFull: false, trouble: null };

/** The table's side of MQTT. It only hands the news to the thread that talks to the broker. */
export class MqttOutput implements Output, RoomSource {
  readonly name = "MQTT";
  readonly parts = { room: JSON.stringify(NO_ROOM), roomClass: "[]", roomStandings: "[]" };
  readonly #setup: ThreadSetup;
  readonly #report: ReturnType<typeof deviceStatus>;
  readonly #state: () => TableState;
  #roomChanged = (): void => {};
  /** A new thread has been told nothing, so each has its own `present`. */
  #thread: { readonly worker: Worker; readonly present: PresentState } | undefined;
  #view: View | undefined;
  #pace = NO_PACE;
  #prompts: string[] = [];
  #wins: string[] = [];
  #latestResult: Result | undefined;
  /** One update at a time is on its way, so that none pile up while the thread is busy. */
  #stage: "idle" | "gathering" | "sent" | "sent-and-due" = "idle";
  #heartbeat: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(setup: ThreadSetup, state: () => TableState, send: Send) {
    this.#setup = setup;
    this.#state = state;
    this.#report = deviceStatus("broker", send);
  }

  start(): void {
    this.#latestResult = this.#state().dealing.shoe.results.at(-1);
    this.#heartbeat = setInterval(() => this.#scheduleUpdate(), HEARTBEAT_MS);
    this.#startThread();
  }

  show(view: View, events: readonly PublicEvent[]): void {
    this.#view = view;
    this.#pace = updatePace(this.#pace, view, events, performance.now());
    const lines = events
      .flatMap((event) =>
        event.type === "prompt" ? linesOf(event, view, PHRASES[this.#setup.language]) : [],
      )
      .map((line) => JSON.stringify(line));
    this.#prompts = keepLatest(this.#prompts, lines);
    this.#scheduleUpdate();
  }

  logged(outcome: Outcome): void {
    if (outcome.type !== "result") return;
    // The correction of an earlier coup is no win to flash the lights for.
    if (outcome.shoe === this.#latestResult?.shoe && outcome.coup < this.#latestResult.coup) return;
    this.#latestResult = outcome;
    this.#wins = keepLatest(this.#wins, winEvents(outcome));
  }

  committed(): void {
    this.#scheduleUpdate();
  }

  async close(_reason: string, lastCommit?: Promise<unknown>): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#heartbeat);
    await lastCommit;
    if (!this.#thread) return;
    const { worker } = this.#thread;
    this.#sendUpdate();
    this.#post({ type: "finish" });
    const limit = setTimeout(() => worker.terminate(), FINISH_MS);
    await new Promise((resolve) => worker.once("exit", resolve));
    clearTimeout(limit);
  }

  onRoomChange(listener: () => void): void {
    this.#roomChanged = listener;
  }

  removeTable(name: string): void {
    this.#post({ type: "remove-table", name });
  }

  #startThread(): void {
    if (this.#isClosed) return;
    const options = { workerData: this.#setup, resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB } };
    const worker = new Worker(installedPath("dist/bundle/mqtt-thread.cjs"), options)
      .on("message", (message: FromThread) => this.#receive(message))
      .on("error", (error) => this.#loseThread(error));
    this.#thread = { worker, present: new PresentState(this.#setup) };
    this.#sendUpdate();
  }

  #loseThread(error: unknown): void {
    const { url, tableName: name } = this.#setup.mqtt;
    const trouble = translate(({ cause }, { brokerTroubles }) =>
      brokerTroubles.other({ url, name, detail: cause(error) }).join(" "),
    );
    const room = JSON.stringify({ ...NO_ROOM, trouble: inLanguage(trouble, this.#setup.language) });
    this.#thread = undefined;
    this.#report(false, trouble);
    this.#receive({ type: "room", parts: { room } });
    setTimeout(() => this.#startThread(), RESTART_MS).unref();
  }

  #receive(message: FromThread): void {
    if (message.type === "connection") this.#report(!message.trouble, message.trouble);
    if (message.type === "room") {
      Object.assign(this.parts, message.parts);
      this.#roomChanged();
    }
    if (message.type === "updated") {
      const isDue = this.#stage === "sent-and-due";
      this.#stage = "idle";
      if (isDue) this.#scheduleUpdate();
    }
  }

  #scheduleUpdate(): void {
    if (this.#stage === "sent") this.#stage = "sent-and-due";
    if (this.#stage !== "idle" || this.#isClosed) return;
    this.#stage = "gathering";
    setTimeout(() => this.#sendUpdate(), GATHER_MS);
  }

  #sendUpdate(): void {
    // With no thread, the prompts and the wins are kept. A thread that starts is sent an update.
    if (!this.#view || !this.#thread) return;
    const pace = coupsAnHour(this.#pace, performance.now());
    const retained = this.#thread.present.changes(this.#state(), this.#view, pace, this.#isClosed);
    this.#stage = "sent";
    this.#post({ type: "update", retained, prompts: this.#prompts.splice(0), wins: this.#wins.splice(0) });
  }

  #post(message: ToThread): void {
    this.#thread?.worker.postMessage(message);
  }
}
