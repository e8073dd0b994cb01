import type { Command } from "commander";

/** What it does, in a line that fits 80 columns, and then what to type. */
type Example = readonly [does: string, typed: string];

/** Ends the command's `--help` with these examples. */
export function withExamples(command: Command, ...examples: [Example, ...Example[]]): Command {
  const heading = examples.length === 1 ? "Example:" : "Examples:";
  const blocks = examples.map(([does, typed]) => `  ${does}\n    ${typed}`);
  return command.addHelpText("after", `\n${heading}\n${blocks.join("\n\n")}`);
}
