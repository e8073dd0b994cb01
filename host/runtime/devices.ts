import { randomUUID } from "node:crypto";
import { isOneShoe } from "../config/devices.js";
import { isOnPort } from "../config/kinds.js";
import { NO_PINS } from "../config/pins.js";
import type { Config } from "../config/resolve.js";
import type { Panel } from "../panel/panel.js";
import type { Recorder } from "../readers/recorder.js";
import type { Send, Source } from "../readers/source.js";
import type { PortMemory } from "../serial/port-memory.js";
import type { Press } from "../table/controls.js";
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

interface Reader {
  readonly source?: Source | undefined;
  readonly dealer?: VirtualDealer;
}

export interface Devices {
  readonly panels: readonly Panel[];
  /** Called once the table takes input. */
  openReader(): Reader;
  /** An emulated panel, which takes over the panels on screen and the keys that stand for buttons. */
  readonly emulator?: { mirrorOn(panels: readonly Panel[]): void; press(press: Press): void };
}

type Wire<Device> = (wiring: Wiring) => Device;

/** The drivers are slow to load, so only those in use are, and before any port is open. */
export async function loadDevices(config: Config): Promise<Wire<Devices>> {
  if (config.emulatesFirmware) return loadEmulator(config);
  const [panel, reader] = await Promise.all([loadPanel(config), loadReader(config)]);
  return (wiring) => ({ panels: panel ? [panel(wiring)] : [], openReader: () => reader(wiring) });
}

async function loadPanel(config: Config): Promise<Wire<Panel> | undefined> {
  const { panel } = config;
  if (panel.kind === "shoe") return loadShoe(config, "panel");
  if (panel.kind === "firmata") {
    const { openFirmataPanel } = await import("../panel/firmata.js");
    return ({ send, ports }) => openFirmataPanel(panel, send, ports);
  }
  if (panel.kind !== "pi") return undefined;
  const { PiPanel } = await import("../panel/pi.js");
  const drivers = await (await import("../panel/pi-drivers.js")).loadPiDrivers();
  return ({ send }) => new PiPanel(panel, drivers, send);
}

async function loadReader(config: Config): Promise<Wire<Reader>> {
  const { kind } = config.reader;
  if (kind === "virtual") return (wiring) => openVirtualShoe(config, wiring);
  if (!isOnPort(kind) || isOneShoe(config)) return () => ({});
  if (kind === "shoe") {
    const shoe = await loadShoe(config, "reader");
    return (wiring) => ({ source: shoe(wiring) });
  }
  const { openPortReader } = await import("../readers/port-reader.js");
  return (wiring) => ({ source: openPortReader(kind, config.reader, wiring) });
}

async function loadShoe(config: Config, role: "reader" | "panel"): Promise<Wire<Panel & Source>> {
  const { Shoe } = await import("../firmware-link/shoe.js");
  const { serialOpener } = await import("../serial/serial-port.js");
  const readsTags = role === "reader" || isOneShoe(config);
  const device = readsTags ? "reader" : "panel";
  const { path, baud } = config[device];
  const parts = role === "panel" ? config.panel : ({ pins: NO_PINS, lcd: "none", lcdAddress: 0 } as const);
  return ({ send, ports, recorder }) =>
    new Shoe({
      path,
      port: ports.follow(device, path),
      open: serialOpener(baud),
      setup: { ...parts, readsTags, language: config.language },
      isPanel: role === "panel",
      send,
      recorder: readsTags ? recorder : undefined,
    });
}

async function loadEmulator(config: Config): Promise<Wire<Devices>> {
  const { FirmwareTable } = await import("../virtual/firmware-table.js");
  return (wiring) => {
    const emulator = new FirmwareTable(config.panel, config.language, wiring.send);
    const openReader = (): Reader => openVirtualShoe(config, wiring, (code) => emulator.pass(code));
    return { panels: [emulator], openReader, emulator };
  };
}

function openVirtualShoe(
  { paceSeconds }: Config,
  wiring: Wiring,
  pass?: (code: string) => Promise<void>,
): Reader {
  if (wiring.seed !== undefined) wiring.send({ type: "command", command: "new" });
  const shoe = new VirtualShoe({ ...wiring, seed: String(wiring.seed ?? randomUUID()), paceSeconds, pass });
  return { source: shoe, dealer: shoe };
}
