import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostNameFor } from "../../../../present/host-name.js";
import { Button } from "../controls/button.js";
import { useDraft } from "../controls/draft.js";
import { inputValue, SubmitForm } from "../controls/form.js";
import { pageText } from "../text.js";
import { askUpkeep, type UpkeepPart, upkeepText } from "./ask.js";
import { Field } from "./field.js";

const SILENT = "-";

export function Settings({ settings, speakers, isImage }: UpkeepPart): JSX.Element {
  const [draft, setDraft] = useDraft<UpkeepPart["settings"]>("upkeep");
  const shown = draft ?? settings;
  const save = (): Promise<unknown> =>
    askUpkeep({ type: "settings", ...shown }, upkeepText.restarting).then(
      (done) => done && setDraft(undefined),
    );
  const pickSpeaker = (id: string): void => setDraft({ ...shown, speaker: id === SILENT ? null : id });
  return (
    <section class="sheet stack">
      <h2>{upkeepText.table}</h2>
      <SubmitForm button={pageText.save} disabled={!draft} isUnsaved={Boolean(draft)} submit={save}>
        <Field label={upkeepText.name} value={shown.name} change={(name) => setDraft({ ...shown, name })} />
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
    </section>
  );
}

export function addressOf(tableName: string): string {
  return `http://${hostNameFor(tableName)}.local`;
}

export function RoomSettings({ room, isImage, settings }: UpkeepPart): JSX.Element {
  const [typed, setTyped] = useState<{ role: UpkeepPart["room"]["role"]; address: string; password: string }>(
    { ...room, password: "" },
  );
  const { role } = typed;
  return (
    <section class="sheet stack">
      <h2>{upkeepText.room}</h2>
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
        {role === "guest" && (
          <Field
            label={upkeepText.hostAddress}
            value={typed.address}
            change={(address) => setTyped({ ...typed, address })}
          />
        )}
        {role !== "none" && (
          <Field
            label={upkeepText.roomPassword}
            value={typed.password}
            change={(password) => setTyped({ ...typed, password })}
          />
        )}
        {role === "host" && <p class="dim">{upkeepText.othersJoin(addressOf(settings.name))}</p>}
      </SubmitForm>
      {room.role !== "none" && <a href="/room">{pageText.room}</a>}
    </section>
  );
}
