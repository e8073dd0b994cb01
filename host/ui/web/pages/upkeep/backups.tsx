import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatClock } from "../../../../storage/clock.js";
import { MOST_BACKUP_MEGABYTES } from "../../server/limits.js";
import type { Offer } from "../../server/upkeep.js";
import { fetchReply } from "../connection.js";
import { Button } from "../controls/button.js";
import { Revealed } from "../controls/revealed.js";
import { showToast } from "../controls/toast.js";
import { pageText } from "../text.js";
import { askUpkeep, Section, type UpkeepPart, upkeepText } from "./forms.js";

export function Backups({ lastCopy, stick, onSticks, offer, canRestart, isImage }: UpkeepPart): JSX.Element {
  const [isSending, setSending] = useState(false);
  const upload = async (event: Event): Promise<void> => {
    const input = event.currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_BACKUP_MEGABYTES * 1e6) return showToast(upkeepText.tooLarge(MOST_BACKUP_MEGABYTES));
    setSending(true);
    const headers = { "Content-Type": "application/octet-stream" };
    const reply = await fetchReply("/api/restore", { method: "POST", headers, body: file });
    if ("message" in reply) showToast(reply.message);
    // The same file can then be chosen again.
    input.value = "";
    setSending(false);
  };
  return (
    <Section title={upkeepText.backups}>
      <p class={lastCopy ? "" : "warning"}>
        {lastCopy ? upkeepText.lastCopy[lastCopy.to](formatClock(lastCopy.at)) : upkeepText.noCopy}
      </p>
      {isImage && <p class={stick === "failed" ? "warning" : "dim"}>{upkeepText.stick[stick]}</p>}
      <a class="button" href="/api/backup">
        {upkeepText.download}
      </a>
      {canRestart ? (
        <label>
          {upkeepText.chooseFile}
          <input type="file" onChange={upload} />
        </label>
      ) : (
        <p class="dim">{upkeepText.restoreByCommand}</p>
      )}
      {onSticks.map((name) => (
        <Button key={name} onTap={() => askUpkeep({ type: "offer", name })}>
          {upkeepText.fromStick(name)}
        </Button>
      ))}
      {(isSending || offer === "checking") && <p role="status">{upkeepText.checking}</p>}
      {offer === "unusable" && (
        <p class="warning" role="alert">
          {upkeepText.unusable}
        </p>
      )}
      {offer && typeof offer === "object" && <RestoreOffer {...offer} />}
    </Section>
  );
}

function RestoreOffer({ results, dropped, dropsPlay, hasPin, isDamaged }: Offer): JSX.Element {
  return (
    <Revealed block="nearest">
      <p class="warning" role="alert">
        {upkeepText.holds(results)} {isDamaged && upkeepText.damaged} {dropsPlay && upkeepText.drops(dropped)}{" "}
        {upkeepText.pinAfter[hasPin ? "pin-from-backup" : "same-pin"]}
      </p>
      <div class="row">
        <Button class="danger" onTap={() => askUpkeep({ type: "restore" })}>
          {upkeepText.restore}
        </Button>
        <Button onTap={() => askUpkeep({ type: "offer", name: null })}>{pageText.cancel}</Button>
      </div>
    </Revealed>
  );
}
