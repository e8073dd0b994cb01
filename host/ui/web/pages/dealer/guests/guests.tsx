import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isSameName, tidyName } from "../../../../../core/wagers/guests/names.js";
import { Button, ConfirmButton } from "../../controls/button.js";
import { FieldForm } from "../../controls/form.js";
import { HandOver } from "../../joining/join.js";
import { actFor, askNight } from "../../night/ask.js";
import { nightText } from "../../night/text.js";
import { chipsText, pageText, scoreText } from "../../text.js";
import type { DealerParts, Guest } from "../parts.js";
import { CountStacks, typedStacks, useCounts } from "./counts.js";
import { css } from "./guests.module.css";
import { StartNight } from "./start-night.js";

export function GuestsTab(parts: DealerParts): JSX.Element {
  const { night } = parts;
  return (
    <>
      {night.running && night.style === "counted" && <CountStacks {...parts} />}
      <GuestList {...parts} />
      <hr />
      {night.running ? <RunningNight {...parts} /> : <StartNight key={night.number} {...parts} />}
      {parts.dealer.canResume && (
        <div class="row">
          <ConfirmButton onTap={() => askNight({ do: "resume" })}>{nightText.resume}</ConfirmButton>
        </div>
      )}
      <p class="row links">
        {night.number > 0 && <a href="/summary">{pageText.summary}</a>}
        <a href="/season">{nightText.season}</a>
      </p>
    </>
  );
}

function RunningNight({ night }: DealerParts): JSX.Element {
  const question = (): string => {
    if (typedStacks(night.number).length > 0) return nightText.endUnsaved;
    if (night.style === "counted" && !night.isCounted) return nightText.endUncounted;
    return night.midCoup ? nightText.endMidCoup : pageText.sure;
  };
  const counts = useCounts(night.number);
  const end = async (): Promise<unknown> => (await counts.save()) && askNight({ do: "end" });
  const setCountdown = (typed: string): Promise<unknown> =>
    askNight({ do: "countdown", seconds: typed.trim() || 0 });
  return (
    <>
      {night.style !== "counted" && (
        <FieldForm
          label={`${nightText.countdown}: ${night.countdownSeconds}`}
          button={pageText.set}
          mode="numeric"
          draft="countdown"
          submit={setCountdown}
        />
      )}
      <p class="dim">{night.style === "counted" ? nightText.countFirst : nightText.countdownHint}</p>
      <div class="row">
        <ConfirmButton question={question} onTap={end}>
          {pageText["end-night"]}
        </ConfirmButton>
      </div>
    </>
  );
}

function awayNames({ dealer }: DealerParts): string[] {
  return dealer.people.filter(({ isSeated }) => !isSeated).map(({ name }) => name);
}

function GuestList(parts: DealerParts): JSX.Element {
  const { night } = parts;
  const { guests } = parts.dealer;
  const [open, setOpen] = useState<number>();
  const seatGuest = (name: string): Promise<unknown> => askNight({ do: "join", name });
  const moveUp = (index: number): Promise<unknown> => {
    const seats = guests.map(({ id }) => id);
    seats.splice(index - 1, 0, ...seats.splice(index, 1));
    return askNight({ do: "order", seats });
  };
  return (
    <>
      <FieldForm label={pageText["add-guest"]} button={pageText.add} draft="guest" submit={seatGuest} />
      <p class="dim">{pageText["order-hint"]}</p>
      <ol class="list">
        {guests.map((guest, index) => (
          <li key={guest.id}>
            <div class={css("guest-row")}>
              <Button
                label={pageText["move-up"](guest.name)}
                disabled={index === 0}
                onTap={() => moveUp(index)}
              >
                ↑
              </Button>
              <Button
                class="wide"
                pressed={open === guest.id}
                onTap={() => setOpen(open === guest.id ? undefined : guest.id)}
              >
                <span>
                  <bdi>{guest.name}</bdi> {!guest.hasPhone && <small>{pageText["no-phone"]}</small>}
                  {night.running && !guest.canBet && <small> · {nightText.out}</small>}
                </span>
                {scoreText(night.scoring, guest.balance)}
              </Button>
            </div>
            {open === guest.id && <GuestActions {...parts} guest={guest} />}
          </li>
        ))}
      </ol>
      <div class="row">
        {night.running &&
          awayNames(parts).map((name) => (
            <Button key={name} onTap={() => seatGuest(name)}>
              {pageText["seat-again"](name)}
            </Button>
          ))}
      </div>
    </>
  );
}

