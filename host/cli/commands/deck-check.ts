import { runJob } from "../job.js";
import type { CommonFlags } from "../options.js";

export function deckCheck(flags: CommonFlags & { readonly decks?: number }): Promise<number> {
  const help = "Type ok and Enter after the last card, or undo to take one back.";
  return runJob(flags, { type: "check-deck", decks: flags.decks }, help, async ({ line }) =>
    [line.missing, line.doubled, line.foreign].flat().length > 0 ? 1 : 0,
  );
}
