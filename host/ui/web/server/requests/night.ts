import * as z from "zod";
import { traineeOf } from "../../../../core/training/school/school.js";
import { knownGuests } from "../../../../core/wagers/guests/seating.js";
import { present } from "../../../../core/wagers/night.js";
import { DEALER_ACTION, GUEST_ACTION } from "../../../../core/wagers/requests.js";
import { Refused, sendUnlessJournalFull } from "../hosted.js";
import { refuseOverridden } from "../rules.js";
import { type Asked, row } from "./row.js";

const choice = {
  round: z.int(),
  hand: z.enum(["player", "right", "left", "banker"]),
  action: z.enum(["draw", "stand"]),
};
/** With `trainee`, the `seat` is a trainee's id. */
const person = { seat: z.int(), trainee: z.boolean().optional() };

export const NIGHT_REQUESTS = [
  row("seat", "join", { name: z.string() }, ({ name }, asked) => asked.admissions.enter("seat", name, asked)),
  row("dealer", "admit", { number: z.int(), yes: z.boolean() }, ({ number, yes }, { admissions }) =>
    admissions.answer(number, yes),
  ),
  row("seat", "act", { action: GUEST_ACTION }, ({ action }, asked) =>
    sendUnlessJournalFull(asked.table, {
      type: "night",
      id: asked.id,
      action: { ...action, seat: ownSeat(asked) },
    }),
  ),
  row("seat", "choose", choice, (request, asked) =>
    sendUnlessJournalFull(asked.table, { type: "choose", ...request, seat: ownSeat(asked) }),
  ),
  row("seat", "claim", { code: z.string() }, ({ code }, { key, admissions, guess }) =>
    guess(() => admissions.claim(key, code)),
  ),

  row("dealer", "night", { action: DEALER_ACTION }, ({ action }, { table, id }) => {
    const { decks } = table.state().dealing.settings;
    if (action.do === "start" && (action.decks ?? decks) !== decks) refuseOverridden(table, ["decks"]);
    sendUnlessJournalFull(table, { type: "night", id, action });
  }),
  row("dealer", "act", { seat: z.int(), action: GUEST_ACTION }, ({ seat, action }, { table, id }) =>
    sendUnlessJournalFull(table, { type: "night", id, action: { ...action, seat, byDealer: true } }),
  ),
  row("dealer", "hand-over", person, ({ seat, trainee }, { table, admissions }) => {
    const { night, classroom } = table.state();
    if (!(trainee ? traineeOf(classroom.school, seat) : knownGuests(night).some(({ id }) => id === seat)))
      throw new Refused(409, "no-seat");
    return { code: admissions.makeCode(trainee ? { trainee: seat } : { seat }) };
  }),
];

function ownSeat({ table, key }: Asked): number {
  const seat = present(table.state().night).find((each) => each.key === key);
  if (!seat) throw new Refused(403, "no-seat");
  return seat.id;
}
