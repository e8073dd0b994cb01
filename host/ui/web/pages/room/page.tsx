import type { JSX } from "preact";
import { courseOf } from "../../../../core/training/school/course.js";
import { MOST_TABLES, type RoomClassRow, type RoomStanding } from "../../../../present/room-parts.js";
import type { Parts } from "../../views.js";
import { firstThatFit } from "../board/fit.js";
import { Login } from "../joining/join.js";
import { nightText } from "../night/text.js";
import { ClassOverview } from "../school/class/overview.js";
import { language, netClass, netText, pageText, phrases } from "../text.js";
import { css } from "./page.module.css";
import { canFollow, TableTile } from "./tile.js";

const COLLATOR = new Intl.Collator(language, { numeric: true });

function sortByName<Named extends { name: string }>(items: readonly Named[]): Named[] {
  return [...items].sort((one, other) => COLLATOR.compare(one.name, other.name));
}

export function RoomPage({ room, roomClass, roomStandings, shoe }: Parts): JSX.Element {
  const standings = roomStandings?.length ? <RoomStandings rows={roomStandings} /> : null;
  if (room === null) return standings ? <main class={css("room for-tv")}>{standings}</main> : <Login />;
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
          {standings}
          <div class={css("room-tables screen-only")}>
            {sortByName(room.tables).map((table) => (
              <TableTile key={table.name} table={table} />
            ))}
          </div>
          <RoomClass rows={sortByName(roomClass ?? [])} shoe={shoe} />
        </>
      )}
    </main>
  );
}

function nameCell({ name, tables }: RoomClassRow): JSX.Element {
  return (
    <div class="row">
      <b>
        <bdi>{name}</bdi>
      </b>
      {tables.map((each) => (
        <TableLink key={each.table} {...each} />
      ))}
    </div>
  );
}

function TableLink({ table, url, isMissing }: RoomClassRow["tables"][number]): JSX.Element {
  if (isMissing) return <small class="warning">{phrases.room.missing(table)}</small>;
  if (!url || !canFollow(url)) return <small>{table}</small>;
  return (
    <a class="button" href={url} rel="noreferrer">
      {table}
    </a>
  );
}

function RoomClass({ rows, shoe }: { rows: readonly RoomClassRow[]; shoe: Parts["shoe"] }): JSX.Element {
  if (rows.length === 0) return <p class="dim">{phrases.room["no-trainees"]}</p>;
  return (
    <section class="sheet stack">
      <h2>{phrases.room.class}</h2>
      <ClassOverview rows={rows} course={courseOf(shoe.house)} nameCell={nameCell} />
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
