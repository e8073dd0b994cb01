import * as z from "zod";
import { parseJson } from "../../../../storage/files/json.js";
import { row } from "./row.js";

export const ROOM_REQUESTS = [
  row("dealer", "room-trainee", { name: z.string() }, async ({ name }, { table }) => ({
    trainee: parseJson((await table.room?.findTrainee(name)) ?? "null"),
  })),
];
