// One line for each language. Its name here is the config's `language`, and the locale that Intl gets.
export * as en from "./en/index.js";
export * as nb from "./nb/index.js";
