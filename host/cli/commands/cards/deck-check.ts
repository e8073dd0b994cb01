import type { Command } from "commander";
import { MOST_DECKS } from "../../../core/dealing/commands.js";
import { withExamples } from "../../examples.js";
import { action, type CommonFlags, wholeNumber, withDeviceFlags } from "../../options.js";
import { runJob } from "./job.js";

export function define(command: Command): void {
  withDeviceFlags(command)
    .option(
      "--decks <n>",
      "how many decks there should be (default: judged from the number of cards)",
      wholeNumber(1, MOST_DECKS),
    )
    .action(action(deckCheck));
  withExamples(command, [
    "Check one deck. Pass every card over the reader, and then type ok.",
    "sabot deck-check --decks 1",
  ]);
}

function deckCheck(flags: CommonFlags & { readonly decks?: number }): Promise<number> {
  const help =
    "If a card gets the wrong name, type wrong. Type undo to take a card back, and ok after the last card. Press Enter after each word.";
  return runJob(flags, { type: "check-deck", decks: flags.decks }, help, async ({ line }) =>
    [line.missing, line.doubled, line.foreign, line.untagged ?? []].flat().length > 0 ? 1 : 0,
  );
}
