import { type End, passBatch, resumeReading, skipBatches } from "../../core/room/position.js";
import { MOST_TABLES } from "../../core/room/view.js";
import { messageOf } from "../../storage/errors.js";
import type { ReceivedRecord, RoomStore } from "../../storage/room/room-store.js";
import type { Connection } from "./connection.js";
import { BATCH, type Batch, batchTopic, parsePayload } from "./topics.js";
import { BrokerError } from "./trouble.js";

/** The batches that are asked for at once, which is enough for one from every table. */
const AT_ONCE = MOST_TABLES;
/** A batch that the broker does not send is asked for this often, this far apart, before it counts as lost. */
const [TRIES, RETRY_MS] = [3, 1000];

interface Wanted {
  readonly name: string;
  readonly end: End;
  readonly numbers: readonly number[];
}

/** Reads from the broker the batches that the store lacks, for as long as one connection lasts. */
export class RecordReader {
  readonly #store: RoomStore;
  readonly #ends = new Map<string, End>();
  readonly #failures = new Map<string, { readonly tries: number; readonly at: number }>();

  constructor(store: RoomStore) {
    this.#store = store;
    store.allowRestarts();
  }

  noteEnd(name: string, end: End | undefined): void {
    if (end) this.#ends.set(name, end);
    else this.#ends.delete(name);
  }

  isBehind(name: string): boolean {
    const end = this.#ends.get(name);
    return end !== undefined && resumeReading(this.#store.tableNamed(name).position, end).count < end.count;
  }

  /** False if there was nothing to read. */
  async readNext(connection: Connection): Promise<boolean> {
    const wanted = this.#chooseBatches();
    if (wanted.length === 0) return false;
    const payloads = await connection.readRetained(
      wanted.flatMap(({ name, numbers }) => numbers.map((number) => batchTopic(name, number))),
    );
    for (const each of wanted) {
      const batches = each.numbers.map((number) => {
        const batch = parsePayload(BATCH, payloads.get(batchTopic(each.name, number)));
        return batch?.number === number ? batch : undefined;
      });
      if (batches[0]) this.#keep(each, batches);
      else this.#noteMissing(each, batches);
    }
    return true;
  }

  /** Each table that is behind gets an equal share, so that a long history holds up no other table. */
  #chooseBatches(): Wanted[] {
    const isResting = (name: string): boolean =>
      performance.now() < (this.#failures.get(name)?.at ?? -RETRY_MS) + RETRY_MS;
    const behind = [...this.#ends].filter(([name]) => this.isBehind(name) && !isResting(name));
    const share = Math.ceil(AT_ONCE / behind.length);
    return behind.map(([name, end]) => {
      const { count } = resumeReading(this.#store.tableNamed(name).position, end);
      const numbers = Array.from({ length: Math.min(share, end.count - count) }, (_, at) => count + at);
      return { name, end, numbers };
    });
  }

  #keep({ name, end }: Wanted, batches: readonly (Batch | undefined)[]): void {
    let position = resumeReading(this.#store.tableNamed(name).position, end);
    const records: ReceivedRecord[] = [];
    for (const batch of batches) {
      if (!batch) break;
      position = passBatch(position, batch, end);
      // After starting over, the earlier records must be counted before these.
      if (position.count !== batch.number + 1) break;
      records.push(...batch.records);
    }
    this.#failures.delete(name);
    this.#add(name, records, position);
  }

  #noteMissing({ name, end }: Wanted, batches: readonly (Batch | undefined)[]): void {
    const tries = (this.#failures.get(name)?.tries ?? 0) + 1;
    this.#failures.set(name, { tries, at: performance.now() });
    if (tries < TRIES) return;
    const firstFound = batches.findIndex((batch) => batch !== undefined);
    const position = resumeReading(this.#store.tableNamed(name).position, end);
    this.#add(name, [], skipBatches(position, firstFound < 0 ? batches.length : firstFound));
  }

  #add(...stored: Parameters<RoomStore["add"]>): void {
    try {
      this.#store.add(...stored);
    } catch (error) {
      throw new BrokerError("room-not-stored", messageOf(error));
    }
  }
}
