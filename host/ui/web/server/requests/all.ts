import * as z from "zod";
import { type HostedTable, Refused } from "../hosted.js";
import { CAMERA_REQUESTS } from "./camera.js";
import { DEALING_REQUESTS } from "./dealing.js";
import { NIGHT_REQUESTS } from "./night.js";
import { ROOM_REQUESTS } from "./room.js";
import type { Asked, Route, Row } from "./row.js";
import { SCHOOL_REQUESTS } from "./school.js";
import { SETUP_REQUESTS } from "./setup.js";
import { UPKEEP_REQUESTS } from "./upkeep.js";

/** All that a page can ask of the table. */
const REQUESTS = [
  ...DEALING_REQUESTS,
  ...NIGHT_REQUESTS,
  ...SCHOOL_REQUESTS,
  ...ROOM_REQUESTS,
  ...SETUP_REQUESTS,
  ...CAMERA_REQUESTS,
  ...UPKEEP_REQUESTS,
];

type Rows = (typeof REQUESTS)[number];
type Written<Each> =
  Each extends Row<Route, infer Type, infer Fields>
    ? { readonly type: Type } & (keyof Fields extends never ? unknown : z.input<z.ZodObject<Fields>>)
    : never;

/** A request to this route, as a page writes it. */
export type RequestTo<Name extends Route> = Written<Extract<Rows, { route: Name }>>;
export type DealerRequest = RequestTo<"dealer">;
export type GuestRequest = RequestTo<"seat">;

const ENVELOPE = z.object({ type: z.string(), id: z.string().min(1).max(32).optional() });
const MOST_IDS = 1000;

/** Gives undefined, or a promise of it, for a request that changes something. */
type Answerer = (route: Route, body: unknown, sender: Omit<Asked, "table" | "id">) => unknown;

/** Carries out the pages' requests. One that is sent again with the same id is done once. */
export function answererAt(table: HostedTable): Answerer {
  // A page tries a night's request again if no answer comes, so the journal keeps those ids over a restart.
  let doneIds = table.state().night.requests;
  const noteDone = (id: string | undefined): void => {
    if (id) doneIds = [...doneIds, id].slice(-MOST_IDS);
  };
  return (route, body, sender) => {
    const { type, id: ownId } = parseOrRefuse(ENVELOPE, body);
    const found: Row | undefined = REQUESTS.find((each) => each.route === route && each.type === type);
    if (!found) throw new Refused(400, "bad-request");
    const request = parseOrRefuse(found.schema, body);
    const id = ownId && `${route === "seat" ? sender.key.slice(0, 6) : route}/${ownId}`;
    if (id && doneIds.includes(id)) return undefined;
    try {
      const answer = found.handle(request, { ...sender, table, id });
      if (answer === undefined) noteDone(id);
      return answer;
    } catch (error) {
      // The request took effect, so a second try must not repeat it.
      if (error instanceof Refused && error.code === "output-failed") noteDone(id);
      throw error;
    }
  };
}

export function parseOrRefuse<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const { success, data } = schema.safeParse(body);
  if (!success) throw new Refused(400, "bad-request");
  return data;
}
