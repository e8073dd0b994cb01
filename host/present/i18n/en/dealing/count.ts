import { COUNTS, type CountCommand, countCommand } from "../../../../core/dealing/commands.js";
import { plural } from "../../../numbers.js";

export const countCommands = Object.fromEntries(
  COUNTS.map((count) => [
    countCommand(count),
    { name: `COUNT${count}`, does: `${plural(count, "card")} on the felt` },
  ]),
) as Record<CountCommand, { name: string; does: string }>;
