import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { useDraft } from "../controls/draft.js";
import { inputValue, SubmitForm } from "../controls/form.js";
import { pageText } from "../text.js";
import { addressOf, askUpkeep, fieldsOf, Section, type UpkeepPart, upkeepText } from "./forms.js";

const SILENT = "-";

export function Settings({ settings, speakers, isImage }: UpkeepPart): JSX.Element {
  const [draft, setDraft] = useDraft<UpkeepPart["settings"]>("upkeep");
  const shown = draft ?? settings;
  const field = fieldsOf(shown, setDraft);
  const save = async (): Promise<void> => {
    if (await askUpkeep({ type: "settings", ...shown }, upkeepText.restarting)) setDraft(undefined);
  };
  const pickSpeaker = (id: string): void => setDraft({ ...shown, speaker: id === SILENT ? null : id });
  return (
    <Section title={upkeepText.table}>
      <SubmitForm button={pageText.save} disabled={!draft} isUnsaved={Boolean(draft)} submit={save}>
        {field("name", upkeepText.name)}
        {isImage && <p class="dim">{upkeepText.addressIs(addressOf(shown.name))}</p>}
        <label>
          {upkeepText.speaker}
          <select value={shown.speaker ?? SILENT} onChange={(event) => pickSpeaker(inputValue(event))}>
            <option value={SILENT}>{upkeepText.noVoice}</option>
            <option value="">{upkeepText.usualSpeaker}</option>
            {speakers.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {isImage && (
          <label class="tick">
            {upkeepText.scoreboard}
            <input
              type="checkbox"
              checked={shown.scoreboard}
              onChange={() => setDraft({ ...shown, scoreboard: !shown.scoreboard })}
            />
          </label>
        )}
      </SubmitForm>
    </Section>
  );
}

export function RoomSettings({ room, isImage, settings }: UpkeepPart): JSX.Element {
  const [typed, setTyped] = useState({ ...room, password: "" });
  const field = fieldsOf(typed, setTyped);
  const { role } = typed;
  return (
    <Section title={upkeepText.room}>
      <p class="dim">{upkeepText.roomHint}</p>
      <div class="row even">
        {(["none", "host", "guest"] as const)
          .filter((each) => isImage || each !== "host")
          .map((each) => (
            <Button key={each} pressed={each === role} onTap={() => setTyped({ ...typed, role: each })}>
              {upkeepText.roles[each]}
            </Button>
          ))}
      </div>
      <SubmitForm
        button={pageText.save}
        disabled={role === "none" && room.role === "none"}
        submit={() => askUpkeep({ type: "room", ...typed }, upkeepText.restarting)}
      >
        {role === "guest" && field("address", upkeepText.hostAddress)}
        {role !== "none" && field("password", upkeepText.roomPassword)}
        {role === "host" && <p class="dim">{upkeepText.othersJoin(addressOf(settings.name))}</p>}
      </SubmitForm>
      {room.role !== "none" && <a href="/room">{pageText.room}</a>}
    </Section>
  );
}
