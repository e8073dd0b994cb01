const WIDTH = 20;
/** A run that is over sooner shows no bar. */
const [FIRST_MS, EVERY_MS] = [1000, 200];

export function barOf(share: number): string {
  return "█".repeat(Math.floor(WIDTH * Math.min(1, share))).padEnd(WIDTH, "░");
}

/** Draws on standard error, if that is a terminal which the output does not also go to. `quiet` work has none meanwhile. */
export function progressBar(total: number, quiet = false): (done: number) => void {
  if (!process.stderr.isTTY || (process.stdout.isTTY && !quiet) || total <= 0) return () => {};
  let due = performance.now() + FIRST_MS;
  let drawn = false;
  return (done) => {
    if (done >= total && drawn) process.stderr.write("\r\x1b[2K");
    if (done >= total || performance.now() < due) return;
    [due, drawn] = [performance.now() + EVERY_MS, true];
    process.stderr.write(`\r${barOf(done / total)} ${Math.floor((100 * done) / total)}%`);
  };
}
