import { setImmediate as nextTurn } from "node:timers/promises";

/** Lines are dropped while this much waits for a reader that has stopped: the deal comes first. */
const MOST_BUFFERED = 16 * 1024 * 1024;

let broken = false;
let overflowing = false;
const onBroken: ((error: Error) => void)[] = [];
const onNote: ((line: string) => void)[] = [];

process.stdout.on("error", (error) => {
  broken = true;
  for (const listener of onBroken.splice(0)) listener(error);
});
// There is nowhere left to report this.
process.stderr.on("error", () => {});

/** For when nobody reads standard output any more, as after `| head`. */
export function whenStdoutBreaks(listener: (error: Error) => void): void {
  onBroken.push(listener);
}

export function write(text: string): void {
  const full = process.stdout.writableLength > MOST_BUFFERED;
  if (full && !overflowing)
    note("Standard output is not being read, so lines are being dropped. The journal has every result.");
  overflowing = full;
  if (!broken && !full) process.stdout.write(text);
}

export function print(line: string): void {
  write(`${line}\n`);
}

export function printJson(value: object): void {
  print(JSON.stringify(value));
}

/** For a display that draws over standard error. */
export function whenNoted(listener: (line: string) => void): void {
  onNote.push(listener);
}

export function note(line: string): void {
  for (const listener of onNote) listener(line);
  if (process.stderr.writableLength < MOST_BUFFERED) process.stderr.write(`${line}\n`);
}

/** Resolves when all that was written has been taken. */
export async function flushed(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
  }
  // A failed write is reported only on a later turn.
  await nextTurn();
}

/** Node waits for a terminal to take each write, so Ctrl-S or a stalled ssh would freeze the table. */
export function neverWaitForTerminal(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const { _handle } = stream as { _handle?: { setBlocking?(blocking: boolean): void } };
    if (stream.isTTY) _handle?.setBlocking?.(false);
  }
}
