import { type Command, Option } from "commander";
import { deviceCommand, type Finish } from "./options.js";

export function addKitCommands(program: Command, finish: Finish): void {
  deviceCommand(
    program,
    "flash [port]",
    "write Sabot's firmware to a Nano or an Uno, and check that it answers",
  )
    .addOption(
      new Option("--bootloader <age>", "try only this one (default: each in turn)").choices(["new", "old"]),
    )
    .action(async (port, flags) => finish(await (await import("./flash.js")).flash(port, flags)));
}
