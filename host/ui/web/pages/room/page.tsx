import type { JSX } from "preact";
import type { Unit } from "../../../../core/training/school/course.js";
import { courseOf } from "../../../../core/training/school/course.js";
import type { RoomClassRow, RoomStanding } from "../../../../present/room-parts.js";
import { MOST_TABLES } from "../../../../present/room-parts.js";
import type { Parts } from "../../views.js";
import { firstThatFit } from "../board/fit.js";
import { classesOf } from "../classes.js";
import { Login } from "../joining/join.js";
import { nightText } from "../night/text.js";
import { ClassOverview } from "../school/class/overview.js";
import { language, netClass, netText, pageText, phrases } from "../text.js";
import styles from "./page.module.css";
import { canFollow, TableTile } from "./tile.js";

const css = classesOf(styles);

const COLLATOR = new Intl.Collator(language, { numeric: true });

function sortByName<Named extends { name: string }>(items: readonly Named[]): Named[] {
  return [...items].sort((one, other) => COLLATOR.compare(one.name, other.name));
}

export function RoomPage({ room, roomClass, roomStandings, shoe }: Parts): JSX.Element {
  if (room === null)
    return roomStandings?.length ? (
      <main class={css("room for-tv")}>
        <RoomStandings rows={roomStandings} />
      </main>
    ) : (
      <Login />
    );
  return (
    <main class={css("room")}>
      <h1 class="screen-only">{pageText.room}</h1>
      {room === "alone" ? (
        <p class="warning">{phrases.room["no-broker"]}</p>
      ) : (
        <>
          {room.trouble && <p class="warning screen-only">{room.trouble}</p>}
          {room.isFull && <p class="warning screen-only">{phrases.room.full(MOST_TABLES)}</p>}
          {room.tables.length === 0 && <p class="dim">{phrases.room["no-tables"]}</p>}
          {roomStandings?.length ? <RoomStandings rows={roomStandings} /> : null}
          <div class={css("room-tables screen-only")}>
            {sortByName(room.tables).map((table) => (
              <TableTile key={table.name} table={table} />
            ))}
          </div>
          <RoomClass rows={sortByName(roomClass ?? [])} course={courseOf(shoe.house)} />
        </>
      )}
    </main>
  );
}

function RoomClass({
  rows,
  course,
}: {
  rows: readonly RoomClassRow[];
  course: readonly Unit[];
}): JSX.Element {
  if (rows.length === 0) return <p class="dim">{phrases.room["no-trainees"]}</p>;
  const nameCell = ({ name, tables }: RoomClassRow): JSX.Element => (
    <div class="row">
      <b>
        <bdi>{name}</bdi>
      </b>
      {tables.map(({ table, url, isMissing }) => {
        if (isMissing)
          return (
            <small key={table} class="warning">
              {phrases.room.missing(table)}
            </small>
          );
        return url && canFollow(url) ? (
          <a key={table} class="button" href={url} rel="noreferrer">
            {table}
          </a>
        ) : (
          <small key={table}>{table}</small>
        );
      })}
    </div>
  );
  return (
    <section class="sheet stack">
      <h2>{phrases.room.class}</h2>
      <ClassOverview rows={rows} course={course} nameCell={nameCell} />
      <p class="row">
        <a class="button" href="/room.csv">
          {pageText.csv}
        </a>
      </p>
    </section>
  );
}

/** As many as a TV has room for. */
const MOST_STANDINGS = 36;

function RoomStandings({ rows }: { rows: readonly RoomStanding[] }): JSX.Element {
  const shown = firstThatFit(rows, MOST_STANDINGS);
  return (
    <section class="screen-only">
      <h1>{nightText.allTables}</h1>
      <ol class={css("standings")} style={{ columnCount: Math.ceil(shown.length / 12) }}>
        {shown.map(({ place, name, scoring, net, tables }) => (
          <li key={`${scoring} ${name}`}>
            <span>{place}</span>
            <bdi>{name}</bdi>
            <small class="dim">{tables.join(", ")}</small>
            <b class={netClass(net)}>
              {scoring === "points" ? `${net} ${pageText.points.toLowerCase()}` : netText(scoring, net)}
            </b>
          </li>
        ))}
        {rows.length > shown.length && <li class="dim">{pageText.more(rows.length - shown.length)}</li>}
      </ol>
    </section>
  );
}
