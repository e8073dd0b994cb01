import * as z from "zod";
import { SCHOOL_REQUEST, TRAINEE_ACTION } from "../../../../core/training/school/requests.js";
import { traineeOf } from "../../../../core/training/school/school.js";
import { translateAction } from "../../../../present/school/typed-answers.js";
import { deskPart, recordOf } from "../../school-views.js";
import { Refused, sendUnlessJournalFull } from "../hosted.js";
import { row } from "./row.js";

export const SCHOOL_REQUESTS = [
  row("seat", "enrol", { name: z.string() }, ({ name }, asked) =>
    asked.admissions.enter("school", name, asked),
  ),
  row("seat", "study", { action: TRAINEE_ACTION }, (request, { table, key }) => {
    const own = deskPart(table.state(), key);
    const action = { ...translateAction(request.action, own?.desk), trainee: own?.id ?? 0 };
    sendUnlessJournalFull(table, { type: "school", action });
  }),

  row("dealer", "teach", { request: SCHOOL_REQUEST }, ({ request }, { table }) =>
    sendUnlessJournalFull(table, request),
  ),
  row("dealer", "record", { trainee: z.int() }, (request, { table }) => {
    const trainee = traineeOf(table.state().classroom.school, request.trainee);
    if (!trainee) throw new Refused(409, "no-trainee");
    return recordOf(trainee);
  }),
];
