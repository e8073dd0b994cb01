import type { ComponentChildren, JSX } from "preact";
import { type Command, countCommand } from "../../../../../core/dealing/commands.js";
import type { Card } from "../../../../../core/rules/card.js";
import { CardPad } from "../../cards/card-pad.js";
import { CountKeys } from "../../cards/count-keys.js";
import { askAsDealer } from "../../connection.js";
import { Button } from "../../controls/button.js";
import { pageText, phrases } from "../../text.js";
import { StakePad } from "../bets/stake-pad.js";
import type { Staking } from "../bets/staking.js";
import type { DealerParts } from "../parts.js";
import { type Inserting, InsertionKeys } from "./insertion.js";
import { css } from "./keyboard.module.css";
import { BetKeys, Key, pressesAskedFor } from "./keys.js";

interface KeyboardProps extends DealerParts {
  readonly staking: Staking;
  readonly inserting: Inserting;
  /** The last key of the top row. */
  readonly children: ComponentChildren;
}

/** The foot of the screen: a row of keys for what can be done now, and under it the cards. */
export function Keyboard({ staking, inserting, children, ...parts }: KeyboardProps): JSX.Element {
  const { night, shoe, table, dealer } = parts;
  const { screen } = dealer;
  const { insertion } = inserting;
  const presses = table.asksCount || screen.menu ? [] : pressesAskedFor(screen);
  const drawsItsOwn = dealer.virtual && !insertion && table.unread.length === 0;
  const enter = (card: Card): Promise<unknown> =>
    insertion ? inserting.chooseCard(card) : askAsDealer({ type: "card", card });
  const keys = (): JSX.Element | JSX.Element[] => {
    if (screen.menu) return [];
    if (insertion) return <InsertionKeys {...inserting} />;
    if (dealer.virtual && table.unread.length > 0 && presses.length === 0) return <PassMissedKey />;
    if (presses.length > 0) return presses.map((press) => <Key key={press} press={press} screen={screen} />);
    return <BetKeys night={night} dealer={dealer} />;
  };
  const command = (name: Command): Promise<unknown> => askAsDealer({ type: "command", command: name });
  const pad = (): JSX.Element => {
    if (table.asksCount && !insertion)
      return <CountKeys game={table.game} onCount={(count) => command(countCommand(count))} />;
    return drawsItsOwn ? <VirtualKeys /> : <CardPad suits={screen.hasSuits} onPick={enter} />;
  };

  const box = css(`keyboard ${screen.hasSuits ? "" : "ranks"} ${dealer.job ? "keys-only" : ""}`);
  if (staking.chosen && !insertion) {
    const { guest, on } = staking.chosen;
    return (
      <div class={box}>
        <StakePad key={`${guest.id} ${on}`} {...staking} night={night} shoe={shoe} guest={guest} on={on} />
      </div>
    );
  }
  return (
    <div class={box}>
      <div class={css("key-row")}>
        <div class="key-group">{keys()}</div>
        {table.asksCount ? (
          <Button onTap={() => command("undo")}>{phrases.buttons.undo}</Button>
        ) : (
          <Key press="undo" screen={screen} disabled={!screen.canUndo || insertion !== undefined} />
        )}
        {children}
      </div>
      {!dealer.job && !screen.menu && pad()}
    </div>
  );
}

function PassMissedKey(): JSX.Element {
  return (
    <Button repeats onTap={() => askAsDealer({ type: "pass-missed-card" })}>
      {pageText["pass-missed-card"]}
    </Button>
  );
}

function VirtualKeys(): JSX.Element {
  return (
    <div class={css("virtual-keys")}>
      <Button class="main" repeats onTap={() => askAsDealer({ type: "draw-card" })}>
        {pageText["draw-card"]}
      </Button>
      <Button onTap={() => askAsDealer({ type: "auto" })}>{pageText.auto}</Button>
      <Button repeats onTap={() => askAsDealer({ type: "miss-card" })}>
        {pageText["miss-card"]}
      </Button>
      <PassMissedKey />
    </div>
  );
}
