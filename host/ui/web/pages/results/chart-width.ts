/** Charts are drawn at the screen's width. A wide chart scaled down to a phone would have tiny labels. */
export function chartWidth(): number {
  return Math.max(300, Math.min(960, document.documentElement.clientWidth - 56));
}
