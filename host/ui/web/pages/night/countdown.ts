import { useEffect, useMemo, useState } from "preact/hooks";
import type { Parts } from "../../views.js";

const TICK_MS = 200;

/** Whole seconds until the bets close, or null if no countdown runs. */
export function useSecondsLeft(countdown: Parts["countdown"]): number | null {
  const endsAt = useMemo(() => countdown && performance.now() + countdown.msLeft, [countdown]);
  const secondsLeft = (): number | null =>
    endsAt === null ? null : Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  const [, redrawAt] = useState<number | null>(null);
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setInterval(() => redrawAt(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  return secondsLeft();
}
