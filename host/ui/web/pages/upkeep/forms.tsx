import type { ComponentChildren, JSX } from "preact";
import { hostNameFor } from "../../../../present/host-name.js";
import type { RequestTo } from "../../server/requests/all.js";
import type { Parts } from "../../views.js";
import { post } from "../connection.js";
import { inputValue } from "../controls/form.js";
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

export function addressOf(tableName: string): string {
  return `http://${hostNameFor(tableName)}.local`;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="sheet stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

type Field<Values> = (name: keyof Values, label: string, mode?: "text" | "numeric") => JSX.Element;

/** Draws a form's text fields. A password shows as it is typed, since a slip in one can lock its owner out. */
export function fieldsOf<Values>(values: Values, change: (values: Values) => void): Field<Values> {
  return (name, label, mode = "text") => (
    <label>
      {label}
      <input
        value={String(values[name])}
        inputMode={mode}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => change({ ...values, [name]: inputValue(event) })}
      />
    </label>
  );
}
