/** After a signal, the process ends within this time, even if the program that reads our output has hung. */
const GIVE_UP_MS = 15_000;

export function onStopSignals(stop: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      stop();
      setTimeout(() => process.exit(1), GIVE_UP_MS).unref();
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
