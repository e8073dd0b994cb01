import { execFile } from "node:child_process";
import { basename, dirname, resolve } from "node:path";
import { codeOf, messageOf } from "../../present/error-text.js";
import { READERS } from "../../storage/config/kinds.js";
import { Failure } from "../../storage/errors.js";
import { serialOpener } from "../serial/serial-port.js";
import { IMAGE_PATH, IMAGE_VERSION } from "./image.js";
import { probeFirmware } from "./link/probe.js";
import type { Firmware } from "./link/reports.js";

/** An Uno or a newer Nano, and the old Nano bootloader that most clones have. */
export const BOOTLOADERS = { new: 115_200, old: 57_600 } as const;
export type Bootloader = keyof typeof BOOTLOADERS;

const AVRDUDE_MS = 120_000;
const [ATMEGA328P, ATMEGA328PB] = ["1E 95 0F", "1E 95 16"];

interface Flashed extends Firmware {
  readonly bootloader: Bootloader;
}

/** Writes the image through the first of these bootloaders that answers, and checks what then runs. */
export async function flashFirmware(
  path: string,
  bootloaders: readonly Bootloader[],
  trying: (bootloader: Bootloader) => void,
): Promise<Flashed> {
  // avrdude ignores locks, and would write over a running table's shoe.
  await (await serialOpener(READERS.shoe.baud)(path).catch(fail)).close();

  const complaints: string[] = [];
  for (const bootloader of bootloaders) {
    trying(bootloader);
    const complaint = await avrdude(path, BOOTLOADERS[bootloader]);
    refuseOtherChip(complaint, path, bootloader);
    if (complaint) {
      // The second try is at the wrong rate if the first was right, so the first complaint must be kept.
      complaints.push(
        `Through the ${bootloader} bootloader, avrdude said:\n${complaint.split("\n").slice(-3).join("\n")}`,
      );
      continue;
    }
    const firmware = await probeFirmware(path).catch(fail);
    if (firmware?.version === IMAGE_VERSION) return { ...firmware, bootloader };
    throw new Failure(
      `Firmware ${IMAGE_VERSION} was written to ${path}, but ${firmware ? `${firmware.version} answers` : "it does not answer"}. Check that the board is a 16 MHz Nano or Uno, and try again.`,
    );
  }
  throw new Failure(
    `Could not write to the board on ${path}. Check that it is a Nano or an Uno with an ATmega328P, and that nothing is wired to D0 or D1.\n${complaints.join("\n")}`,
  );
}

/** A bootloader that gives a signature has answered, so there is no use in trying another. */
function refuseOtherChip(complaint: string, path: string, bootloader: Bootloader): void {
  const [, digits] = /device signature = (?:0x)?(1e ?[\da-f]{2} ?[\da-f]{2})/i.exec(complaint) ?? [];
  const signature = digits?.toUpperCase().match(/\w\w/g)?.join(" ");
  if (!signature || signature === ATMEGA328P) return;
  const cause = `The board on ${path} has the signature ${signature}, and an ATmega328P has ${ATMEGA328P}. Nothing was written.`;
  if (signature !== ATMEGA328PB) throw new Failure(`${cause} Use a Nano or an Uno with an ATmega328P.`);
  throw new Failure(
    `${cause} It is an ATmega328PB, as on some Nano clones. The firmware has not been tested on that chip. To write it anyway:\n  avrdude -p m328pb -c arduino -P ${path} -b ${BOOTLOADERS[bootloader]} -D -U flash:w:${IMAGE_PATH}:i`,
  );
}

/** Resolves with what avrdude said if it failed, and otherwise with "". */
function avrdude(path: string, baud: number): Promise<string> {
  // Each attempt at the wrong rate takes up to 5 s, and the default is ten.
  const board = ["-p", "m328p", "-c", "arduino", "-x", "attempts=2", "-P", resolve(path), "-b", String(baud)];
  const args = [...board, "-q", "-D", "-U", `flash:w:${basename(IMAGE_PATH)}:i`];
  return new Promise((done, reject) => {
    execFile("avrdude", args, { cwd: dirname(IMAGE_PATH), timeout: AVRDUDE_MS }, (error, _stdout, stderr) => {
      if (codeOf(error) === "ENOENT")
        reject(new Failure("avrdude is not installed. Run sudo apt-get install avrdude."));
      const lines = stderr.split("\n").filter((line) => line.trim() && !line.includes("Thank you"));
      done(error ? lines.join("\n") || error.message : "");
    });
  });
}

function fail(error: unknown): never {
  throw new Failure(messageOf(error));
}
