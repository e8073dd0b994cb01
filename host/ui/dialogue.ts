import type { Language, Phrases } from "../present/i18n/languages.js";

/** How set-up talks with the dealer, in a terminal or on a page. A question rejects if the dealer gives up. */
export interface Dialogue {
  /** Take every sentence from here, so that a page can ask in the dealer's language. */
  readonly words: Phrases["setup"];
  readonly language: Language;
  confirm(message: string, usual?: boolean): Promise<boolean>;
  select<Value extends string>(
    message: string,
    labels: Readonly<Record<Value, string>>,
    usual?: Value,
  ): Promise<Value>;
  /** `cure` is shown for an answer that does not match. */
  askText(message: string, usual: string, pattern: RegExp, cure: string): Promise<string>;
  /** Throws if the dealer has given up. */
  say(text: string): void;
  warn(text: string): void;
}