type GuestProps = DealerParts & { readonly guest: Guest };

function GuestActions(props: GuestProps): JSX.Element {
  const { night, shoe, guest } = props;
  const { id: seat, lossLimit } = guest;
  const hasChips = night.scoring === "chips";
  const setLimit = (typed: string): Promise<unknown> =>
    askNight({ do: "limit", seat, amount: typed.trim() || null });
  return (
    <div class="stack inset">
      {hasChips && night.running && night.style !== "tournament" && <BuyIns guest={guest} />}
      {hasChips && night.style === "bets" && (
        <FieldForm
          label={`${pageText["loss-limit"]}${lossLimit ? `: ${chipsText(lossLimit)}` : ""}`}
          button={pageText.set}
          mode="decimal"
          draft={`limit ${seat}`}
          submit={setLimit}
        />
      )}
      <Rename {...props} />
      <div class="row">
        <HandOver id={seat} url={shoe.url} page="seat" />
        <ConfirmButton onTap={() => actFor(seat, { do: "leave" })}>{pageText.remove}</ConfirmButton>
      </div>
    </div>
  );
}

function BuyIns({ guest: { id: seat, buyIns } }: { guest: Guest }): JSX.Element {
  const latest = buyIns.at(-1);
  const takeBack = (): Promise<unknown> => askNight({ do: "undo-buy", seat, number: buyIns.length });
  return (
    <>
      <FieldForm
        label={pageText.amount}
        button={pageText["buy-in"]}
        draft={`buy-in ${seat}`}
        mode="decimal"
        submit={(amount) => askNight({ do: "buy", seat, amount })}
      />
      {latest !== undefined && (
        <div class="row">
          <ConfirmButton onTap={takeBack}>{nightText.undoBuy(chipsText(latest))}</ConfirmButton>
        </div>
      )}
    </>
  );
}

function Rename(props: GuestProps): JSX.Element {
  const { night, guest } = props;
  const seat = guest.id;
  const [isSomeoneElse, setIsSomeoneElse] = useState(false);
  const [namesake, setNamesake] = useState<string>();
  const rename = (name: string): Promise<unknown> => askNight({ do: "rename", seat, name, isSomeoneElse });
  const renameOrAsk = async (name: string): Promise<unknown> => {
    const tidy = tidyName(name) ?? "";
    const known = isSomeoneElse ? undefined : awayNames(props).find((each) => isSameName(each, tidy));
    setNamesake(known);
    return known ?? rename(name);
  };
  return (
    <>
      <FieldForm
        label={nightText.newName}
        button={nightText.rename}
        draft={`name ${seat}`}
        submit={renameOrAsk}
      />
      {namesake && (
        <div class="row question">
          <span>{nightText.askMerge(guest.name, namesake)}</span>
          <Button class="danger" onTap={() => rename(namesake).then(() => setNamesake(undefined))}>
            {nightText.merge}
          </Button>
          <Button onTap={() => setNamesake(undefined)}>{pageText.cancel}</Button>
        </div>
      )}
      {night.number > 0 && (
        <label class="tick">
          {nightText.someoneElse}
          <input type="checkbox" checked={isSomeoneElse} onChange={() => setIsSomeoneElse(!isSomeoneElse)} />
        </label>
      )}
    </>
  );
}
