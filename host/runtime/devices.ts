import { randomUUID } from "node:crypto";
import { isOnPort } from "../config/kinds.js";
import type { Config } from "../config/resolve.js";
import type { Panel } from "../panel/panel.js";
import type { Recorder } from "../readers/recorder.js";
import type { Send, Source } from "../readers/source.js";
import type { PortMemory } from "../serial/port-memory.js";
import type { TableState } from "../table/state.js";
import type { VirtualDealer } from "../terminal/keys.js";
import { VirtualShoe } from "../virtual/shoe.js";

export interface Wiring {
  readonly send: Send;
  readonly ports: PortMemory;
  readonly recorder: Recorder | undefined;
  readonly seed: number | undefined;
  state(): TableState;
  /** Resolves when the table's outputs can take more. */
  caughtUp(): Promise<void>;
}

export interface Devices {
  readonly panels: readonly Panel[];
  /** Called once the table takes input. */
  openReader(): { readonly source?: Source | undefined; readonly dealer?: VirtualDealer };
}

/** The drivers are slow to load, so only those in use are, and before any port is open. */
export async function loadDevices({
  reader,
  panel,
  paceSeconds,
}: Config): Promise<(wiring: Wiring) => Devices> {
  const { kind } = reader;
  const readers = isOnPort(kind) ? await import("../readers/port-reader.js") : undefined;
  const firmata = panel.kind === "firmata" ? await import("../panel/firmata.js") : undefined;

  return (wiring) => ({
    panels: firmata ? [firmata.openFirmataPanel(panel, wiring.send, wiring.ports)] : [],
    openReader: () => {
      if (isOnPort(kind)) return { source: readers?.openPortReader(kind, reader, wiring) };
      if (kind !== "virtual") return {};
      if (wiring.seed !== undefined) wiring.send({ type: "command", command: "new" });
      const shoe = new VirtualShoe({ ...wiring, seed: String(wiring.seed ?? randomUUID()), paceSeconds });
      return { source: shoe, dealer: shoe };
    },
  });
}
