/** A browser offers this only to a page on its own machine, or over HTTPS. Elsewhere the page says how to do it by hand. */
const locks: { request(kind: "screen"): Promise<unknown> } | undefined = Reflect.get(navigator, "wakeLock");

export const canKeepAwake = locks !== undefined;

export function keepAwake(): void {
  const hold = (): void => void (document.hidden || locks?.request("screen").catch(() => {}));
  // The lock is let go whenever the page is hidden.
  document.addEventListener("visibilitychange", hold);
  hold();
}
