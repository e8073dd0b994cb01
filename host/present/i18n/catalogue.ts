import type * as english from "./en/index.js";

/** English sets the shape of every catalogue, so a phrase that another language lacks is a type error. */
export type Catalogue = typeof english;
