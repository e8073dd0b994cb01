/** After a signal, the process gives up after this time, as when the program that reads our output has hung. */
const GIVE_UP_MS = 10_000;
/** What the process gets, after a slow disk has answered, to end in the usual way. */
const AFTER_SAVING_MS = 5000;

let saving: Promise<unknown> = Promise.resolve();

/** The process does not give up while this work is under way. The work must have a time limit of its own. */
export function saveBeforeExit<Value>(work: Promise<Value>): Promise<Value> {
  saving = Promise.allSettled([saving, work]);
  return work;
}

async function giveUp(): Promise<void> {
  await saving;
  setTimeout(() => process.exit(1), AFTER_SAVING_MS).unref();
}

export function onStopSignals(stop: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      stop();
      setTimeout(giveUp, GIVE_UP_MS).unref();
    });
  }
}

/** A promise, and the function that resolves it. */
export function deferred<Value = void>(): [Promise<Value>, (value: Value) => void] {
  let resolve: (value: Value) => void = () => {};
  const promise = new Promise<Value>((resolver) => {
    resolve = resolver;
  });
  return [promise, resolve];
}
