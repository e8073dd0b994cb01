import type { Translated } from "../../core/rules/translated.js";
import type { AttachedPort } from "../../devices/serial/attached-ports.js";
import { textOf } from "../../present/i18n/problem.js";
import { detectByAsking, detectByListening, type FoundDevice } from "./detect.js";

export interface SearchOptions {
  /** How long to give each way of trying a port. */
  readonly ms: number;
  found(device: FoundDevice): void;
  /** A port would not open. The text has the cause and the cure. */
  failed(why: Translated): void;
}

/** Finds out what is on each port. Its caller shows the progress, and asks the dealer to pass a card. */
export class DeviceSearch {
  readonly found: FoundDevice[] = [];
  readonly #options: SearchOptions;
  readonly #unknown: Set<AttachedPort>;

  constructor(ports: readonly AttachedPort[], options: SearchOptions) {
    this.#unknown = new Set(ports);
    this.#options = options;
  }

  /** Sabot's own shoe is preferred, since it is the panel too. */
  get reader(): FoundDevice | undefined {
    return this.#find("shoe") ?? this.found.find(({ kind }) => kind !== "firmata");
  }

  get panel(): FoundDevice | undefined {
    return this.#find("shoe") ?? this.#find("firmata");
  }

  /** No reader has been found, but a port is left that may have one. */
  get needsCard(): boolean {
    return !this.reader && this.#unknown.size > 0;
  }

  ask(): Promise<void> {
    return this.#tryEachPort((port) => detectByAsking(port, this.#options.ms));
  }

  /** The dealer passes cards meanwhile. It ends as soon as one is heard. */
  listen(): Promise<void> {
    const heard = new AbortController();
    return this.#tryEachPort(async (port) => {
      const device = await detectByListening(port, this.#options.ms, heard.signal);
      if (device) heard.abort();
      return device;
    });
  }

  #find(kind: FoundDevice["kind"]): FoundDevice | undefined {
    return this.found.find((device) => device.kind === kind);
  }

  async #tryEachPort(detect: (port: AttachedPort) => Promise<FoundDevice | undefined>): Promise<void> {
    const tryPort = async (port: AttachedPort): Promise<void> => {
      try {
        const device = await detect(port);
        if (!device) return;
        this.found.push(device);
        this.#options.found(device);
      } catch (error) {
        this.#options.failed(textOf(error));
      }
      this.#unknown.delete(port);
    };
    await Promise.all([...this.#unknown].map(tryPort));
  }
}
