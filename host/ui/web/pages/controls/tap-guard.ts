import { showToast } from "../connection.js";
import { phrases } from "../text.js";

// After a tap on any button, a cover lies for a moment where the button was. The second half of a double tap
// lands on the cover. So it cannot act twice, answer the button's own question, or hit what has replaced it.

const DOUBLE_TAP_MS = 500;
/** For a button that people do tap twice on purpose, such as a card or UNDO. */
const QUICK_DOUBLE_TAP_MS = 300;

function coverButton(button: HTMLButtonElement): void {
  const repeats = "repeats" in button.dataset;
  const { left, top, width, height } = button.getBoundingClientRect();
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  Object.assign(cover.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  // Keeps the focus where it is, and selects no text.
  cover.onmousedown = (event) => event.preventDefault();
  // The person may have meant both taps, and must then know that one was dropped.
  if (repeats) cover.onclick = () => showToast(phrases.coupScreen.doubleTap);
  document.body.append(cover);
  setTimeout(() => cover.remove(), repeats ? QUICK_DOUBLE_TAP_MS : DOUBLE_TAP_MS);
}

addEventListener(
  "click",
  ({ target }) => {
    const button = (target as Element).closest("button");
    // A chip in the school's rack is tapped as fast as it is counted, and each tap only adds to a pile in view.
    if (button && !("eachTap" in button.dataset)) coverButton(button);
  },
  { capture: true },
);
