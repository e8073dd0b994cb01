import type { JSX } from "preact";
import type { Parts } from "../../views.js";
import { Button, ConfirmButton } from "../controls/button.js";
import { FieldForm } from "../controls/form.js";
import { Login } from "../joining/join.js";
import { pageText, phrases } from "../text.js";
import { Backups } from "./backups.js";
import { addressOf, askUpkeep, Section, type UpkeepPart, upkeepText } from "./forms.js";
import { RoomSettings, Settings } from "./settings.js";
import { WifiSection } from "./wifi.js";

export function UpkeepPage({ upkeep, claim: { news } }: Parts): JSX.Element {
  const told = news && (
    <p class="warning" role="status">
      {news === "restoring" || news === "failed"
        ? upkeepText[news]
        : `${upkeepText.restored} ${upkeepText.pinAfter[news]}`}
    </p>
  );
  if (!upkeep)
    return (
      <>
        {told}
        <Login />
      </>
    );
  const submit = async (pin: string): Promise<void> => {
    if (!(await askUpkeep({ type: "pin", pin }))) return;
    alert(upkeepText.pinChanged(pin));
    location.reload();
  };
  return (
    <main class="narrow">
      <h1>{pageText.upkeep}</h1>
      {told}
      <Backups {...upkeep} />
      {upkeep.wifi && <WifiSection wifi={upkeep.wifi} address={addressOf(upkeep.settings.name)} />}
      <Section title="PIN">
        <FieldForm label={upkeepText.newPin} button={upkeepText.changePin} mode="numeric" submit={submit} />
        {upkeep.isImage && <p class="dim">{upkeepText.forgotten}</p>}
      </Section>
      {upkeep.canRestart && <Settings {...upkeep} />}
      {upkeep.canRestart && <RoomSettings {...upkeep} />}
      <Health {...upkeep} />
      <a href="/dealer">{phrases.setup.page.deal}</a>
    </main>
  );
}

function Health({ version, isImage, findings, hasPower }: UpkeepPart): JSX.Element {
  return (
    <Section title={`Sabot ${version}`}>
      <p class="dim">{upkeepText[isImage ? "updateImage" : "updatePackage"]}</p>
      <Button disabled={findings === "checking"} onTap={() => askUpkeep({ type: "doctor" })}>
        {upkeepText.doctor}
      </Button>
      {findings === "checking" && <p role="status">{upkeepText.checking}</p>}
      {findings && findings !== "checking" && (
        <ul class="list" lang="en">
          {findings.map(({ check, message, cure }) => (
            <li key={check + message} class={cure ? "warning" : ""}>
              {cure ? "✗" : "✓"} {message}. {cure}
            </li>
          ))}
        </ul>
      )}
      <a class="button" href="/api/report">
        {upkeepText.report}
      </a>
      {hasPower && (
        <div class="row">
          {(["reboot", "poweroff"] as const).map((action) => (
            <ConfirmButton
              key={action}
              onTap={() => askUpkeep({ type: "power", action }, upkeepText.powerDone[action])}
            >
              {upkeepText.power[action]}
            </ConfirmButton>
          ))}
        </div>
      )}
    </Section>
  );
}
