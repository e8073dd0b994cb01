import { randomUUID } from "node:crypto";
import type { Press } from "../core/table/dealer/controls.js";
import { start } from "../core/table/start.js";
import type { TableState } from "../core/table/state.js";
import type { Panel } from "../devices/panels/panel.js";
import type { ByteTap } from "../devices/readers/recordings/recorder.js";
import type { Send, Source } from "../devices/readers/source.js";
import type { PortMemory } from "../devices/serial/port-memory.js";
import { type Lip, openBarcodeLip } from "../devices/virtual/lip.js";
import { VirtualShoe } from "../devices/virtual/shoe.js";
import { isOneShoe } from "../storage/config/devices.js";
import { isOnPort } from "../storage/config/kinds.js";
import { NO_PINS } from "../storage/config/pins.js";
import type { Config } from "../storage/config/resolve.js";
import type { VirtualDealer } from "../ui/terminal/keys.js";

interface Wiring {
  readonly send: Send;
  readonly ports: PortMemory;
  readonly recorder?: ByteTap | undefined;
  readonly seed?: number | undefined;
  readonly expectsCard?: boolean;
  /** Work that can wait is put off until then. */
  readonly readerTried?: Promise<void>;
  state(): TableState;
  /** Resolves when the table's outputs can take more. */
  caughtUp(): Promise<void>;
}

interface Reader {
  readonly source?: Source | undefined;
  readonly dealer?: VirtualDealer;
}

interface Devices {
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

/** For trying the devices, with no table behind them. */
export async function connectAlone(
  config: Config,
  wiring: Omit<Wiring, "state" | "caughtUp">,
): Promise<Devices> {
  const { state } = start({ settings: config.settings });
  return (await loadDevices(config))({ ...wiring, state: () => state, caughtUp: async () => {} });
}

async function loadPanel(config: Config): Promise<Wire<Panel> | undefined> {
  const { panel } = config;
  if (panel.kind === "shoe") return loadShoe(config, "panel");
  if (panel.kind === "firmata") {
    const { openFirmataPanel } = await import("../devices/panels/firmata.js");
    return ({ send, ports, readerTried }) => openFirmataPanel(panel, send, ports, readerTried);
  }
  if (panel.kind !== "pi") return undefined;
  const { PiPanel } = await import("../devices/panels/pi.js");
  const drivers = await (await import("../devices/panels/pi-drivers.js")).loadPiDrivers();
  return ({ send }) => new PiPanel(panel, drivers, send);
}

async function loadReader(config: Config): Promise<Wire<Reader>> {
  const { kind, driver } = config.reader;
  if (driver === "virtual")
    return (wiring) => openVirtualShoe(config, wiring, openBarcodeLip(config.sensor.source, wiring.send));
  if (!isOnPort(kind) || isOneShoe(config)) return () => ({});
  if (driver === "firmware") {
    const shoe = await loadShoe(config, "reader");
    return (wiring) => ({ source: shoe(wiring) });
  }
  const { openPortReader } = await import("../devices/readers/port-reader.js");
  return (wiring) => ({ source: openPortReader(kind, config.reader, wiring) });
}

async function loadShoe(config: Config, role: "reader" | "panel"): Promise<Wire<Panel & Source>> {
  const { openFirmwareLink } = await import("../devices/firmware/link/firmware-link.js");
  const { serialOpener } = await import("../devices/serial/serial-port.js");
  const isPanel = role === "panel";
  const readsTags = !isPanel || isOneShoe(config);
  const device = readsTags ? "reader" : "panel";
  const { path, baud } = config[device];
  const { sensor } = config[role];
  const parts = isPanel ? config.panel : ({ pins: NO_PINS, lcd: "none", lcdAddress: 0 } as const);
  return ({ send, ports, recorder }) =>
    openFirmwareLink({
      port: ports.follow(device, path),
      open: serialOpener(baud),
      setup: { ...parts, path, sensor, readsTags, isPanel, language: config.language },
      send,
      recorder: readsTags ? recorder : undefined,
    });
}

async function loadEmulator(config: Config): Promise<Wire<Devices>> {
  const { EmulatorPanel } = await import("../devices/firmware/emulator/emulator-panel.js");
  return (wiring) => {
    const emulator = new EmulatorPanel(config.panel, config.language, wiring.send);
    const lip: Lip = (pass) => {
      if (pass.fromShoe && config.sensor.source === "reader") wiring.send({ type: "sensed" });
      return emulator.pass(pass);
    };
    return { panels: [emulator], openReader: () => openVirtualShoe(config, wiring, lip), emulator };
  };
}

function openVirtualShoe({ virtual: { paceSeconds } }: Config, wiring: Wiring, lip: Lip): Reader {
  if (wiring.seed !== undefined) wiring.send({ type: "command", command: "new" });
  const shoe = new VirtualShoe({ ...wiring, seed: String(wiring.seed ?? randomUUID()), paceSeconds, lip });
  return { source: shoe, dealer: shoe };
}
