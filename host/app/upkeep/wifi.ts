import { createHash } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import * as z from "zod";
import type { Hotspot } from "../../core/table/inputs.js";
import { readSystemFile } from "../../devices/machine.js";
import * as network from "../../devices/network-manager.js";
import { messageOf } from "../../present/error-text.js";
import { type Kept, KeptFile } from "../../storage/mending/kept-file.js";
import { note } from "../../ui/terminal/stdout.js";
import type { WifiStatus } from "../../ui/web/server/upkeep.js";

/** It belongs to the card and not to the table's data, so no backup holds it. */
export const HOTSPOT_FILE: Kept<{ password: string | null }> = {
  name: "hotspot.json",
  schema: z.object({ password: z.string().nullable() }),
  mode: 0o600,
};

/** How long a known network gets to come, and how often an empty hotspot gives way to try them again. */
const [WAIT_MS, RETRY_MS] = [40_000, 180_000];
/** The phone that asked for a change gets its answer before its network goes. */
const ANSWER_MS = 1500;

/** Keeps the table on a network that it knows, or else on its own. */
export class Wifi {
  status: WifiStatus | null = null;
  readonly #file: KeptFile<{ password: string | null }>;
  readonly #changed: () => void;
  #hotspot: Hotspot;
  #heard: readonly network.NearbyNetwork[] = [];
  #failed: string | null = null;
  /** When the table was last on a network, or began or ended its hotspot. */
  #since = performance.now();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(data: string, changed: () => void) {
    this.#file = new KeptFile(data, HOTSPOT_FILE);
    this.#changed = changed;
    const mark = createHash("sha256").update(readSystemFile("etc/machine-id")).digest("hex").slice(0, 4);
    this.#hotspot = { name: `Sabot-${mark}`, password: this.#file.value?.password ?? null };
  }

  /** Call every few seconds. */
  tend(): void {
    if (this.#waiting > 0) return;
    this.#inTurn(async (radio) => {
      const waited = performance.now() - this.#since;
      if (radio.state === "joined") this.#since = performance.now();
      else if (radio.state === "hotspot") {
        if (waited < RETRY_MS) return;
        if ((await network.knowsNetworks()) && !(await network.hasGuests(radio))) await network.stopHotspot();
        this.#since = performance.now();
      } else if (!radio.hasCable) {
        const patience = radio.state === "busy" ? 2 * WAIT_MS : WAIT_MS;
        if (waited > patience || !(await network.knowsNetworks())) await this.#startHotspot(radio);
      }
    });
  }

  join(name: string, password: string): void {
    this.#inTurn(async (radio) => {
      await delay(ANSWER_MS);
      try {
        const needsWpa3 = this.#heard.some((each) => each.name === name && each.needsWpa3);
        await network.joinNetwork(radio, { name, password, needsWpa3 });
        this.#failed = null;
      } catch (error) {
        note(messageOf(error));
        this.#failed = name;
        await this.#startHotspot(radio);
      }
    });
  }

  async setPassword(password: string): Promise<void> {
    this.#hotspot = { ...this.#hotspot, password };
    const error = await this.#file.save({ password });
    this.#inTurn(async (radio) => {
      if (radio.state === "hotspot") await delay(ANSWER_MS).then(() => this.#startHotspot(radio));
    });
    if (error) throw error;
  }

  async #startHotspot(radio: network.Radio): Promise<void> {
    // A hotspot cannot scan for networks, so the list is renewed while it is off.
    await network.stopHotspot();
    await this.#listen({ ...radio, state: "idle" }).catch(() => {});
    await network.startHotspot(radio, this.#hotspot);
    this.#since = performance.now();
  }

  async #listen(radio: network.Radio): Promise<void> {
    const heard = await network.listNetworks(radio);
    if (heard.length > 0) this.#heard = heard;
  }

  #inTurn(work: (radio: network.Radio) => Promise<void>): void {
    this.#waiting++;
    this.#queue = this.#queue
      .then(async () => {
        const before = await network.readRadio();
        if (before) await work(before);
        const after = before && (await network.readRadio());
        this.status = after ? await this.#statusOf(after) : null;
        this.#changed();
      })
      .catch((error: unknown) => note(messageOf(error)))
      .finally(() => this.#waiting--);
  }

  async #statusOf(radio: network.Radio): Promise<WifiStatus> {
    if (radio.state === "joined" || this.#heard.length === 0) await this.#listen(radio);
    const heard = this.#heard;
    const others = heard.filter(
      ({ name }, at) => name !== this.#hotspot.name && heard.findIndex((each) => each.name === name) === at,
    );
    return {
      joined: radio.state === "joined" ? (heard.find(({ isJoined }) => isJoined)?.name ?? null) : null,
      hotspot: this.#hotspot,
      isHotspotOn: radio.state === "hotspot",
      networks: others.slice(0, 30).map(({ name, isOpen }) => ({ name, isOpen })),
      failed: this.#failed,
    };
  }
}
