import type { JSX } from "preact";
import type { Parts } from "../../views.js";
import { useSecondsLeft } from "../night/countdown.js";
import { boardText } from "../text.js";
import { css } from "./countdown-ring.module.css";

const HURRY_SECONDS = 5;
const RADIUS = 42;
const ROUND = 2 * Math.PI * RADIUS;

export function CountdownRing({ countdown }: Pick<Parts, "countdown">): JSX.Element | null {
  const left = useSecondsLeft(countdown);
  if (!countdown || left === null) return null;
  const ring = left > HURRY_SECONDS ? "ring" : "ring hurry";
  const spent = { strokeDashoffset: `${ROUND * (1 - left / countdown.seconds)}px` };
  return (
    <div class={css(ring)} role="timer" aria-label={boardText.secondsToBet}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="49" />
        <circle class={css("left")} r={RADIUS} stroke-dasharray={ROUND} style={spent} />
      </svg>
      <b>{left}</b>
    </div>
  );
}
