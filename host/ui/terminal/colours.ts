// biome-ignore lint/style/noRestrictedImports: the one place that decides on colour
import picocolors from "picocolors";

/** picocolors' own guess colours a pipe whenever CI is set, and takes FORCE_COLOR=0 for a yes. */
function wantsColour({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return !["0", "false"].includes(FORCE_COLOR);
  return Boolean(process.stdout.isTTY) && TERM !== "dumb";
}

/** For standard output. */
export const colours = picocolors.createColors(wantsColour(process.env));
