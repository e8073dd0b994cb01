/** All control characters but the joiners and direction marks, which are part of how names and emoji are spelt. */
const UNSAFE = /(?![\u200c\u200e\u200f\u061c]|\u200d)[\p{C}\p{Zl}\p{Zp}]/gu;

/** Outside text made safe to show: no escape sequences, no direction overrides, and not too long. */
export function printable(text: string, most = 40): string {
  const safe = [...text.replace(UNSAFE, "?")];
  return safe.length > most ? `${safe.slice(0, most - 3).join("")}...` : safe.join("");
}
