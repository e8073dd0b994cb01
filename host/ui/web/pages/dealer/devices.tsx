import type { JSX } from "preact";
import { type Command, countCardsOf, NAMED_COMMANDS } from "../../../../core/dealing/commands.js";
import type { GameName } from "../../../../core/rules/game.js";
import { ORDERS } from "../../../../core/tags/orders.js";
import type { TagRequest } from "../../../../core/tags/requests.js";
import { firstOfEachSuit, sayCards } from "../../../../present/cards/card-lists.js";
import { longest } from "../../../../present/i18n/messages.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls/button.js";
import { canKeepAwake } from "../controls/keep-awake.js";
import { pageText, phrases } from "../text.js";
import { css } from "./devices.module.css";
import { MendingPicker } from "./job.js";
import type { DealerParts } from "./parts.js";

/** `works` is undefined for a device that this table does not have. */
function DeviceStatus({ name, works }: { name: string; works: boolean | undefined }): JSX.Element {
  const status = works ? pageText.online : pageText["is-offline"];
  return (
    <li>
      <span>{name}</span>{" "}
      <b class={works === false ? "loss" : ""}>{works === undefined ? pageText.absent : status}</b>
    </li>
  );
}

/** The jobs on a reader's tags, each with its label. */
function jobsFor(game: GameName): [string, TagRequest][] {
  const { menu } = phrases.lcd;
  const enrolEach = (commands: readonly Command[]): TagRequest => ({
    type: "enrol-these",
    wanted: commands.map((command) => ({ command })),
  });
  return [
    ...Object.keys(ORDERS).map((order): [string, TagRequest] => [
      `${longest(menu.enrol)}: ${sayCards(firstOfEachSuit(order))}`,
      { type: "enrol-deck", order, confirm: true },
    ]),
    [longest(menu.replace), { type: "find-card" }],
    [longest(menu.check), { type: "check-deck" }],
    [longest(menu.commands), enrolEach(NAMED_COMMANDS)],
    [longest(menu.counts), enrolEach(countCardsOf(game))],
  ];
}

export function DevicesTab({ dealer, shoe, table }: DealerParts): JSX.Element {
  const { online, logging, readsTags, job, decks, pin, hasCamera } = dealer;
  return (
    <>
      {job?.type === "check" && <MendingPicker isAsking={job.activity === "naming"} />}
      <ul class={css("devices")}>
        <DeviceStatus
          name={hasCamera && online.camera === undefined ? pageText.camera : pageText.reader}
          works={online.reader}
        />
        {online.camera !== undefined && <DeviceStatus name={pageText.camera} works={online.camera} />}
        <DeviceStatus name={pageText.panel} works={online.panel} />
        <DeviceStatus name={pageText.journal} works={logging} />
      </ul>
      <p>
        {shoe.url} · PIN {pin}
      </p>
      <p class="links">
        {hasCamera && <a href="/camera">{pageText.camera}</a>}
        <a href="/upkeep">{pageText.upkeep}</a>
        <a href="/">{phrases.night.allPages}</a>
      </p>
      {!canKeepAwake && <p class="dim">{phrases.upkeep.keepAwake}</p>}
      {decks.map(({ deck, cards }) => (
        <p key={deck}>{pageText["deck-tags"](deck, cards)}</p>
      ))}
      {readsTags && !job && (
        <div class="row">
          {jobsFor(table.game).map(([label, request]) => (
            <Button key={label} onTap={() => askAsDealer({ type: "job", request })}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
