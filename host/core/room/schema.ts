import * as z from "zod";
import { RESULT } from "../dealing/schema.js";
import { CARD, HAND_NAME, type Shape } from "../rules/schema.js";
import { TALLY } from "../training/school/schema.js";

// What a table leaves on the broker. Anyone with the broker's password can send anything, so all of it has limits.

const count = z.int().nonnegative();
const person = z.string().max(100);
const sentence = z.string().max(1000);
const winner = z.enum(["player", "banker", "tie"]);

/** Nothing but the address of a Sabot's page becomes a link: no script and no login. */
const link = z
  .string()
  .regex(/^https?:\/\/[\w.:[\]-]{1,260}\/(class\?trainee=\d+)?$/)
  .nullable()
  .catch(null);

const hand = z.object({
  name: HAND_NAME,
  cards: z.array(CARD.nullable()).max(3),
  total: count.max(9).nullable(),
  action: z.enum(["deal", "wait", "natural", "draw", "stand", "choose"]),
});

/** What a table says of itself just now. Its sentences are in its own language. */
export const TABLE_STATUS = z.object({
  /** New each time that a table starts. It tells a table's own state from a namesake's. */
  run: z.string(),
  virtual: z.boolean(),
  shoe: count,
  coupNumber: count,
  coup: z.object({ hands: z.array(hand).max(3), next: HAND_NAME.nullable() }),
  result: RESULT.refine((result) => JSON.stringify(result).length < 1000).nullable(),
  call: sentence,
  /** Who has a lesson at the table. */
  trainee: person.nullable(),
  faults: z.array(sentence).max(8),
  /** Coups an hour. */
  pace: count.nullable(),
  /** How many results the open shoe has, and the latest winners. A coup of banque has two. */
  coups: count,
  winners: z.array(winner).max(24),
  /** The address of its pages, which lets nobody in without the PIN. */
  url: link,
});
export type TableStatus = Shape<typeof TABLE_STATUS>;

/** Tonight's guests. `net` is in hundredths of a chip, or in points. */
export const STANDINGS = z.object({
  /** By the table's local clock. */
  began: z.int().default(0),
  scoring: z.enum(["chips", "points"]),
  guests: z.array(z.object({ place: count, name: person, net: z.int() })).max(100),
});
export type Standings = Shape<typeof STANDINGS>;

export const CLASS_LIST = z
  .array(z.object({ id: count, name: person, sitting: z.enum(["exam", "audition"]).nullable() }))
  .max(100);
export type ClassList = Shape<typeof CLASS_LIST>;

const verdict = z
  .object({
    began: z.int(),
    verdict: z.enum(["passed", "failed", "unfinished"]),
    isPractice: z.boolean().optional(),
  })
  .nullable();

/** What a table tells the room of one trainee. */
export const SUMMARY = z.object({
  name: person,
  /** The page at the table that has the whole record. */
  url: link,
  total: TALLY,
  /** For each case: asked, right, milliseconds, and whether the last answer was slow. */
  cases: z
    .record(z.string().regex(/^[a-z-]{1,20}\/.{1,40}$/), z.tuple([count, count, z.number(), z.boolean()]))
    .refine((cases) => Object.keys(cases).length <= 400),
  /** The units of the course that are passed. */
  units: z.array(z.string().max(40)).max(100),
  exam: verdict,
  attempts: count,
  home: z.object({ total: TALLY, units: z.array(z.string().max(40)).max(100) }),
  audition: verdict,
});
export type Summary = Shape<typeof SUMMARY>;
