import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Cents, CHIP } from "../../../../core/wagers/chips.js";
import { BET_KINDS, type PayRules, ratesOf } from "../../../../core/wagers/payouts/pay.js";
import type { TypedAction } from "../../../../core/wagers/requests.js";
import type { Bank, Spot } from "../../../../core/wagers/schema.js";
import { formatNumber } from "../../../../present/numbers.js";
import type { SeatView } from "../../night-parts.js";
import type { Parts } from "../../views.js";
import { Button } from "../controls/button.js";
import { FieldForm, inputValue } from "../controls/form.js";
import { chipsText, language, pageText } from "../text.js";
import { css } from "./bet-slip.module.css";
import { isSideBet, mainSpotsOf } from "./spots.js";
import { nightText } from "./text.js";

/** A main bet shows its usual rate. A side bet shows its one or two rates, or else the highest. */
function ratesText(on: Spot, rules: PayRules): string {
  const kind = BET_KINDS.find((each) => each === on);
  // Stakes against a bank win even money.
  if (!kind) return "1:1";
  const rates = ratesOf(kind, rules)
    .filter((rate) => rate > 0)
    .map((rate) => `${chipsText(Math.round(rate * CHIP))}:1`);
  if (!isSideBet(kind)) return rates.at(-1) ?? "";
  return rates.length > 2 ? `≤ ${rates.at(-1)}` : rates.join(", ");
}

/** The house's least bet is often tiny, but a tournament's is what most guests bet. */
function leastUsefulChip({ chips, leastBet, tournament }: Parts["night"]): Cents {
  return tournament ? leastBet : (chips[1] ?? leastBet);
}

function faceOf(chip: Cents): string {
  return chip >= 1000 * CHIP ? `${formatNumber(chip / CHIP / 1000, language)}k` : chipsText(chip);
}

type PlacedBet = SeatView["bets"][number];

interface SlipProps extends Pick<Parts, "night" | "shoe"> {
  readonly seat: SeatView;
  act(action: TypedAction): Promise<unknown>;
}

/** One guest's bets, on their own phone or on the dealer's page. */
export function BetSlip(props: SlipProps): JSX.Element {
  const { night, shoe, seat, act } = props;
  const { round, bank, scoring, chips } = night;
  const [chosen, setChosen] = useState<Cents>();
  const [typed, setTyped] = useState("");
  const chip = chosen && chips.includes(chosen) ? chosen : leastUsefulChip(night);
  const isClosed = night.closed !== null;
  if (bank && (bank.stage !== "held" || bank.seat === seat.id)) return <BankSlip {...props} bank={bank} />;

  const stakeText = ({ banco, stake }: PlacedBet): string => {
    if (scoring === "points") return pageText.picked;
    return banco ? pageText.banco : chipsText(stake);
  };
  const noteText = (on: Spot, bet: PlacedBet | undefined): string => {
    if (bet?.forced) return nightText.forced;
    if (bet && bet.covered < bet.stake) return pageText.covered(chipsText(bet.covered));
    return ratesText(on, shoe.house);
  };
  const spot = (on: Spot): JSX.Element => {
    const bet = seat.bets.find((each) => each.on === on);
    return (
      <Button
        key={on}
        class={css(`spot ${on} on-${on}`)}
        disabled={isClosed}
        repeats
        onTap={() => act({ do: "bet", round, on, stake: typed || chip / CHIP })}
      >
        <b>{pageText[on]}</b>
        {scoring === "chips" && <small>{noteText(on, bet)}</small>}
        <span class={css(bet ? "stake" : "stake none")}>{bet && stakeText(bet)}</span>
      </Button>
    );
  };
  const mains = mainSpotsOf(night);
  const sides = night.spots.map(({ on }) => on).filter(isSideBet);
  const sideStakes = seat.bets.filter(({ on }) => isSideBet(on)).map(({ stake }) => chipsText(stake));
  return (
    <div class="slip">
      {sides.length > 0 && (
        <details>
          <summary>
            {pageText["side-bets"]} {sideStakes.join(" + ")}
          </summary>
          <div class={css("spots small")}>{sides.map(spot)}</div>
        </details>
      )}
      <div class={css("spots")}>{mains.map(spot)}</div>
      {bank && (
        <div class="row even">
          {mains.map((on) => (
            <Button key={on} disabled={isClosed} onTap={() => act({ do: "banco", round, on })}>
              {pageText[bank.suivi === seat.id ? "suivi" : "banco"]}
              {mains.length > 1 && `: ${pageText[on]}`}
            </Button>
          ))}
        </div>
      )}
      {scoring === "chips" && (
        <div class={css("rack")}>
          {chips.map((each, index) => (
            <Button
              key={each}
              class={css(`chip colour-${index}`)}
              label={pageText.chip(faceOf(each))}
              pressed={!typed && each === chip}
              onTap={() => {
                setChosen(each);
                setTyped("");
              }}
            >
              {faceOf(each)}
            </Button>
          ))}
          <input
            aria-label={pageText["other-stake"]}
            placeholder={pageText.other}
            inputMode="decimal"
            value={typed}
            onInput={(event) => setTyped(inputValue(event))}
          />
        </div>
      )}
      <div class="row even">
        <Button disabled={isClosed || seat.bets.length === 0} onTap={() => act({ do: "clear", round })}>
          {pageText.clear}
        </Button>
        {night.tournament && (
          <Button disabled={isClosed || seat.free <= 0} onTap={() => setTyped(String(seat.free / CHIP))}>
            {nightText.allIn}
          </Button>
        )}
        <Button disabled={isClosed || !seat.canRepeat} onTap={() => act({ do: "repeat", round })}>
          {pageText.repeat}
        </Button>
      </div>
    </div>
  );
}

/** Takes the place of the bets for the guest who holds the bank, and for all while nobody does. */
function BankSlip({ night, shoe, seat, act, bank }: SlipProps & { readonly bank: Bank }): JSX.Element {
  const { round, closed, spots } = night;
  const isAuction = bank.stage === "auction";
  const isOwn = bank.seat === seat.id;
  const buttons = { offered: "put-up", auction: "bid", broke: "rebuy", held: undefined } as const;
  const button = buttons[bank.stage];
  const giveUp = pageText[shoe.roads.length > 1 ? "retire" : "pass"];
  const mayAct = !closed && (isOwn || isAuction);
  return (
    <div class="slip">
      {bank.stage === "held" && (
        <p class={css("against")}>
          {spots.map(({ on, total }) => (
            <span key={on}>
              {pageText[on]} <b>{chipsText(total)}</b>
            </span>
          ))}
        </p>
      )}
      {mayAct && button && (
        <FieldForm
          label={pageText.amount}
          button={pageText[button]}
          mode="decimal"
          submit={(amount) => act({ do: "bank", round, amount })}
        />
      )}
      {mayAct && (
        <Button disabled={!isOwn} onTap={() => act({ do: "pass", round })}>
          {isAuction ? nightText.withdrawBid : giveUp}
        </Button>
      )}
    </div>
  );
}
