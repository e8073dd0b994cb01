import type { RequestTo } from "../../server/requests/all.js";
import type { Parts } from "../../views.js";
import { post } from "../connection.js";
import { showToast } from "../controls/toast.js";
import { phrases } from "../text.js";

export const upkeepText = phrases.upkeep;

export type UpkeepPart = NonNullable<Parts["upkeep"]>;

/** Shows `done` if the table took the request. */
export async function askUpkeep(request: RequestTo<"upkeep">, done?: string): Promise<object | undefined> {
  const answer = await post("/api/upkeep", request, 1);
  if (answer && done) showToast(done);
  return answer;
}

export function phonesClock(): { at: number; zone: string } {
  return { at: Date.now(), zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
}
