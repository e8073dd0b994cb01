/** A chart is drawn at about the width that it is shown at, so that its labels keep their size on a phone. */
export function chartWidth(): number {
  return Math.max(300, Math.min(960, document.documentElement.clientWidth - 56));
}
