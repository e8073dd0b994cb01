import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WifiStatus } from "../../server/upkeep.js";
import { Button } from "../controls/button.js";
import { FieldForm, SubmitForm } from "../controls/form.js";
import { pageText } from "../text.js";
import { askUpkeep, fieldsOf, Section, upkeepText } from "./forms.js";

export function WifiSection({ wifi, address }: { wifi: WifiStatus; address: string }): JSX.Element {
  const { joined, hotspot, isHotspotOn, networks, failed } = wifi;
  const [typed, setTyped] = useState({ name: "", password: "" });
  const [isMoving, setMoving] = useState(false);
  const join = async (): Promise<void> => setMoving(Boolean(await askUpkeep({ type: "wifi", ...typed })));
  const type = (changed: typeof typed): void => {
    setTyped(changed);
    setMoving(false);
  };
  const field = fieldsOf(typed, type);
  const onNoNetwork = isHotspotOn ? upkeepText.onHotspot(hotspot.name) : upkeepText.onNoWifi;
  return (
    <Section title="Wi-Fi">
      {joined === null ? (
        <p>{onNoNetwork}</p>
      ) : (
        <p>
          {upkeepText.onNetwork} <bdi>{joined}</bdi>
        </p>
      )}
      {failed !== null && (
        <p class="warning" role="alert">
          <bdi>{failed}</bdi>: {upkeepText.joinFailed}
        </p>
      )}
      <div class="list">
        {networks.map(({ name, isOpen }) => (
          <Button
            key={name}
            class="wide"
            pressed={name === typed.name}
            onTap={() => type({ name, password: "" })}
          >
            <bdi>{name}</bdi> <small>{isOpen && upkeepText.open}</small>
          </Button>
        ))}
      </div>
      <SubmitForm button={upkeepText.join} disabled={typed.name === ""} submit={join}>
        {field("name", upkeepText.network)}
        {field("password", upkeepText.password)}
      </SubmitForm>
      {isMoving && joined !== typed.name && (
        <p class="warning" role="status">
          {upkeepText.moving(address, hotspot.name)}
        </p>
      )}
      <FieldForm
        label={upkeepText.hotspotPassword}
        button={pageText.save}
        initial={hotspot.password ?? ""}
        submit={(password) => askUpkeep({ type: "hotspot", password }, upkeepText.saved)}
      />
    </Section>
  );
}
