import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hasSuit } from "../../../../core/rules/card.js";
import type { JobCommand } from "../../../../core/tags/requests.js";
import { longest } from "../../../../present/i18n/messages.js";
import { CardPad } from "../cards/card-pad.js";
import { PlayingCard } from "../cards/playing-card.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { pageText, phrases } from "../text.js";
import { css } from "./job.module.css";
import { RemarkList } from "./panel.js";
import type { DealerParts } from "./parts.js";

interface JobProps extends Pick<DealerParts["dealer"], "remarks"> {
  readonly job: NonNullable<DealerParts["dealer"]["job"]>;
}

const { page } = phrases.proving;

/** The job in hand, shown in place of the hands. Each button keeps its place, so that a double tap never lands on another one. */
export function JobPrompt({ job, remarks }: JobProps): JSX.Element {
  const { type, activity, card, text } = job;
  const button = (label: string, command: JobCommand, isOffered = true): JSX.Element => (
    <Button
      disabled={!isOffered}
      onTap={() => askAsDealer({ type: "job", request: { type: "job-command", command } })}
    >
      {label}
    </Button>
  );
  const isAsking = activity === "suit-question";
  return (
    <>
      <div class={css("job-card")}>
        <div>{card && <PlayingCard card={card} />}</div>
        <p class="call" role="status">
          {card && <b>{phrases.cardNames.name(card)}</b>}
          {text}
        </p>
      </div>
      {type === "enrol" && (
        <div class="row even">
          {button(page.yes, "yes", isAsking)}
          {button(page.no, "no", isAsking)}
          {button(page.nextDeck, "next-deck", activity === "deck-done")}
        </div>
      )}
      {type === "check" && (
        <div class="row even">
          {button(page.wrong, "wrong", activity === "checking" && card !== null)}
          {button(page.yes, "yes", activity === "naming")}
        </div>
      )}
      <div class="row even">
        {type === "enrol" && button(pageText.skip, "skip", activity === "enrolling")}
        {type === "find" && (
          <Button onTap={() => askAsDealer({ type: "press", press: "ok" })}>
            {longest(phrases.lcd.hints.choose)}
          </Button>
        )}
        {button(pageText.back, "undo", activity !== "deck-done")}
        {button(pageText.done, "finish")}
      </div>
      <RemarkList remarks={remarks} />
    </>
  );
}

/** For a tag that named the wrong card. It stays for the whole check, so that the page does not move under a finger. */
export function MendingPicker({ isAsking }: { isAsking: boolean }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isAsking) box.current?.scrollIntoView({ block: "end" });
  }, [isAsking]);
  return (
    <div ref={box}>
      <CardPad
        disabled={!isAsking}
        onPick={(card) => hasSuit(card) && askAsDealer({ type: "job", request: { type: "name-card", card } })}
      />
    </div>
  );
}
