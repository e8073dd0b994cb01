import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Cents, CHIP, sumOf } from "../../../../../core/wagers/chips.js";
import { oppositeOf } from "../../../../../core/wagers/night.js";
import type { Spot } from "../../../../../core/wagers/schema.js";
import { Button } from "../../controls/button.js";
import { FieldForm } from "../../controls/form.js";
import { nightText } from "../../night/text.js";
import { chipsText, pageText, screenText } from "../../text.js";
import type { DealerParts, Guest } from "../parts.js";
import { css } from "./stake-pad.module.css";
import type { Staking } from "./staking.js";

/** Two rows of seven. */
const MOST_STAKES = 14;
/** The stakes that people make, the roundest first. Each is tried at every power of ten. */
const ROUND_STAKES = [100, 500, 250, 200, 150, 300, 750, 400];
const POWERS = [1, 10, 100, 1000, 10_000];

interface StakePadProps extends Pick<DealerParts, "night" | "shoe">, Pick<Staking, "place" | "cancel"> {
  readonly guest: Guest;
  readonly on: Spot;
}

/** The stakes that one tap can place: the guest's own last ones, and round amounts that the guest can afford. */
function stakesFor({ night, shoe, guest, on }: StakePadProps): Cents[] {
  const replaced = guest.bets.filter((bet) => bet.on === on || bet.on === oppositeOf(on));
  const means = guest.free + sumOf(replaced, ({ stake }) => stake);
  const limit = night.tournament ? means : (night.bank?.amount ?? shoe.house.maxBet);
  const most = Math.min(limit, means - (means % night.smallestChip));
  const own = [...guest.again, ...guest.bets].map(({ stake }) => stake).filter((stake) => stake <= most);
  const round = ROUND_STAKES.flatMap((stake) => POWERS.map((power) => stake * power));
  const isLegal = (stake: Cents): boolean =>
    stake >= night.leastBet && stake <= most && stake % Math.max(CHIP, night.smallestChip) === 0;
  const allIn = night.tournament ? [most] : [];
  const stakes = new Set([night.leastBet, ...allIn, ...own, ...[most, ...round].filter(isLegal)]);
  return [...stakes].slice(0, MOST_STAKES).sort((one, other) => one - other);
}

/** Takes the place of the cards while a cell of the grid is chosen. */
export function StakePad(props: StakePadProps): JSX.Element {
  const { night, on, place, cancel } = props;
  // The keys stay as they are, even if the guest's own phone changes a stake meanwhile.
  const [stakes] = useState(() => stakesFor(props));
  const [isTyping, setTyping] = useState(false);
  const cancelKey = <Button onTap={cancel}>{pageText.cancel}</Button>;
  if (isTyping) {
    return (
      <div class="stack">
        <FieldForm
          label={pageText["other-stake"]}
          button={pageText.set}
          mode="decimal"
          focus
          submit={place}
        />
        {cancelKey}
      </div>
    );
  }
  return (
    <div class={css("stake-pad")}>
      <div class={css("key-group")}>
        <Button onTap={() => place(0)}>{screenText.none}</Button>
        <Button onTap={() => setTyping(true)}>{pageText.other}</Button>
        {cancelKey}
      </div>
      {stakes.map((stake) => (
        <Button key={stake} class={css(`on-${on}`)} onTap={() => place(stake / CHIP)}>
          {night.tournament && stake === stakes.at(-1) ? nightText.allIn : chipsText(stake)}
        </Button>
      ))}
    </div>
  );
}
