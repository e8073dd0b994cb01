import { COUNTS, type CountCommand, countCommand } from "../../../../core/dealing/commands.js";

export const countCommands = Object.fromEntries(
  COUNTS.map((count) => [countCommand(count), { name: `ANTALL${count}`, does: `${count} kort på duken` }]),
) as Record<CountCommand, { name: string; does: string }>;
