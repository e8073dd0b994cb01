import type { JSX } from "preact";
import { sumOf } from "../../../../../core/wagers/chips.js";
import type { Spot } from "../../../../../core/wagers/schema.js";
import { Button } from "../../controls/button.js";
import { isSideBet, mainSpotsOf } from "../../night/spots.js";
import { nightText } from "../../night/text.js";
import { chipsText, netText, pageText, screenText } from "../../text.js";
import type { DealerParts, Guest } from "../parts.js";
import { css } from "./seat-grid.module.css";
import type { Staking } from "./staking.js";

type NightParts = Pick<DealerParts, "night" | "dealer">;

interface SeatGridProps extends NightParts {
  readonly staking: Staking;
  onName(seat: number): void;
}

/** A row for each seat: the name, what to take or pay, and a cell for each main bet. */
export function SeatGrid(props: SeatGridProps): JSX.Element {
  const { night, dealer, onName } = props;
  const { guests, takeAndPay } = dealer;
  const spots = mainSpotsOf(night);
  const heading = takeAndPay ? screenText.due[takeAndPay.kind](takeAndPay.coup) : screenText.seats;
  const payments = takeAndPay?.rows ?? [];
  const gone = new Map(payments.filter(({ left }) => left).map(({ seat, name }) => [seat, name]));
  return (
    <div class={css("seat-grid")}>
      <div class={css("seat-row head")}>
        <h2>{takeAndPay && takeAndPay.parts.length > 1 ? nightText.stillOwed : heading}</h2>
        {spots.map((on) => (
          <span key={on}>{screenText.columns[on]}</span>
        ))}
      </div>
      {guests.map((guest) => (
        <div key={guest.id} class={css("seat-row")}>
          <Button class={css("name")} onTap={() => onName(guest.id)}>
            <bdi>{guest.name}</bdi>
            <SeatNote night={night} guest={guest} />
          </Button>
          <Due {...props} seat={guest.id} />
          {spots.map((on) => (
            <StakeCell key={on} {...props} guest={guest} on={on} />
          ))}
        </div>
      ))}
      {[...gone].map(([seat, name]) => (
        <div key={seat} class={css("seat-row")}>
          <p class={css("name")}>
            <bdi>{name}</bdi>
          </p>
          <Due {...props} seat={seat} />
          <p class={css("gone")}>{pageText["has-left"]}</p>
        </div>
      ))}
    </div>
  );
}

/** The balance, or the side bets, which have no column: those placed, and those that "same again" would place. */
function SeatNote({ night, guest }: Pick<DealerParts, "night"> & { guest: Guest }): JSX.Element | null {
  if (night.scoring === "points") return null;
  const bets = night.closed ? guest.bets : [...guest.bets, ...guest.again];
  const side = sumOf(bets, ({ on, stake }) => (isSideBet(on) ? stake : 0));
  return side > 0 ? (
    <small class={css("side-stake")}>{screenText.side(chipsText(side))}</small>
  ) : (
    <small class={css(guest.balance < 0 ? "loss" : "balance")}>{chipsText(guest.balance)}</small>
  );
}

/** A guest with several bets may both lose and win. The chips lie apart, so the two are not netted. */
export function Due({ night: { scoring }, dealer, seat }: NightParts & { seat: number }): JSX.Element {
  const nets = dealer.takeAndPay?.rows.filter((row) => row.seat === seat).map(({ net }) => net) ?? [];
  const taken = sumOf(nets, (net) => Math.max(0, -net));
  const paid = sumOf(nets, (net) => Math.max(0, net));
  if (scoring === "points")
    return (
      <p class={css("due")}>{paid !== taken && <b class={css("pay")}>{netText(scoring, paid - taken)}</b>}</p>
    );
  const move = (word: "take" | "pay", chips: number): JSX.Element => (
    <b class={css(word)}>
      <span>{pageText[word]} </span>
      {chipsText(chips)}
    </b>
  );
  return (
    <p class={css(taken > 0 && paid > 0 ? "due both" : "due")}>
      {taken > 0 && move("take", taken)}
      {paid > 0 && move("pay", paid)}
      {nets.length > 0 && taken + paid === 0 && <b>{pageText["leave-it"]}</b>}
    </p>
  );
}

function StakeCell({ night, staking, guest, on }: SeatGridProps & { guest: Guest; on: Spot }): JSX.Element {
  const { running, closed, bank, scoring } = night;
  const { chosen, choose } = staking;
  const bet = guest.bets.find((each) => each.on === on);
  const again = !running || closed ? undefined : guest.again.find((each) => each.on === on);
  const isAgainstOwnBank = bank !== null && (bank.stage !== "held" || bank.seat === guest.id);
  const stake = (again ?? bet)?.stake;
  const amount = stake === undefined ? "" : chipsText(stake);
  const text = scoring === "points" && amount ? "✓" : amount;
  const style = [again ? "again" : bet && "staked", text.length > 4 && "long"].filter(Boolean).join(" ");
  return (
    <Button
      class={css(`cell on-${on} ${style}`)}
      label={`${guest.name}: ${pageText[on]} ${again ? screenText.lastTime(text) : text}`.trim()}
      pressed={chosen?.guest.id === guest.id && chosen.on === on}
      disabled={!running || closed !== null || !guest.canBet || isAgainstOwnBank}
      onTap={() => choose(guest, on)}
    >
      {text}
    </Button>
  );
}
