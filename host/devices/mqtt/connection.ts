import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { connect, isIP, type Socket } from "node:net";
import { connect as connectTls } from "node:tls";
import { type IClientOptions, type IClientPublishOptions, MqttClient } from "mqtt";
import type { MqttConfig } from "../../storage/config/mqtt.js";
import { MOST_MESSAGE_BYTES } from "./topics.js";
import { BrokerError, blameTopic } from "./trouble.js";

/** A broker that owes an answer, and is silent for this long, is given up. */
const ANSWER_MS = 10_000;
const KEEPALIVE_SECONDS = 10;
/** Far more than one message, or than all that may wait for an acknowledgement. */
const MOST_BUFFERED_BYTES = 4 * MOST_MESSAGE_BYTES;

export type OwnOptions = Pick<IClientOptions, "clientId" | "will" | "keepalive">;

/**
 * One connection to the broker, which is never taken up again. The library would queue messages for a broker
 * that is away, without a limit. Here all that is under way fails, and the journal is the queue.
 */
export class Connection {
  /** Resolves with the reason why it ended. */
  readonly ended: Promise<unknown>;
  readonly #client: MqttClient;
  readonly #waiting = new Set<(error: unknown) => void>();
  readonly #timers = new Set<NodeJS.Timeout>();
  #failure: { readonly error: unknown } | undefined;

  static async open(config: MqttConfig, own: OwnOptions = {}): Promise<Connection> {
    const connection = new Connection(config, own);
    await connection.#ask((client) => new Promise((resolve) => client.once("connect", resolve)));
    return connection;
  }

  private constructor(config: MqttConfig, own: OwnOptions) {
    const socket = openSocket(config).setNoDelay(true);
    this.#client = new MqttClient(() => socket, {
      clientId: `sabot-${randomBytes(8).toString("hex")}`,
      username: config.username,
      password: config.password,
      // An MQTT 3 broker acknowledges a message that it refuses, and a result would be lost in silence.
      protocolVersion: 5,
      properties: { maximumPacketSize: MOST_MESSAGE_BYTES },
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: 0,
      resubscribe: false,
      // The cache is 65,536 buffers.
      writeCache: false,
      ...own,
    });
    this.ended = new Promise((resolve) => this.#waiting.add(resolve));
    this.#client
      .on("error", (error) => this.drop(error))
      .on("close", () => this.drop(new BrokerError("hung-up")))
      .on("message", (_topic, _payload, { retain }) => {
        // On a slow link, an answer can wait for minutes behind the retained messages.
        if (retain) for (const timer of this.#timers) timer.refresh();
      });
    this.#limitBuffers(socket);
  }

  get isOpen(): boolean {
    return this.#failure === undefined;
  }

  /** Resolves when the broker has acknowledged it, unless the options ask for QoS 0. */
  async publish(topic: string, payload: string, options: IClientPublishOptions = {}): Promise<void> {
    await this.#ask((client) => client.publishAsync(topic, payload, { qos: 1, ...options }), topic);
  }

  /** The listener hears all that this connection is sent. */
  listen(listener: (topic: string, payload: string, isRetained: boolean) => void): void {
    this.#client.on("message", (topic, payload, { retain }) => {
      if (payload.length <= MOST_MESSAGE_BYTES) listener(topic, payload.toString(), retain);
    });
  }

  async subscribe(filters: string[]): Promise<void> {
    await this.#ask((client) => client.subscribeAsync(filters, { qos: 0 }), filters[0]);
  }

  /** Resolves when the broker has sent what it retains under these filters, which it does before it answers again. */
  async fetchRetained(filters: string[]): Promise<void> {
    await this.subscribe(filters);
    await this.#ask((client) => client.unsubscribeAsync(filters));
  }

  /** The payload that the broker retains for each of these topics. */
  async readRetained(topics: string[]): Promise<Map<string, string>> {
    const payloads = new Map<string, string>();
    this.listen((topic, payload) => payloads.set(topic, payload));
    await this.fetchRetained(topics);
    return payloads;
  }

  /** Says goodbye, so that the broker sends no last will and logs no error. */
  async close(): Promise<void> {
    await this.#ask((client) => client.endAsync()).catch(() => {});
    this.drop(new BrokerError("hung-up"));
  }

  /** Ends the connection at once. All that waits for it fails with this error. */
  drop(error: unknown): void {
    if (this.#failure) return;
    this.#failure = { error };
    for (const fail of this.#waiting) fail(error);
    this.#client.end(true);
    this.#client.stream.destroy();
  }

  /** `topic` is the one to blame, if the broker refuses the request. */
  #ask(request: (client: MqttClient) => Promise<unknown>, topic?: string): Promise<unknown> {
    if (this.#failure) return Promise.reject(this.#failure.error);
    const timer = setTimeout(() => this.drop(new BrokerError("no-answer")), ANSWER_MS);
    this.#timers.add(timer);
    let fail: (error: unknown) => void;
    return new Promise((resolve, reject) => {
      fail = reject;
      this.#waiting.add(fail);
      request(this.#client).then(resolve, (error: unknown) =>
        reject(topic ? blameTopic(error, topic) : error),
      );
    }).finally(() => {
      clearTimeout(timer);
      this.#timers.delete(timer);
      this.#waiting.delete(fail);
    });
  }

  /** The library would gather a message of 256 MB, and answers without end for a broker that does not read. */
  #limitBuffers(socket: Socket): void {
    let sincePacket = 0;
    this.#client.on("packetreceive", () => {
      sincePacket = 0;
    });
    socket.on("data", (bytes: Buffer) => {
      sincePacket += bytes.length;
      if (Math.max(sincePacket, socket.writableLength) > MOST_BUFFERED_BYTES)
        this.drop(new BrokerError("misbehaves"));
    });
  }
}

/** The library's own `connect` would also load its code for WebSockets and proxies. */
function openSocket({ url, ca }: MqttConfig): Socket {
  const { protocol, hostname, port } = new URL(url);
  const host = hostname.replace(/^\[|\]$/g, "");
  if (protocol === "mqtt:") return connect({ host, port: Number(port) || 1883 });
  return connectTls({
    host,
    port: Number(port) || 8883,
    servername: isIP(host) ? undefined : host,
    ca: ca === undefined ? undefined : readCertificate(ca),
    rejectUnauthorized: true,
  });
}

function readCertificate(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch {
    throw new BrokerError("no-certificate", path);
  }
}
