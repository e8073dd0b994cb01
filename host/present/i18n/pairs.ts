import type { Language } from "../../core/rules/card-names.js";

/** A phrase in English and in Norwegian. `{0}`, `{1}` and so on stand for its values. */
export type Pair = readonly [en: string, nb: string];

export function fill([en, nb]: Pair, language: Language, ...values: readonly (string | number)[]): string {
  return (language === "nb" ? nb : en).replace(/\{(\d)\}/g, (_, index) =>
    String(values[Number(index)] ?? ""),
  );
}
