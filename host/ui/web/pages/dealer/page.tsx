import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Parts } from "../../views.js";
import { UnsureCard } from "../camera/unsure-card.js";
import { Hands } from "../cards/hands.js";
import { Button } from "../controls/button.js";
import { Login } from "../joining/join.js";
import { SoundSwitches, useRoomSound } from "../sound/voice.js";
import { pageText, screenText } from "../text.js";
import { BetsSheet, hasSeatGrid } from "./bets/bets.js";
import { useStaking } from "./bets/staking.js";
import { DevicesTab } from "./devices.js";
import { GuestsTab } from "./guests/guests.js";
import { HistoryTab } from "./history.js";
import { JobPrompt } from "./job.js";
import { useInsertion } from "./keyboard/insertion.js";
import { Keyboard } from "./keyboard/keyboard.js";
import { Messages } from "./messages.js";
import { MoreCommands } from "./more.js";
import { css } from "./page.module.css";
import { MenuButtons, PanelFace } from "./panel.js";
import type { DealerParts } from "./parts.js";
import { RulesTab } from "./rules.js";

const OTHER_TABS = { guests: GuestsTab, history: HistoryTab, rules: RulesTab, devices: DevicesTab };
const TABS = ["bets", "guests", "history", "rules", "devices"] as const;
/** `more` lies over the bets, and has no tab. */
type Sheet = (typeof TABS)[number] | "more";

export function DealerPage(parts: Parts): JSX.Element {
  return parts.dealer ? <CoupScreen {...parts} dealer={parts.dealer} /> : <Login />;
}

/** The hands, the bets and the keys. Each has a box of a fixed size, so that no control moves during a coup. */
function CoupScreen(parts: DealerParts): JSX.Element {
  const { table, dealer } = parts;
  const { screen, job } = dealer;
  const { isLcdNeeded } = screen;
  const [sheet, setSheet] = useState<Sheet>("bets");
  const staking = useStaking(parts);
  const inserting = useInsertion(table);
  const { insertion } = inserting;
  const sound = useRoomSound(parts.heard);
  // A night is set up under Guests, and played under Deal.
  const nightNumber = useRef(parts.night.number);
  useEffect(() => {
    if (nightNumber.current !== parts.night.number && parts.night.style !== "counted") setSheet("bets");
    nightNumber.current = parts.night.number;
  }, [parts.night.number]);
  const isMending = job?.activity === "naming";
  useEffect(() => {
    if (isMending) setSheet("devices");
  }, [isMending]);

  const tab = sheet === "more" ? "bets" : sheet;
  const OtherTab = tab === "bets" ? undefined : OTHER_TABS[tab];
  const teaching = table.teaching.join("\n");
  const showsLcd = (isLcdNeeded && !screen.menu) || (screen.hasPanel && !job);
  // On a narrow page the LCD gives way to the bets, unless it is all that a lesson or a menu has.
  const isLcdSpare = !isLcdNeeded && (sheet !== "bets" || hasSeatGrid(parts));
  return (
    <main class={css("dealer")} data-on-other-tab={(OtherTab && !isLcdNeeded) || undefined}>
      <h1 class="unseen">{pageText[table.game]}</h1>
      <nav class={css("tabs")}>
        {TABS.map((name) => (
          <Button key={name} pressed={name === tab} onTap={() => setSheet(name)}>
            {pageText[`tab-${name}`]}
          </Button>
        ))}
      </nav>
      <div class={css("prompt")}>
        {job ? (
          <JobPrompt job={job} remarks={dealer.remarks} />
        ) : (
          <>
            <Hands
              table={{ ...table, ...insertion?.preview }}
              hidesCards={table.asksCount && !insertion}
              places={{ last: screen.lastPlace, chosen: insertion?.at, choose: inserting.choosePlace }}
            />
            <Messages table={table} dealer={dealer} insertion={insertion} />
          </>
        )}
      </div>
      {showsLcd && (
        <div class={css(isLcdSpare ? "mirror spare" : "mirror")}>
          <PanelFace dealer={dealer} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll it. */}
      <section key={sheet} class={css("sheet stack")} tabIndex={0} aria-label={pageText[`tab-${tab}`]}>
        {screen.unsure && <UnsureCard {...screen.unsure} />}
        {screen.menu ? <MenuButtons labels={screen.menu} /> : OtherTab && <OtherTab {...parts} />}
        {sheet === "bets" && teaching && <pre class="warning">{teaching}</pre>}
        {sheet === "bets" && !isLcdNeeded && (
          <BetsSheet {...parts} staking={staking} onSetUp={() => setSheet("guests")} />
        )}
        {sheet === "more" && <MoreCommands {...parts} onDone={() => setSheet("bets")} />}
        {(sheet === "more" || sheet === "devices") && (
          <div class="row">
            <SoundSwitches {...sound} />
            {(["board", "seat"] as const).map((page) => (
              <a key={page} href={`/${page}`} target="_blank" rel="noopener">
                {pageText[page]}
              </a>
            ))}
          </div>
        )}
      </section>
      {(!job || isLcdNeeded) && (
        <Keyboard {...parts} staking={staking} inserting={inserting}>
          <Button pressed={sheet === "more"} onTap={() => setSheet(sheet === "more" ? "bets" : "more")}>
            {screenText.more}
          </Button>
        </Keyboard>
      )}
    </main>
  );
}
