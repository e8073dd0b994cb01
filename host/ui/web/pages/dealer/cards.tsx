import type { JSX } from "preact";
import { COMMANDS } from "../../../../core/dealing/moves.js";
import { type Card, formatCard, RANKS, SUITS, suitOf } from "../../../../core/rules/card.js";
import { cardsInOrder, ORDERS } from "../../../../core/tags/orders.js";
import type { TagRequest } from "../../../../core/tags/requests.js";
import { sayCards } from "../../../../present/card-lists.js";
import { longest } from "../../../../present/i18n/messages.js";
import { askAsDealer } from "../connection.js";
import { Tap } from "../controls.js";
import { pageText, phrases } from "../text.js";
import type { DealerParts } from "./page.js";

export function CardsTab(): JSX.Element {
  return (
    <>
      <p class="dim">{pageText["picker-hint"]}</p>
      <div class="picker">
        {RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`)).map((card) => (
          <Tap key={card} class={`suit-${suitOf(card)}`} on={() => askAsDealer({ type: "card", card })}>
            {formatCard(card)}
            {"\ufe0e"}
          </Tap>
        ))}
      </div>
    </>
  );
}

export function DevicesTab({
  dealer: { online, logging, readsTags, job, decks, pin },
  shoe,
}: DealerParts): JSX.Element {
  const { menu } = phrases.lcd;
  const request = (label: string, asked: TagRequest): JSX.Element => (
    <Tap on={() => askAsDealer({ type: "job", request: asked })}>{label}</Tap>
  );
  return (
    <>
      <ul class="payments">
        {(
          [
            ["reader", online.reader],
            ["panel", online.panel],
            ["journal", logging],
          ] as const
        ).map(([device, works]) => (
          <li key={device}>
            {pageText[device]}{" "}
            <b class={works === false ? "loss" : ""}>
              {pageText[works === undefined ? "absent" : works ? "online" : "is-offline"]}
            </b>
          </li>
        ))}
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
            request(
              `${longest(menu.enrol)}: ${sayCards(cardsInOrder(order)?.filter((_, index) => index % 13 === 0) ?? [])}`,
              { type: "enrol-deck", order },
            ),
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
