import * as z from "zod";
import type { Admissions } from "../admissions.js";
import type { HostedTable } from "../hosted.js";

/** Each route is `/api/NAME`, and says who may send its requests: any phone, or only one that has the PIN. */
export const ROUTES = {
  seat: "anyone",
  dealer: "dealer",
  setup: "dealer",
  upkeep: "dealer",
  claim: "anyone",
} as const;
export type Route = keyof typeof ROUTES;

/** What a handler can work with. */
export interface Asked {
  readonly table: HostedTable;
  readonly admissions: Admissions;
  /** Who asks is known from the phone's key, never from the request. */
  readonly key: string;
  readonly address: string;
  /** The request's id, which no other phone can have. */
  readonly id: string | undefined;
  /** Throws if the guess is wrong, or if this phone has guessed wrong too often. */
  guess(isRight: () => boolean): void;
  /** Makes this phone a dealer's, under the PIN as it is now. */
  logIn(): void;
}

export interface Row<
  Name = Route,
  Type = string,
  Fields extends z.ZodRawShape = z.ZodRawShape,
  Answer = unknown,
> {
  readonly route: Name;
  readonly type: Type;
  readonly schema: z.ZodObject<Fields>;
  /** A handler that changes something gives no answer. It throws `Refused` to refuse. */
  handle(request: z.output<z.ZodObject<Fields>>, asked: Asked): Answer;
}

/** One row of the table of requests. */
export function row<Name extends Route, Type extends string, Fields extends z.ZodRawShape, Answer>(
  route: Name,
  type: Type,
  fields: Fields,
  handle: Row<Name, Type, Fields, Answer>["handle"],
): Row<Name, Type, Fields, Answer> {
  return { route, type, schema: z.object(fields), handle };
}
