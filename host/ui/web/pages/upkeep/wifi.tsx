import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WifiStatus } from "../../server/upkeep.js";
import { Button } from "../controls/button.js";
import { FieldForm, SubmitForm } from "../controls/form.js";
import { pageText } from "../text.js";
import { askUpkeep, upkeepText } from "./ask.js";
import { Field } from "./field.js";

export function WifiSection({
  wifi: { joined, hotspot, isHotspotOn, networks, failed },
  address,
}: {
  wifi: WifiStatus;
  address: string;
}): JSX.Element {
  const [[name, password], setTyped] = useState(["", ""]);
  const [isMoving, setMoving] = useState(false);
  const join = async (): Promise<void> =>
    setMoving(Boolean(await askUpkeep({ type: "wifi", name, password })));
  const type = (typed: [string, string]): void => {
    setTyped(typed);
    setMoving(false);
  };
  return (
    <section class="sheet stack">
      <h2>Wi-Fi</h2>
      <p>
        {isHotspotOn ? (
          upkeepText.onHotspot(hotspot.name)
        ) : joined === null ? (
          upkeepText.onNoWifi
        ) : (
          <>
            {upkeepText.onNetwork} <bdi>{joined}</bdi>
          </>
        )}
      </p>
      {failed !== null && (
        <p class="warning" role="alert">
          <bdi>{failed}</bdi>: {upkeepText.joinFailed}
        </p>
      )}
      <div class="list">
        {networks.map((each) => (
          <Button
            key={each.name}
            class="wide"
            pressed={each.name === name}
            onTap={() => type([each.name, ""])}
          >
            <bdi>{each.name}</bdi> <small>{each.isOpen && upkeepText.open}</small>
          </Button>
        ))}
      </div>
      <SubmitForm button={upkeepText.join} disabled={name === ""} submit={join}>
        <Field label={upkeepText.network} value={name} change={(typed) => type([typed, password])} />
        <Field label={upkeepText.password} value={password} change={(typed) => type([name, typed])} />
      </SubmitForm>
      {isMoving && joined !== name && (
        <p class="warning" role="status">
          {upkeepText.moving(address, hotspot.name)}
        </p>
      )}
      <FieldForm
        label={upkeepText.hotspotPassword}
        button={pageText.save}
        initial={hotspot.password ?? ""}
        submit={(typed) => askUpkeep({ type: "hotspot", password: typed }, upkeepText.saved)}
      />
    </section>
  );
}
