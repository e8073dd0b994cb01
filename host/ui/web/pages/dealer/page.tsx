import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Parts } from "../../views.js";
import { Button, Login } from "../controls.js";
import { Hands } from "../hands.js";
import { pageText } from "../text.js";
import { BetsTab, TakeAndPay } from "./bets.js";
import { CardsTab, DevicesTab } from "./cards.js";
import { GuestsTab } from "./guests.js";
import { HistoryTab } from "./history.js";
import { JobPrompt } from "./job.js";
import { PanelMirror, Teaching } from "./panel.js";
import { RulesTab } from "./rules.js";
import { VoiceSwitch } from "./voice.js";

const TABS = {
  bets: BetsTab,
  cards: CardsTab,
  guests: GuestsTab,
  history: HistoryTab,
  rules: RulesTab,
  devices: DevicesTab,
};

function CoupPrompt({ table }: Pick<Parts, "table">): JSX.Element {
  return (
    <>
      <Hands table={table} />
      <p class="call" role="status">
        {table.call} <small>{table.advice.join(" ")}</small>
      </p>
    </>
  );
}

export function DealerPage(parts: Parts): JSX.Element {
  const [tab, setTab] = useState<keyof typeof TABS>("bets");
  const { table, dealer } = parts;
  const isMending = dealer?.job?.activity === "naming";
  useEffect(() => {
    if (isMending) setTab("devices");
  }, [isMending]);
  if (!dealer) return <Login />;
  const Tab = TABS[tab];
  return (
    <main class="dealer">
      <div class="stack">
        <header>
          <h1>{pageText[table.game]}</h1>
          <a href="/board" target="_blank" rel="noopener">
            {pageText.board}
          </a>
          <a href="/seat" target="_blank" rel="noopener">
            {pageText.seat}
          </a>
          <VoiceSwitch dealer={dealer} />
        </header>
        <div class="prompt stack">
          {dealer.job ? (
            <JobPrompt job={dealer.job} remarks={dealer.remarks} />
          ) : (
            <CoupPrompt table={table} />
          )}
        </div>
        <Teaching table={table} />
        <PanelMirror dealer={dealer} />
        <TakeAndPay night={parts.night} dealer={dealer} />
      </div>
      <div class="stack">
        <nav class="tabs">
          {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
            <Button key={name} pressed={name === tab} onTap={() => setTab(name)}>
              {pageText[`tab-${name}`]}
            </Button>
          ))}
        </nav>
        <section class="sheet stack" aria-label={pageText[`tab-${tab}`]}>
          <Tab {...parts} dealer={dealer} />
        </section>
      </div>
    </main>
  );
}
