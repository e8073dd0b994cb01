import type { TableKeys } from "../inputs.js";

/** The keys of a `table` section after these changes. A key that is changed to null is removed. */
export function changeKeys<Keys extends object>(keys: Keys, changes: TableKeys): Keys {
  return Object.fromEntries(
    Object.entries({ ...keys, ...changes }).filter(([, value]) => value !== null),
  ) as Keys;
}
