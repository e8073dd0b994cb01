import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { DurableFile } from "../../storage/files/durable-file.js";
import { journalPath } from "../../storage/journal/files.js";
import { MARK, OutcomeTail } from "../../storage/journal/outcome-tail.js";
import type { Connection } from "./connection.js";
import { parsePayload, topicOf } from "./topics.js";
import type { ThreadSetup } from "./update.js";

/** Mosquitto takes 20 unacknowledged messages from a client, and the other topics need some. */
const AT_ONCE = 10;

const MARKS = z.object({ real: MARK.optional(), virtual: MARK.optional() });

/** The `result` topic: each result and retraction in the journal, in order and at least once. */
export class ResultFeed {
  readonly #topic: string;
  readonly #path: string;
  readonly #file: DurableFile;
  readonly #tail: OutcomeTail;
  readonly #journal: "real" | "virtual";
  /** What the broker has acknowledged. If it cannot be saved, the next start only sends more repeats. */
  #marks: z.infer<typeof MARKS> | undefined;

  constructor({ mqtt, data, virtual }: ThreadSetup) {
    this.#topic = topicOf(mqtt.tableName, "result");
    this.#path = join(data, "mqtt.json");
    this.#file = new DurableFile(this.#path);
    this.#journal = virtual ? "virtual" : "real";
    this.#tail = new OutcomeTail(journalPath(data, virtual));
  }

  async resume(): Promise<void> {
    this.#marks ??= parsePayload(MARKS, await readFile(this.#path, "utf8").catch(() => "")) ?? {};
    this.#tail.goTo(this.#marks[this.#journal]);
  }

  /** False if there was nothing to send. */
  async sendNext(connection: Connection): Promise<boolean> {
    const records = this.#tail.read(AT_ONCE);
    if (records.length === 0) return false;
    await Promise.all(
      records.map(({ key, outcome }) =>
        connection.publish(this.#topic, JSON.stringify(outcome), { properties: { userProperties: { key } } }),
      ),
    );
    this.#marks = { ...this.#marks, [this.#journal]: this.#tail.mark };
    void this.#file.save(JSON.stringify(this.#marks));
    return true;
  }

  async saved(): Promise<void> {
    await this.#file.flush();
  }
}
