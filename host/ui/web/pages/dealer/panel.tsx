import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BUTTONS } from "../../../../core/table/controls.js";
import type { Lamp } from "../../../../present/lamps.js";
import type { Parts } from "../../views.js";
import { askAsDealer } from "../connection.js";
import { Tap } from "../controls.js";
import { pageText, phrases } from "../text.js";
import type { DealerParts } from "./page.js";

const PAGE_MS = 2500;

export function Teaching({ table }: Pick<Parts, "table">): JSX.Element | null {
  return table.teaching.length > 0 ? <pre class="warning">{table.teaching.join("\n")}</pre> : null;
}

/** The lamps, the LCD and every button. */
export function PanelMirror({
  dealer: { lamps, lcd, virtual, remarks },
}: Pick<DealerParts, "dealer">): JSX.Element {
  const [turn, setTurn] = useState(0);
  const text = lcd.join();
  useEffect(() => {
    setTurn(0);
    const timer = setInterval(() => setTurn((now) => now + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [text]);
  const lamp = (name: Lamp, label: string, whole = label): JSX.Element => (
    <span
      class={`lamp ${name} ${lamps[name] ? "lit" : ""}`}
      role="img"
      aria-label={`${whole}: ${pageText[lamps[name] ? "lit" : "dark"]}`}
    >
      {lamps[name] ? "●" : "○"} {label}
    </span>
  );
  const pair = (hand: "player" | "banker"): JSX.Element => (
    <div class="lamps">
      <small>{pageText[hand]}</small>
      {lamp(`${hand}_draw`, phrases.actions.draw, `${pageText[hand]} ${phrases.actions.draw}`)}
      {lamp(`${hand}_stand`, phrases.actions.stand, `${pageText[hand]} ${phrases.actions.stand}`)}
    </div>
  );
  return (
    <>
      <div class="face">
        {pair("player")}
        <div class="lamps">
          <pre class="lcd">{lcd[turn % lcd.length]?.join("\n")}</pre>
          {lamp("alert", phrases.terminal.alert)}
        </div>
        {pair("banker")}
      </div>
      {virtual && (
        <div class="row even">
          <Tap class="main" on={() => askAsDealer({ type: "draw-card" })}>
            {pageText["draw-card"]}
          </Tap>
          <Tap on={() => askAsDealer({ type: "auto" })}>{pageText.auto}</Tap>
        </div>
      )}
      <div class="keys">
        {BUTTONS.map((press) => (
          <Tap key={press} class={press} on={() => askAsDealer({ type: "press", press })}>
            {phrases.buttons[press]}
          </Tap>
        ))}
        {(["cut", "burn", "redo", "void"] as const).map((command) => (
          <Tap key={command} on={() => askAsDealer({ type: "command", command })}>
            {phrases.cards.paper.commands[command].name}
          </Tap>
        ))}
        <Tap on={() => askAsDealer({ type: "press", press: "long-new" })}>{pageText.menu}</Tap>
      </div>
      <div role="status">
        {remarks.map(({ trouble, text: said }) => (
          <p key={said} class={trouble ? "warning" : "dim"}>
            {said}
          </p>
        ))}
      </div>
    </>
  );
}
