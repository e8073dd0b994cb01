/** After a signal, a reader of our output that has hung does not keep the process alive longer than this. */
const GIVE_UP_MS = 15_000;

export function onSignals(stop: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      stop();
      setTimeout(() => process.exit(1), GIVE_UP_MS).unref();
    });
  }
}

/** A promise, and the function that resolves it. */
export function latch<Value = void>(): [Promise<Value>, (value: Value) => void] {
  let resolve: (value: Value) => void = () => {};
  const promise = new Promise<Value>((resolver) => {
    resolve = resolver;
  });
  return [promise, resolve];
}
