import type { JSX } from "preact";
import type { ShownHand } from "../../../../core/dealing/layout.js";
import type { TableStatus } from "../../../../core/room/schema.js";
import { sayCards } from "../../../../present/cards/card-lists.js";
import type { RoomTable } from "../../../../present/room-parts.js";
import { Hands } from "../cards/hands.js";
import { askAsDealer } from "../connection.js";
import { ConfirmButton } from "../controls/button.js";
import { language, netText, pageText, phrases } from "../text.js";
import { css } from "./tile.module.css";

const roomText = phrases.room;
const PRESENCE_STYLES = { live: "gain", awaited: "dim", offline: "loss" };

export function TableTile({ table }: { table: RoomTable }): JSX.Element {
  const { name, status, presence, standings, removal } = table;
  const { coups = 0, winners = [] } = status ?? {};
  // The hands of a table that is not connected may be long gone, so they are not shown.
  const now = presence === "live" ? status : null;
  return (
    <section class={css(`room-table stack ${now?.faults.length ? "has-fault" : ""}`)} aria-label={name}>
      <header>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <b class={PRESENCE_STYLES[presence]}>{roomText[presence]}</b>
      </header>
      {now && <LiveCoup status={now} />}
      {presence !== "offline" && !status && <p class="warning">{roomText.unreadable}</p>}
      <dl>
        <Figure label={roomText.coups} value={coups.toLocaleString(language)} />
        {now && <Figure label={roomText.pace} value={now.pace?.toLocaleString(language) ?? "–"} />}
        {now?.trainee && <Figure label={roomText.trainee} value={now.trainee} />}
      </dl>
      {winners.length > 0 && (
        <ol class={css("room-winners")} aria-label={roomText.latest}>
          {winners.map((winner, index) => (
            <li key={index} class={css(winner)} title={pageText[winner]}>
              {pageText[winner].charAt(0)}
            </li>
          ))}
        </ol>
      )}
      {standings && (
        <ol aria-label={pageText.standings}>
          {standings.guests.slice(0, 5).map((guest) => (
            <li key={guest.name} value={guest.place}>
              <bdi>{guest.name}</bdi> <b>{netText(standings.scoring, guest.net)}</b>
            </li>
          ))}
        </ol>
      )}
      {status?.url && <PagesLink url={status.url} />}
      {removal && <p class="warning">{roomText[removal]}</p>}
      {presence === "offline" && removal !== "removing" && (
        <ConfirmButton onTap={() => askAsDealer({ type: "remove-table", name })}>
          {roomText.remove}
        </ConfirmButton>
      )}
    </section>
  );
}

function LiveCoup({ status }: { status: TableStatus }): JSX.Element {
  const { shoe, coupNumber, coup, result, call, faults, virtual } = status;
  return (
    <>
      <p class="dim">
        {roomText.place(shoe, coupNumber)}
        {virtual && ` · ${roomText.virtual}`}
      </p>
      {/* A screen reader gets one line, and not two more regions for each table. */}
      <div role="img" aria-label={coup.hands.map(sayHand).join(". ")}>
        <div aria-hidden="true">
          <Hands table={{ coup, result, holders: {} }} />
        </div>
      </div>
      <p class={result ? "call final" : "call"}>{call}</p>
      {faults.map((fault) => (
        <p key={fault} class="warning">
          {fault}
        </p>
      ))}
    </>
  );
}

function sayHand({ name, cards }: ShownHand): string {
  return `${pageText[name]}: ${sayCards(cards)}`;
}

function Figure({ label, value }: { label: string; value: string }): JSX.Element {
  return (
    <div>
      <dt class="dim">{label}</dt>
      <dd>
        <bdi>{value}</bdi>
      </dd>
    </div>
  );
}

const isLocal = (url: string): boolean => /^https?:\/\/(127\.|localhost[:/]|\[::1\])/.test(url);

/** From any other machine, a local address would lead to that machine and not to the table. */
export function canFollow(url: string): boolean {
  return !isLocal(url) || isLocal(location.href);
}

function PagesLink({ url }: { url: string }): JSX.Element {
  if (!canFollow(url)) return <p class="dim">{roomText["local-only"]}</p>;
  return (
    <a class={css("button")} href={url} rel="noreferrer">
      {roomText.open}
    </a>
  );
}
