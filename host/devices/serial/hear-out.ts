import type { Port } from "./link.js";

/** Listens until `hear` finds something, or the time is up, and closes the port. `hear` gets null at each tick. */
export async function hearOut<Found>(
  port: Port,
  { ms, tickMs, signal }: { ms: number; tickMs: number; signal?: AbortSignal },
  hear: (bytes: Buffer | null) => Found | undefined,
): Promise<Found | undefined> {
  let ticker: NodeJS.Timeout | undefined;
  const result = await new Promise<Found | undefined>((resolve) => {
    const feed = (bytes: Buffer | null): void => {
      const found = hear(bytes);
      if (found) resolve(found);
    };
    let ticksLeft = Math.ceil(ms / tickMs);
    ticker = setInterval(
      () => (ticksLeft-- > 0 && !signal?.aborted ? feed(null) : resolve(undefined)),
      tickMs,
    );
    port.listen(feed, () => resolve(undefined));
  });
  clearInterval(ticker);
  await port.close();
  return result;
}
