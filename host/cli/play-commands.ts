import type { Command } from "commander";
import { Option } from "commander";
import { MOST_DECKS } from "../core/dealing/moves.js";
import { DRILLS } from "../core/training/build.js";
import { LEVELS } from "../core/training/lesson.js";
import { collect, command, deviceCommand, type Finish, wholeNumber } from "./options.js";

export function addPlayCommands(program: Command, finish: Finish): void {
  deviceCommand(program, "run", "run the table; with no reader set, the virtual one")
    .option("--record <file>", "save the reader's bytes, to play back with --reader recording:FILE")
    .option("--appliance", "as the service runs it: the LCD shows the address, and its menu can shut down")
    .option(
      "--guided",
      "as the package runs it: the pages offer set-up, and no virtual card is dealt unasked",
    )
    .option("--lan", "serve the pages to the whole network, for phones and a TV")
    .option("--coups <n>", "stop after this many coups", wholeNumber(1))
    .option("--seed <n>", "start a virtual shoe that is the same every time", wholeNumber(0))
    .action(async (flags) => finish(await (await import("./commands/run.js")).run(flags)));

  command(program, "replay <file>", "deal a card list (- is standard input), storing nothing")
    .option("--recording", "the file is from run --record, not a card list")
    .option("--bet <kind=stake>", "settle this bet on every coup; repeatable", collect)
    .option("--steps", "print every card and ruling, not only the results")
    .action(async (file, flags) => finish(await (await import("./commands/replay.js")).replay(file, flags)));

  command(
    program,
    "check <player> <banker> [third]",
    'say whether a coup such as "4S KH 5C" "3S 2H" was dealt correctly',
  )
    .addHelpText("after", "\nFor banque, give three hands: the right, the left and the banker's.")
    .action(async (first, second, third, flags) =>
      finish(
        (await import("./commands/check.js")).check(
          [first, second, ...(third === undefined ? [] : [third])],
          flags,
        ),
      ),
    );
  deviceCommand(program, "train", "drill, train at the table, or sit an exam")
    .option("--name <name>", "the trainee, whose progress is then kept")
    .addOption(
      new Option("--drill <kind>", "a drill without cards (default: third-card)")
        .choices(DRILLS)
        .conflicts(["level", "exam", "stack", "progress", "report"]),
    )
    .option("--questions <n>", "how many", wholeNumber(1, 10_000), 20)
    .addOption(new Option("--level <level>", "deal at the table, with its reader's cards").choices(LEVELS))
    .option("--exam", "a timed exam: with virtual cards, or with --level at the table")
    .option("--stack", "the order to stack real cards in for an exam; with a reader, it checks each")
    .option("--seed <n>", "the same questions or exam every time", wholeNumber(0))
    .option("--coups <n>", "the exam's length", wholeNumber(1, 200))
    .option("--minutes <n>", "the exam's time", wholeNumber(1, 240))
    .option("--accuracy <n>", "per cent right to pass", wholeNumber(0, 100))
    .option("--seconds <n>", "mean seconds for a decision to pass", wholeNumber(1, 120))
    .option("--progress", "print the trainee's progress, or with no name the class's")
    .option("--csv", "with --progress, the class as CSV")
    .option("--report", "print the trainee's last exam")
    .option("--end", "end the lesson or exam at the running table")
    .action(async (flags) => finish(await (await import("./commands/train.js")).train(flags)));
  command(program, "odds", "print the exact odds of punto banco, and the edge on each bet")
    .option("--decks <n>", "the number of decks (default: table.decks)", wholeNumber(1, MOST_DECKS))
    .option("--without <cards>", "cards that have left the shoe")
    .addOption(new Option("--left", "for what is left of the table's open shoe").conflicts("decks"))
    .option("--virtual", "with --left, the virtual table's shoe")
    .action(async (flags) => finish((await import("./commands/odds.js")).odds(flags)));
  command(program, "roads <results...>", "draw the five roads for results such as BBPTP").action(
    async (results, flags) => finish((await import("./commands/roads.js")).roads(results, flags)),
  );
}
