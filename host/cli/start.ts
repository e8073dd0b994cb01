import { CommanderError } from "commander";
import { codeOf } from "../present/error-text.js";
import { Failure, InputError } from "../storage/errors.js";
import { flushed, note, whenStdoutBreaks } from "../ui/terminal/stdout.js";
import { buildProgram } from "./program.js";
import { allowV8Flags, tuneV8ForBatchWork } from "./v8-flags.js";

function statusFor(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!(error instanceof InputError || error instanceof Failure)) throw error;
  note(`sabot: ${error.message}`);
  return error instanceof InputError ? 2 : 1;
}

export { rehearse } from "./rehearse.js";

export async function runCommand(): Promise<void> {
  allowV8Flags();
  const program = await buildProgram(process.argv.slice(2));
  program.hook("preAction", (_program, command) => {
    // A table deals on without its output. Any other command has no more to do.
    if (command.name() === "run") return;
    tuneV8ForBatchWork();
    whenStdoutBreaks((error) => {
      const quiet = codeOf(error) === "EPIPE";
      if (!quiet) note(`sabot: the output is incomplete: ${error.message}. Check the disk that it goes to.`);
      process.exit(quiet ? process.exitCode : 1);
    });
  });
  await program.parseAsync().catch((error: unknown) => {
    process.exitCode = statusFor(error);
  });
  await flushed();
  process.exit();
}
