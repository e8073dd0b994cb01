/** Outside text made safe to show: no escape sequences, no direction overrides, and not too long. */
export function printable(text: string, most = 40): string {
  const safe = [...text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?")];
  return safe.length > most ? `${safe.slice(0, most - 3).join("")}...` : safe.join("");
}
