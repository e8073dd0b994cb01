import * as z from "zod";
import { isTableName } from "../../../../storage/config/keys.js";
import { row } from "./row.js";

export const ROOM_REQUESTS = [
  row("dealer", "remove-table", { name: z.string().refine(isTableName) }, ({ name }, { table }) =>
    table.room?.removeTable(name),
  ),
];
