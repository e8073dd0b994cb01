import type { JSX } from "preact";
import { readDraft, useDraft } from "../../controls/draft.js";
import { inputValue, SubmitForm } from "../../controls/form.js";
import { askNight } from "../../night/ask.js";
import { nightText } from "../../night/text.js";
import { chipsText, netClass, netText, pageText } from "../../text.js";
import type { DealerParts } from "../parts.js";
import { css } from "./counts.module.css";

/** What has been typed for each seat. */
type Typed = Readonly<Record<number, string>>;

export function typedStacks(night: number): { seat: number; amount: string }[] {
  const typed = Object.entries(readDraft<Typed>(`counts ${night}`) ?? {});
  return typed
    .map(([seat, amount]) => ({ seat: Number(seat), amount }))
    .filter(({ amount }) => amount.trim());
}

/** `save` empties the fields, or gives false if the table refused what was typed. */
export function useCounts(night: number) {
  const [typed = {}, setTyped] = useDraft<Typed>(`counts ${night}`);
  const save = async (): Promise<boolean> => {
    const stacks = typedStacks(night);
    const isSaved = stacks.length === 0 || Boolean(await askNight({ do: "count", stacks }));
    if (isSaved) setTyped(undefined);
    return isSaved;
  };
  return { typed, setTyped, save };
}

/** The dealer types in each guest's stack, in seating order. Guests who have left come last. */
export function CountStacks({ night, dealer }: DealerParts): JSX.Element {
  const { typed, setTyped, save } = useCounts(night.number);
  const seated = dealer.guests.flatMap(({ id }) => night.standings.filter((row) => row.id === id));
  const rows = [...seated, ...dealer.departed];
  const isUnsaved = typedStacks(night.number).length > 0;
  return (
    <SubmitForm button={nightText.saveCounts} disabled={!isUnsaved} isUnsaved={isUnsaved} submit={save}>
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
