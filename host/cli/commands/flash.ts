import { type Command, Option } from "commander";
import { BOOTLOADERS, type Bootloader, flashFirmware } from "../../devices/firmware/flash.js";
import { loadConfig } from "../../storage/config/load.js";
import { InputError } from "../../storage/errors.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, withDeviceFlags } from "../options.js";

interface FlashFlags extends CommonFlags {
  readonly bootloader?: Bootloader;
}

export function define(command: Command): void {
  withDeviceFlags(command)
    .addOption(
      new Option(
        "--bootloader <age>",
        "try only this bootloader (default: the new one, and then the old)",
      ).choices(["new", "old"]),
    )
    .action(action(flash));
  withExamples(command, [
    "Write the firmware to the Arduino on the port /dev/ttyUSB0.",
    "sabot flash /dev/ttyUSB0",
  ]);
}

async function flash(port: string | undefined, flags: FlashFlags): Promise<number> {
  const { reader, panel } = loadConfig(flags);
  const path = port?.replace(/^shoe:/, "") ?? [reader, panel].find(({ kind }) => kind === "shoe")?.path;
  if (!path) throw new InputError("Name the board's port, as in sabot flash /dev/ttyUSB0.");

  const flashed = await flashFirmware(
    path,
    flags.bootloader ? [flags.bootloader] : ["new", "old"],
    (bootloader) =>
      note(`Writing to ${path} through the ${bootloader} bootloader, at ${BOOTLOADERS[bootloader]} baud...`),
  );
  if (flags.json) printJson({ type: "flashed", path, ...flashed });
  else print(`Firmware ${flashed.version} answers on ${path}. Next: sabot run --reader shoe:${path}`);
  return 0;
}
