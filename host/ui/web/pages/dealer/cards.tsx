import type { JSX } from "preact";
import { COMMANDS } from "../../../../core/dealing/moves.js";
import { type Card, formatCard, RANKS, SUITS, suitOf } from "../../../../core/rules/card.js";
import { cardsInOrder, ORDERS } from "../../../../core/tags/orders.js";
import type { TagRequest } from "../../../../core/tags/requests.js";
import { sayCards } from "../../../../present/card-lists.js";
import { Tap } from "../controls.js";
import { askAsDealer } from "../link.js";
import { phrases, t } from "../words.js";
import type { DealerParts } from "./page.js";

export function CardsTab(): JSX.Element {
  return (
    <>
      <p class="dim">{t("picker-hint")}</p>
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
            {t(device)}{" "}
            <b class={works === false ? "loss" : ""}>
              {t(works === undefined ? "absent" : works ? "online" : "is-offline")}
            </b>
          </li>
        ))}
      </ul>
      <p>
        {shoe.url} · PIN {pin}
      </p>
      {decks.map(({ deck, cards }) => (
        <p key={deck}>{t("deck-tags", deck, cards)}</p>
      ))}
      {job && <p class="call">{job.text}</p>}
      {job && (
        <div class="row">
          {job.type === "enrol" && request(t("skip"), { type: "job-command", command: "skip" })}
          {request(t("back"), { type: "job-command", command: "undo" })}
          {request(t("done"), { type: "job-command", command: "finish" })}
        </div>
      )}
      {readsTags && !job && (
        <div class="row">
          {Object.keys(ORDERS).map((order) =>
            request(
              `${menu.enrol[0]}: ${sayCards(cardsInOrder(order)?.filter((_, index) => index % 13 === 0) ?? [])}`,
              { type: "enrol-deck", order },
            ),
          )}
          {request(menu.replace[0], { type: "find-card" })}
          {request(menu.check[0], { type: "check-deck" })}
          {request(menu.commands[0], {
            type: "enrol-these",
            wanted: COMMANDS.map((command) => ({ command })),
          })}
        </div>
      )}
    </>
  );
}
