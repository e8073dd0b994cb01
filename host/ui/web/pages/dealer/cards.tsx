import type { JSX } from "preact";
import { COMMANDS } from "../../../../core/dealing/moves.js";
import { type Card, formatCard, RANKS, SUITS, suitOf } from "../../../../core/rules/card.js";
import { ORDERS } from "../../../../core/tags/orders.js";
import type { TagRequest } from "../../../../core/tags/requests.js";
import { firstOfEachSuit, sayCards } from "../../../../present/card-lists.js";
import { longest } from "../../../../present/i18n/messages.js";
import { askAsDealer } from "../connection.js";
import { Button } from "../controls.js";
import { pageText, phrases } from "../text.js";
import type { DealerParts } from "./parts.js";

/** Keeps a phone from drawing the suit before it as an emoji. */
const NOT_AS_EMOJI = "\ufe0e";

export function CardsTab(): JSX.Element {
  return (
    <>
      <p class="dim">{pageText["picker-hint"]}</p>
      <div class="picker">
        {RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`)).map((card) => (
          <Button key={card} class={`suit-${suitOf(card)}`} onTap={() => askAsDealer({ type: "card", card })}>
            {formatCard(card)}
            {NOT_AS_EMOJI}
          </Button>
        ))}
      </div>
    </>
  );
}

/** `works` is undefined for a device that this table does not have. */
function DeviceStatus({ name, works }: { name: string; works: boolean | undefined }): JSX.Element {
  const status = works ? pageText.online : pageText["is-offline"];
  return (
    <li>
      {name} <b class={works === false ? "loss" : ""}>{works === undefined ? pageText.absent : status}</b>
    </li>
  );
}

export function DevicesTab({
  dealer: { online, logging, readsTags, job, decks, pin },
  shoe,
}: DealerParts): JSX.Element {
  const { menu } = phrases.lcd;
  const request = (label: string, asked: TagRequest): JSX.Element => (
    <Button onTap={() => askAsDealer({ type: "job", request: asked })}>{label}</Button>
  );
  return (
    <>
      <ul class="payments">
        <DeviceStatus name={pageText.reader} works={online.reader} />
        <DeviceStatus name={pageText.panel} works={online.panel} />
        <DeviceStatus name={pageText.journal} works={logging} />
      </ul>
      <p>
        {shoe.url} · PIN {pin}
      </p>
      {decks.map(({ deck, cards }) => (
        <p key={deck}>{pageText["deck-tags"](deck, cards)}</p>
      ))}
      {job && <p class="call">{job.text}</p>}
      {job && (
        <div class="row">
          {job.type === "enrol" && request(pageText.skip, { type: "job-command", command: "skip" })}
          {request(pageText.back, { type: "job-command", command: "undo" })}
          {request(pageText.done, { type: "job-command", command: "finish" })}
        </div>
      )}
      {readsTags && !job && (
        <div class="row">
          {Object.keys(ORDERS).map((order) =>
            request(`${longest(menu.enrol)}: ${sayCards(firstOfEachSuit(order))}`, {
              type: "enrol-deck",
              order,
            }),
          )}
          {request(longest(menu.replace), { type: "find-card" })}
          {request(longest(menu.check), { type: "check-deck" })}
          {request(longest(menu.commands), {
            type: "enrol-these",
            wanted: COMMANDS.map((command) => ({ command })),
          })}
        </div>
      )}
    </>
  );
}
