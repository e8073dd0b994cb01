import { USUAL_HOUSE } from "../../host/core/config/rules.ts";
import { Table } from "./table.js";

/** Starts a night with 1000 chips each. Amounts are in chips. Gives the code of its refusal, if any. */
export function startNight(table, { smallestChip = 0.01, minimum = 0, ...plan } = {}) {
  const cents = { smallestChip: Math.round(smallestChip * 100), minimum: minimum * 100 };
  return table.ask({ do: "start", scoring: "chips", chips: 1000, coups: 10, ...cents, ...plan });
}

/** A table with guests in seats 1, 2 and so on, and a night of this plan. */
export function tableWithNight(plan, { guests = 3, house = {}, ...settings } = {}) {
  const table = new Table(settings, { house: { ...USUAL_HOUSE, ...house } });
  for (let seat = 1; seat <= guests; seat++)
    table.ask({ do: "join", name: `Guest ${seat}`, key: `key${seat}` });
  startNight(table, plan);
  return table;
}
