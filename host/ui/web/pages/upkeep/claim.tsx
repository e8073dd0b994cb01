import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatClock } from "../../../../storage/clock.js";
import type { Parts } from "../../views.js";
import { CardFan } from "../cards/playing-card.js";
import { post } from "../connection.js";
import { Button } from "../controls/button.js";
import { SubmitForm } from "../controls/form.js";
import { phrases } from "../text.js";
import { askUpkeep, fieldsOf, upkeepText } from "./forms.js";

const WRONG_BY_MS = 5 * 60_000;

function phonesClock(): { at: number; zone: string } {
  return { at: Date.now(), zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
}

/** What every page shows until the table has a PIN. */
export function Claim({ claim, shoe: { hotspot } }: Parts): JSX.Element {
  const [typed, setTyped] = useState({ pin: "", hotspot: "" });
  const field = fieldsOf(typed, setTyped);
  const submit = async (): Promise<void> => {
    // The page is about to lose its network, so it says first how to get it back.
    if (!(await post("/api/claim", { type: "claim", ...typed, ...phonesClock() }, 1))) return;
    if (hotspot) alert(upkeepText.rejoin(hotspot.name, typed.hotspot));
    location.assign("/setup");
  };
  return (
    <main class="narrow">
      <CardFan />
      <h1>{upkeepText.claimTitle}</h1>
      {claim.stage === "closed" ? (
        <p class="warning">{phrases.refusals["claim-closed"]}</p>
      ) : (
        <SubmitForm button={upkeepText.claim} submit={submit}>
          <p>{upkeepText.claimHint}</p>
          {field("pin", upkeepText.newPin, "numeric")}
          {field("hotspot", upkeepText.hotspotPassword)}
        </SubmitForm>
      )}
    </main>
  );
}

/** A Pi has no clock of its own, and would give nights and exams the wrong date in silence. */
export function ClockWarning({ clock }: { clock: NonNullable<Parts["clock"]> }): JSX.Element | null {
  const isWrong = useMemo(() => {
    const isOtherZone = clock.canSet && clock.local - clock.at !== -60_000 * new Date().getTimezoneOffset();
    return isOtherZone || Math.abs(clock.at - Date.now()) > WRONG_BY_MS;
  }, [clock]);
  if (!isWrong) return null;
  return (
    <aside class="warning row">
      <span class="grow">{upkeepText.wrongClock(formatClock(clock.local))}</span>
      {clock.canSet && (
        <Button class="main" onTap={() => askUpkeep({ type: "clock", ...phonesClock() })}>
          {upkeepText.setClock}
        </Button>
      )}
    </aside>
  );
}
