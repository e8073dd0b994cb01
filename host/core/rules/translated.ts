/** One text in every language, by the language's code. Plain text cannot pass for it, so no English reaches a page. */
export type Translated = { readonly en: string } & Readonly<Record<string, string>>;
