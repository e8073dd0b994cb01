/** An emulated machine needs longer, and sets this. */
const GIVE_UP_MS = Number(process.env.RIG_PATIENCE_MS ?? 40_000);

/** Resolves with the first truthy `check()`, tried now and at each `change` event. */
export function until(emitter, check, describe) {
  return new Promise((resolve, reject) => {
    const attempt = () => {
      const value = check();
      if (!value) return;
      clearTimeout(giveUp);
      emitter.off("change", attempt);
      resolve(value);
    };
    const giveUp = setTimeout(() => {
      emitter.off("change", attempt);
      reject(new Error(`Gave up waiting for ${check}\n${describe()}`));
    }, GIVE_UP_MS);
    emitter.on("change", attempt);
    attempt();
  });
}
