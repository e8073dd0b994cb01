import * as z from "zod";
import { type HostedTable, Refused } from "../hosted.js";
import type { SetupGuide } from "../setup-guide.js";
import { row } from "./row.js";

export const SETUP_REQUESTS = [
  row("setup", "begin", {}, (_, { table }) => guideOf(table).begin()),
  row("setup", "cancel", {}, (_, { table }) => guideOf(table).cancel()),
  row("setup", "answer", { number: z.int(), text: z.string().max(300) }, ({ number, text }, { table }) => {
    const cure = guideOf(table).answer(number, text);
    if (cure) throw new Refused(400, "bad-request", { message: cure });
  }),
];

function guideOf({ guide }: HostedTable): SetupGuide {
  if (!guide) throw new Refused(404, "bad-request");
  return guide;
}
