import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DurableFile } from "../../storage/files/durable-file.js";
import { JournalTail } from "../../storage/room/journal-tail.js";
import { MARKS, type Marks } from "../../storage/room/room-format.js";
import type { Connection } from "./connection.js";
import { parsePayload, topicOf } from "./topics.js";

/** Mosquitto takes 20 unacknowledged messages from a client, and the other topics need some. */
const AT_ONCE = 10;

/** The `result` topic: each result and retraction in the journal, in order and at least once. */
export class ResultFeed {
  readonly #topic: string;
  readonly #path: string;
  readonly #file: DurableFile;
  readonly #tail: JournalTail;
  /** What the broker has acknowledged. If it cannot be saved, the next start only sends more repeats. */
  #marks: Marks | undefined;

  constructor(folder: string, name: string, source: "real" | "virtual") {
    this.#topic = topicOf(name, "result");
    this.#path = join(folder, "mqtt.json");
    this.#file = new DurableFile(this.#path);
    this.#tail = new JournalTail(folder, source);
  }

  async resume(): Promise<void> {
    this.#marks ??= parsePayload(MARKS, await readFile(this.#path, "utf8").catch(() => "")) ?? {};
    this.#tail.goTo(this.#marks[this.#tail.source]);
  }

  /** False if there was nothing to send. */
  async sendNext(connection: Connection): Promise<boolean> {
    const records = this.#tail.read(AT_ONCE).filter((record) => record.source !== "training");
    if (records.length === 0) return false;
    await Promise.all(
      records.map(({ key, outcome }) =>
        connection.publish(this.#topic, JSON.stringify(outcome), { properties: { userProperties: { key } } }),
      ),
    );
    this.#marks = { ...this.#marks, [this.#tail.source]: this.#tail.mark };
    void this.#file.save(JSON.stringify(this.#marks));
    return true;
  }

  async saved(): Promise<void> {
    await this.#file.flush();
  }
}
