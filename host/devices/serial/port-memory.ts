import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { PortDevice } from "../../core/table/inputs.js";
import { Problem } from "../../present/i18n/problem.js";
import { DurableFile } from "../../storage/files/durable-file.js";
import { parseJson } from "../../storage/files/json.js";
import type { PortFinder } from "./link.js";
import { findUsbPort, USB_IDENTITY, type UsbIdentity, type UsbPort, usbPorts } from "./usb.js";

const REMEMBERED = z.partialRecord(
  z.enum(["reader", "panel"]),
  z.object({ configured: z.string(), identity: USB_IDENTITY }),
);

/** Which USB device each configured path meant, so that it is found again under any name. */
export class PortMemory {
  readonly #file: DurableFile;
  readonly #remembered: z.infer<typeof REMEMBERED>;
  readonly #identities: { [device in PortDevice]?: UsbIdentity | undefined } = {};

  constructor(folder: string) {
    const path = join(folder, "ports.json");
    this.#file = new DurableFile(path);
    this.#remembered = readRemembered(path);
  }

  follow(device: PortDevice, configured: string): PortFinder {
    const old = this.#remembered[device];
    const other = device === "reader" ? "panel" : "reader";
    let opened: UsbPort | undefined;
    this.#identities[device] = old?.configured === configured ? old.identity : undefined;

    return {
      find: () => {
        // Until a device has proved itself, look for it elsewhere only if its configured path is gone.
        const wanted = this.#identities[device] ?? (existsSync(configured) ? undefined : opened);
        const path = (wanted && search(wanted, this.#identities[other])?.path) ?? configured;
        const found = findUsbPort(path);
        if (path === configured && found && isSame(found, this.#identities[other])) {
          throw new Problem((says) => says.portsSwapped(configured));
        }
        opened = found ?? opened;
        return path;
      },
      proven: () => {
        if (!opened || isSame(opened, this.#identities[device])) return;
        const { path: _, ...identity } = opened;
        this.#identities[device] = identity;
        this.#remembered[device] = { configured, identity };
        void this.#file.save(JSON.stringify(this.#remembered));
      },
    };
  }

  async close(): Promise<void> {
    await this.#file.flush();
  }
}

/** Two devices of one model with no serial number are told apart by their sockets. If that fails, neither is chosen. */
function search(wanted: UsbIdentity, others: UsbIdentity | undefined): UsbPort | undefined {
  const alike = usbPorts(wanted.subsystem).filter(
    (port) => port.model === wanted.model && port.serial === wanted.serial && !isSame(port, others),
  );
  return alike.find((port) => port.socket === wanted.socket) ?? (alike.length === 1 ? alike[0] : undefined);
}

/** The file is only a cache: without it, the configured paths are used as they are. */
function readRemembered(path: string): z.infer<typeof REMEMBERED> {
  try {
    return REMEMBERED.parse(parseJson(readFileSync(path, "utf8")));
  } catch {
    return {};
  }
}

function isSame(one: UsbIdentity, other: UsbIdentity | undefined): boolean {
  return one.model === other?.model && one.serial === other.serial && one.socket === other.socket;
}
