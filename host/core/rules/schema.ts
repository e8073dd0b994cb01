import * as z from "zod";
import { DECK, RANKS } from "./card.js";

// Each `schema.ts` declares the stored shapes of its subject. The rest of the core imports only the types from it,
// so that the browser gets no zod.

type DeepReadonly<Value> = Value extends object
  ? { readonly [key in keyof Value]: DeepReadonly<Value[key]> }
  : Value;

/** The type of what a schema accepts. */
export type Shape<Schema extends z.ZodType> = DeepReadonly<z.output<Schema>>;

export const CARD = z.enum([...DECK, ...RANKS]);
export const HAND_NAME = z.enum(["player", "right", "left", "banker"]);
export const LAID_HANDS = z.partialRecord(HAND_NAME, z.array(CARD).readonly());
