import { PHRASES } from "../../present/i18n/languages.js";
import { shortHash } from "../../storage/journal/outcome-tail.js";
import { Connection } from "./connection.js";
import { checkNameIsFree, clearTopics } from "./errands.js";
import { discoveryMessages } from "./home-assistant.js";
import { repeatSessions, repeatWhileBusy } from "./repeat.js";
import { ResultFeed } from "./result-feed.js";
import { type Leaf, topicOf } from "./topics.js";
import { keepLatest, type ThreadSetup, type Update } from "./update.js";

/** A state that has not changed is sent again only as a heartbeat, and not for each commit. */
const REPEAT_MS = 1000;

interface PublisherOptions extends ThreadSetup {
  connected(): void;
  failed(error: unknown): void;
}

interface Session {
  readonly connection: Connection;
  /** Resolves when all that is due has been sent, or the connection has ended. */
  send(): Promise<unknown>;
}

/** Tells the broker what one table does, and connects again for as long as it runs. */
export class Publisher {
  readonly #options: PublisherOptions;
  readonly #name: string;
  readonly #results: ResultFeed;
  readonly #retained = new Map<Leaf, string>();
  /** The retained messages that the broker lacks. */
  #due = new Set<Leaf>();

  #stateSentAt = 0;
  #lastPrompt: string | undefined;
  #prompts: string[] = [];
  #wins: string[] = [];
  #session: Session | undefined;
  #connecting: Promise<unknown> = Promise.resolve();

  constructor(options: PublisherOptions) {
    this.#options = options;
    this.#name = options.mqtt.tableName;
    this.#results = new ResultFeed(options);
  }

  start(): void {
    void repeatSessions(() => this.#runSession(), this.#options.failed);
  }

  /** Also looks in the journal for new commits. */
  update({ retained, prompts, wins }: Update): void {
    for (const [leaf, payload] of retained) {
      this.#retained.set(leaf, payload);
      this.#due.add(leaf);
    }
    if (performance.now() - this.#stateSentAt > REPEAT_MS) this.#due.add("state");
    this.#lastPrompt = prompts.at(-1) ?? this.#lastPrompt;
    this.#prompts = keepLatest(this.#prompts, prompts);
    this.#wins = keepLatest(this.#wins, wins);
    void this.#session?.send();
  }

  /** Sends what is left, and says that the table is gone. The caller must not wait for a broker that stalls. */
  async finish(): Promise<void> {
    await this.#connecting.catch(() => {});
    const session = this.#session;
    await session?.send();
    this.#session = undefined;
    await this.#results.saved();
    if (!session) return;
    await this.#retain(session.connection, "online", "false").catch(() => {});
    await session.connection.close();
  }

  async #runSession(): Promise<never> {
    const connecting = this.#connect();
    this.#connecting = connecting;
    const { connection, send } = await connecting;
    const error = await connection.ended;
    this.#session = undefined;
    // The feeds must be at rest before the next session moves them back.
    await send();
    throw error;
  }

  async #connect(): Promise<Session> {
    const { mqtt, run } = this.#options;
    await checkNameIsFree(mqtt, run);
    const connection = await Connection.open(mqtt, {
      // With the same id, this replaces our own dead connection, whose last will could otherwise come later.
      clientId: `sabot-${shortHash(this.#name)}`,
      will: { topic: topicOf(this.#name, "online"), payload: "false", qos: 1, retain: true },
    });
    try {
      await this.#announce(connection);
    } catch (error) {
      connection.drop(error);
      throw error;
    }
    const senders = [
      repeatWhileBusy(connection, () => this.#sendNews(connection)),
      repeatWhileBusy(connection, () => this.#results.sendNext(connection)),
      repeatWhileBusy(connection, () => this.#sendRetained(connection)),
    ];
    this.#session = { connection, send: () => Promise.all(senders.map((send) => send())) };
    void this.#session.send();
    this.#options.connected();
    // Such as the batches of an earlier release, or a trainee who was removed while the table was cut off.
    const isInUse = (leaf: string): boolean =>
      ["online", "prompt", "check"].includes(leaf) || this.#retained.has(leaf as Leaf);
    clearTopics(mqtt, this.#name, isInUse).catch(() => {});
    return this.#session;
  }

  async #announce(connection: Connection): Promise<void> {
    await this.#results.resume();

    // What happened while the table was cut off is no longer news, and must flash no lights.
    this.#wins = [];
    this.#prompts = this.#lastPrompt === undefined ? [] : [this.#lastPrompt];
    // The broker may have lost everything, so all is sent again.
    this.#due = new Set(this.#retained.keys());
    await this.#sendNews(connection);
    await this.#sendRetained(connection);
    await this.#retain(connection, "online", "true");
    // At QoS 0, so that a broker which allows only sabot/# can refuse these and still take the rest.
    for (const [topic, payload] of discoveryMessages(this.#name, PHRASES[this.#options.language]))
      await connection.publish(topic, payload, { qos: 0, retain: true });
  }

  async #sendNews(connection: Connection): Promise<boolean> {
    const [prompt, win] = [this.#prompts.shift(), this.#wins.shift()];
    await Promise.all([
      prompt && this.#retain(connection, "prompt", prompt),
      win && connection.publish(topicOf(this.#name, "win"), win, { qos: 0 }),
    ]);
    return Boolean(prompt ?? win);
  }

  /** The state goes first, so that a large class cannot make the table seem silent. */
  async #sendRetained(connection: Connection): Promise<boolean> {
    const [leaf] = this.#due.has("state") ? (["state"] as const) : this.#due;
    if (!leaf) return false;
    this.#due.delete(leaf);
    if (leaf === "state") this.#stateSentAt = performance.now();
    await this.#retain(connection, leaf, this.#retained.get(leaf) ?? "");
    return true;
  }

  #retain(connection: Connection, leaf: Leaf, payload: string): Promise<void> {
    return connection.publish(topicOf(this.#name, leaf), payload, { retain: true });
  }
}
