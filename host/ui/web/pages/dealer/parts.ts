import type { Parts } from "../../views.js";

/** What the page has once the dealer has given the PIN. */
export type DealerParts = Parts & { readonly dealer: NonNullable<Parts["dealer"]> };

export type Guest = DealerParts["dealer"]["guests"][number];
