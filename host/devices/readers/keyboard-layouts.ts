import type { Layout } from "../../storage/config/kinds.js";

/** A key that was pressed, by its Linux key code, which names a place on the keyboard and not a letter. */
export interface Keystroke {
  readonly code: number;
  readonly shift: boolean;
  readonly altGr: boolean;
}

/** The key codes at which the four rows start. */
const ROW_STARTS = [2, 16, 30, 44];
const DIGIT_ROW = { first: 2, last: 11 };

/** What each row types, plain and with Shift. Letters are always upper case, and `?` stands for any other sign. */
const LAYOUT_ROWS: Readonly<Record<Layout, { plain: string[]; shifted: string[]; bracketKey?: number }>> = {
  us: {
    plain: ["1234567890-=", "QWERTYUIOP[]", "ASDFGHJKL;'", "ZXCVBNM,./"],
    shifted: ["!@#$%^&*()_+", "QWERTYUIOP{}", 'ASDFGHJKL:"', "ZXCVBNM<>?"],
  },
  de: {
    plain: ["1234567890??", "QWERTZUIOP?+", "ASDFGHJKL??", "YXCVBNM,.-"],
    shifted: ['!"?$%&/()=??', "QWERTZUIOP?*", "ASDFGHJKL??", "YXCVBNM;:_"],
    bracketKey: 10,
  },
  fr: {
    plain: ["&?\"'(-?_??)=", "AZERTYUIOP^$", "QSDFGHJKLM?", "WXCVBN,;:!"],
    shifted: ["1234567890?+", "AZERTYUIOP??", "QSDFGHJKLM%", "WXCVBN?./?"],
    bracketKey: 12,
  },
};

export function characterOf({ code, shift, altGr }: Keystroke, layout: Layout): string {
  const { plain, shifted, bracketKey } = LAYOUT_ROWS[layout];
  // Of the signs on AltGr only "]" matters, since it starts a scanner's AIM prefix.
  if (altGr) return code === bracketKey ? "]" : "?";
  const row = ROW_STARTS.findLastIndex((start) => start <= code);
  return (shift ? shifted : plain)[row]?.[code - (ROW_STARTS[row] ?? 0)] ?? "?";
}

/** The layouts that a code's digits show: only a French scanner holds Shift for them. Undefined if they do not tell. */
export function layoutsShownBy(keys: readonly (string | Keystroke)[]): Layout[] | undefined {
  const digits = keys
    .filter((key) => typeof key !== "string")
    .filter(({ code, altGr }) => code >= DIGIT_ROW.first && code <= DIGIT_ROW.last && !altGr);
  // Most decide, since the same keys also type signs such as the French "-".
  const shifted = digits.filter(({ shift }) => shift).length;
  if (2 * shifted === digits.length) return undefined;
  return 2 * shifted > digits.length ? ["fr"] : ["us", "de"];
}
