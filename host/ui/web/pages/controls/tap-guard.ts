// The second half of a double tap is dropped, so it cannot act twice or hit what has replaced the first control.
// The guard goes by the events' own times. A timer would run late on a busy phone, and let the second tap through.

import { phrases } from "../text.js";
import { showToast } from "./toast.js";

const DOUBLE_TAP_MS = 500;
/** A finger that comes down twice does not hit the very same point. */
const SAME_SPOT_PX = 12;

let last: { control: Element; at: number; x: number; y: number } | undefined;
/** A tap on a label is passed on to its field as a second click. */
let labelled: Element | null = null;

function guardTap(event: MouseEvent): void {
  const { target, timeStamp: at, clientX: x, clientY: y, detail } = event;
  const isPassedOn = target === labelled;
  labelled = null;
  const tapped = (target as Element).closest("button, a, summary, label, [type=checkbox]");
  // A chip in the school's rack is tapped as fast as it is counted, and each tap only adds to a pile in view.
  if (!tapped || isPassedOn || tapped.hasAttribute("data-each-tap")) return;
  const control = tapped.closest("label") ?? tapped;
  // Enter in a field also clicks its form's button. That is no tap, and has no place.
  if (detail === 0 && tapped !== document.activeElement) return;
  const isSameSpot =
    last && (last.control === control || (detail > 0 && Math.hypot(x - last.x, y - last.y) <= SAME_SPOT_PX));
  if (last && isSameSpot && at - last.at < DOUBLE_TAP_MS) {
    event.preventDefault();
    event.stopPropagation();
    // The person may have meant both taps, and must then know that one was dropped.
    if (last.control.hasAttribute("data-repeats")) showToast(phrases.coupScreen.doubleTap);
    return;
  }
  last = { control, at, x, y };
  if (tapped instanceof HTMLLabelElement && tapped.control !== target) labelled = tapped.control;
}

addEventListener("click", guardTap, { capture: true });
