import type * as z from "zod";
import type { Input } from "../../../core/table/inputs.js";
import type { TableState } from "../../../core/table/state.js";
import { present } from "../../../core/wagers/night.js";
import { translateAnswer } from "../../../present/school/typed-answers.js";
import { deskPart } from "../school-views.js";
import { Refused } from "./hosted.js";
import type { GUEST_REQUEST } from "./requests.js";

type Request = Exclude<z.output<typeof GUEST_REQUEST>, { type: "claim" }>;

/** A guest's or a trainee's request as an input. Who asks is known from the phone's key, never from the request. */
export function guestInput(state: TableState, key: string, request: Request): Input {
  if (request.type === "join") return { type: "night", action: { do: "join", name: request.name, key } };
  if (request.type === "enrol") return { type: "school", action: { do: "enrol", name: request.name, key } };
  if (request.type === "study") {
    const own = deskPart(state, key);
    const action = { ...request.action, trainee: own?.id ?? 0 };
    if (action.do === "answer" && own?.desk?.question)
      action.text = translateAnswer(own.desk.question, action.text);
    return { type: "school", action };
  }
  const seat = present(state.night).find((each) => each.key === key)?.id;
  if (seat === undefined) throw new Refused(403, "no-seat");
  if (request.type === "choose") return { ...request, seat };
  return { type: "night", id: request.id && `${seat}/${request.id}`, action: { ...request.action, seat } };
}
