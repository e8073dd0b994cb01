import type { JSX } from "preact";
import { classesOf } from "../../classes.js";
import { askAsDealer } from "../../connection.js";
import { useDraft } from "../../controls/draft.js";
import { inputValue, SubmitForm } from "../../controls/form.js";
import { nightText } from "../../night/text.js";
import { chipsText, netClass, netText, pageText } from "../../text.js";
import type { DealerParts } from "../parts.js";
import styles from "./counts.module.css";

const css = classesOf(styles);

/** The dealer types in each guest's stack, in seating order. Guests who have left come last. */
export function CountStacks({ night, dealer }: DealerParts): JSX.Element {
  const [typed = {}, setTyped] = useDraft<Readonly<Record<number, string>>>(`counts ${night.number}`);
  const seated = dealer.guests.flatMap(({ id }) => night.standings.filter((row) => row.id === id));
  const rows = [...seated, ...night.standings.filter(({ left }) => left)];
  const stacks = rows
    .map(({ id }) => ({ seat: id, amount: typed[id] ?? "" }))
    .filter(({ amount }) => amount.trim());
  const save = async (): Promise<void> => {
    if (await askAsDealer({ type: "night", action: { do: "count", stacks } })) setTyped(undefined);
  };
  return (
    <SubmitForm
      button={nightText.saveCounts}
      disabled={stacks.length === 0}
      isUnsaved={stacks.length > 0}
      submit={save}
    >
      <h2>{nightText.count}</h2>
      <p class="dim">{nightText.countHint}</p>
      {rows.map(({ id, name, left, balance, net }) => (
        <div key={id} class={css("count")}>
          <label for={`count-${id}`}>
            <bdi>{name}</bdi>
          </label>
          <small class={netClass(net)}>
            {left && `${pageText["has-left"]}, `}
            {netText("chips", net)}
          </small>
          <input
            id={`count-${id}`}
            inputMode="decimal"
            autocomplete="off"
            placeholder={chipsText(balance)}
            value={typed[id] ?? ""}
            onInput={(event) => setTyped({ ...typed, [id]: inputValue(event) })}
          />
        </div>
      ))}
      <p class="dim">{pageText["house-net"](netText("chips", dealer.houseNet))}</p>
    </SubmitForm>
  );
}
