import type { Language } from "../../core/rules/card-names.js";
import { ENGLISH } from "./english.js";
import { NORWEGIAN } from "./norwegian.js";
import type { Phrases } from "./types.js";

export const PHRASES: Readonly<Record<Language, Phrases>> = { en: ENGLISH, nb: NORWEGIAN };
