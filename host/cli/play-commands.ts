import type { Command } from "commander";
import { command, deviceCommand, type Finish, wholeNumber } from "./options.js";

export function addPlayCommands(program: Command, finish: Finish): void {
  deviceCommand(program, "run", "run the table; with no reader set, the virtual one")
    .option("--record <file>", "save the reader's bytes, to play back with --reader recording:FILE")
    .option("--coups <n>", "stop after this many coups", wholeNumber(1))
    .option("--seed <n>", "start a virtual shoe that is the same every time", wholeNumber(0))
    .action(async (flags) => finish(await (await import("./run.js")).run(flags)));

  command(program, "replay <file>", "deal a card list (- is standard input), storing nothing")
    .option("--recording", "the file is from run --record, not a card list")
    .option("--steps", "print every card and ruling, not only the results")
    .action(async (file, flags) => finish(await (await import("./replay.js")).replay(file, flags)));

  command(
    program,
    "check <player> <banker>",
    'say whether a coup such as "4S KH 5C" "3S 2H" was dealt correctly',
  ).action(async (player, banker, flags) =>
    finish((await import("./check.js")).check(player, banker, flags)),
  );
}
