import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Lamp } from "../../../../present/lamps.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { pageText, phrases } from "../text.js";
import { Key } from "./keyboard/keys.js";
import { css } from "./panel.module.css";
import type { DealerParts } from "./parts.js";

const PAGE_MS = 2500;

/** The panel's lamps and LCD. */
export function PanelFace({ dealer: { lamps, lcd } }: Pick<DealerParts, "dealer">): JSX.Element {
  const [turn, setTurn] = useState(0);
  const text = lcd.join();
  useEffect(() => {
    setTurn(0);
    const timer = setInterval(() => setTurn((now) => now + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [text]);
  const lamp = (name: Lamp, label: string, spokenLabel = label): JSX.Element => (
    <span
      class={css(`lamp ${name} ${lamps[name] ? "lit" : ""}`)}
      role="img"
      aria-label={`${spokenLabel}: ${pageText[lamps[name] ? "lit" : "dark"]}`}
    >
      {lamps[name] ? "●" : "○"} {label}
    </span>
  );
  const handLamps = (hand: "player" | "banker"): JSX.Element => (
    <div class={css("lamps")}>
      <small>{pageText[hand]}</small>
      {lamp(`${hand}_draw`, phrases.actions.draw, `${pageText[hand]} ${phrases.actions.draw}`)}
      {lamp(`${hand}_stand`, phrases.actions.stand, `${pageText[hand]} ${phrases.actions.stand}`)}
    </div>
  );
  return (
    <div class={css("face")}>
      {handLamps("player")}
      <div class={css("lamps")}>
        <pre class={css("lcd")}>{lcd[turn % lcd.length]?.join("\n")}</pre>
        {lamp("alert", phrases.terminal.alert)}
      </div>
      {handLamps("banker")}
    </div>
  );
}

export function RemarkList({ remarks }: Pick<DealerParts["dealer"], "remarks">): JSX.Element {
  return (
    <div role="status">
      {remarks.map(({ trouble, text: said }) => (
        <p key={said} class={trouble ? "warning" : "dim"}>
          {said}
        </p>
      ))}
    </div>
  );
}

/** The panel's menu, with a button for each item. */
export function MenuButtons({ labels }: { readonly labels: readonly string[] }): JSX.Element {
  return (
    <div class="fields">
      {labels.map((label, index) => (
        <Button key={label} onTap={() => askAsDealer({ type: "menu-pick", index, label })}>
          {label}
        </Button>
      ))}
      <Button class="main" onTap={() => askAsDealer({ type: "press", press: "undo" })}>
        {pageText.cancel}
      </Button>
    </div>
  );
}

/** Whatever the table asks outside a coup, for a page that has no keys of its own. */
export function TableQuestion({ dealer }: Pick<DealerParts, "dealer">): JSX.Element {
  const { screen } = dealer;
  if (screen.menu) return <MenuButtons labels={screen.menu} />;
  return (
    <>
      <p class="call">{dealer.lcd[0]?.[0]}</p>
      <div class="row even">
        {screen.hints.map(([press]) => (
          <Key key={press} press={press} screen={screen} />
        ))}
      </div>
    </>
  );
}
