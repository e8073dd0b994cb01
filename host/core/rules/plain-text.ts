/** Text with case, spacing, composed letters and emoji selectors made uniform. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Variation_Selector}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}
