import { JournalTail, shortHash } from "../../storage/room/journal-tail.js";
import type { Connection } from "./connection.js";
import { BATCH_RECORDS, batchTopic, HEAD, type Head, parsePayload, topicOf } from "./topics.js";

const NO_BATCHES: Head = { count: 0, chain: shortHash(""), marks: {} };

/** The `records` topics: the results and the training, which the broker keeps for any room that wants them. */
export class RecordFeed {
  readonly #name: string;
  readonly #tails: readonly JournalTail[];
  #head = NO_BATCHES;

  constructor(folder: string, name: string, source: "real" | "virtual") {
    this.#name = name;
    this.#tails = [new JournalTail(folder, "training"), new JournalTail(folder, source)];
  }

  /** Goes on from what the broker still has. After a power cut, that can be less than it acknowledged. */
  async resume(connection: Connection): Promise<void> {
    const topic = topicOf(this.#name, "records");
    const kept = await connection.readRetained([topic]);
    this.#head = parsePayload(HEAD, kept.get(topic)) ?? NO_BATCHES;
    for (const tail of this.#tails) tail.goTo(this.#head.marks[tail.source]);
  }

  /** False if there was nothing to send. */
  async sendNext(connection: Connection): Promise<boolean> {
    const { count } = this.#head;
    for (const tail of this.#tails) await this.#sendBatch(connection, tail);
    return this.#head.count > count;
  }

  /** The head follows its batch, so that a room never looks for one that is not there yet. */
  async #sendBatch(connection: Connection, tail: JournalTail): Promise<void> {
    const records = tail.read(BATCH_RECORDS);
    if (records.length === 0) return;
    const { count: number, chain: after, marks } = this.#head;
    const chain = shortHash([after, ...records.map(({ key }) => key)].join());
    const batch = JSON.stringify({ number, after, chain, records });
    await connection.publish(batchTopic(this.#name, number), batch, { retain: true });
    this.#head = { count: number + 1, chain, marks: { ...marks, [tail.source]: tail.mark } };
    await connection.publish(topicOf(this.#name, "records"), JSON.stringify(this.#head), { retain: true });
  }
}
