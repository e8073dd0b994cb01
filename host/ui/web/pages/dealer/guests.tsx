import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatView } from "../../views.js";
import { askAsDealer } from "../connection.js";
import { Button, ConfirmButton, FieldForm, HandOver } from "../controls.js";
import { chipsText, pageText, scoreText } from "../text.js";
import type { DealerParts } from "./parts.js";

export function GuestsTab({ night, shoe, dealer: { guests, away } }: DealerParts): JSX.Element {
  const [open, setOpen] = useState<number>();
  const seatGuest = (name: string): Promise<unknown> =>
    askAsDealer({ type: "night", action: { do: "join", name } });
  const moveUp = (index: number): Promise<unknown> => {
    const seats = guests.map(({ id }) => id);
    seats.splice(index - 1, 0, ...seats.splice(index, 1));
    return askAsDealer({ type: "night", action: { do: "order", seats } });
  };
  return (
    <>
      <FieldForm label={pageText["add-guest"]} button={pageText.add} submit={seatGuest} />
      <p class="dim">{pageText["order-hint"]}</p>
      <ol class="list">
        {guests.map((guest, index) => (
          <li key={guest.id}>
            <div class="row">
              <Button
                label={pageText["move-up"](guest.name)}
                disabled={index === 0}
                onTap={() => moveUp(index)}
              >
                ↑
              </Button>
              <Button
                class="grow wide"
                pressed={open === guest.id}
                onTap={() => setOpen(open === guest.id ? undefined : guest.id)}
              >
                <span>
                  <bdi>{guest.name}</bdi> {!guest.hasPhone && <small>{pageText["no-phone"]}</small>}
                </span>
                {scoreText(night.scoring, guest.balance)}
              </Button>
            </div>
            {open === guest.id && (
              <GuestActions guest={guest} url={shoe.url} hasChips={night.scoring === "chips"} />
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        {away.map((name) => (
          <Button key={name} onTap={() => seatGuest(name)}>
            {pageText["seat-again"](name)}
          </Button>
        ))}
      </div>
    </>
  );
}

function GuestActions({
  guest: { id: seat, lossLimit },
  url,
  hasChips,
}: {
  guest: SeatView;
  url: string;
  hasChips: boolean;
}): JSX.Element {
  return (
    <div class="stack inset">
      {hasChips && (
        <FieldForm
          label={pageText.amount}
          button={pageText["buy-in"]}
          mode="decimal"
          submit={(amount) => askAsDealer({ type: "night", action: { do: "buy", seat, amount } })}
        />
      )}
      {hasChips && (
        <FieldForm
          label={`${pageText["loss-limit"]}${lossLimit ? `: ${chipsText(lossLimit)}` : ""}`}
          button={pageText.set}
          mode="decimal"
          submit={(amount) =>
            askAsDealer({ type: "night", action: { do: "limit", seat, amount: amount.trim() || null } })
          }
        />
      )}
      <div class="row">
        <HandOver id={seat} url={url} page="seat" />
        <ConfirmButton onTap={() => askAsDealer({ type: "act", seat, action: { do: "leave" } })}>
          {pageText.remove}
        </ConfirmButton>
      </div>
    </div>
  );
}
