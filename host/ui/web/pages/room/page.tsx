import type { JSX } from "preact";
import { MOST_TABLES } from "../../../../core/room/view.js";
import type { Parts } from "../../views.js";
import { Login } from "../joining/join.js";
import { language, pageText, phrases } from "../text.js";
import { RoomClass } from "./class.js";
import { TableTile } from "./tile.js";

const COLLATOR = new Intl.Collator(language, { numeric: true });

function sortByName<Named extends { name: string }>(items: readonly Named[]): Named[] {
  return [...items].sort((one, other) => COLLATOR.compare(one.name, other.name));
}

export function RoomPage({ room, roomClass }: Parts): JSX.Element {
  if (room === null) return <Login />;
  return (
    <main class="room">
      <h1 class="screen-only">{pageText.room}</h1>
      {room === "alone" ? (
        <p class="warning">{phrases.room["no-broker"]}</p>
      ) : (
        <>
          {room.trouble && <p class="warning screen-only">{room.trouble}</p>}
          {room.isFull && <p class="warning screen-only">{phrases.room.full(MOST_TABLES)}</p>}
          {room.tables.length === 0 && <p class="dim">{phrases.room["no-tables"]}</p>}
          <div class="room-tables screen-only">
            {sortByName(room.tables).map((table) => (
              <TableTile key={table.name} table={table} />
            ))}
          </div>
          <RoomClass rows={sortByName(roomClass ?? [])} />
        </>
      )}
    </main>
  );
}
