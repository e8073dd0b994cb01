import { expect } from "vitest";
import { test } from "../rigs/room.js";
import { UNCHECKED } from "../rigs/sabot.js";
import { dealerAt } from "../rigs/web.js";

const startOn = (room, reader) =>
  room.start(
    "run",
    "--json",
    "--reader",
    `line:${reader.path}`,
    "--set",
    "web.port=0",
    "--set",
    "table.hold_seconds=0",
    ...UNCHECKED,
  );

async function openDealerPage(table) {
  const [, link] = await table.until(() => /: (http\S+) +PIN/.exec(table.stderr));
  return dealerAt({ origin: new URL(link).origin, link });
}

test("cards that come while the pages and the journal's writer are loading are dealt, logged and shown", async ({
  room,
}) => {
  const reader = room.pty("reader").plug();
  const table = startOn(room, reader);
  await table.online("reader");
  reader.write("D019S\rD01KD\rD01KH\rD015C\r");
  expect(await table.next("result")).toMatchObject({ winner: "player" });
  expect(table.all("fault")).toEqual([]);
  const dealer = await openDealerPage(table);
  expect(dealer.parts.history).toMatchObject([{ winner: "player" }]);
  dealer.stream.destroy();
});

test("the pages come up with no reader plugged in, and show the warning that came before them", async ({
  room,
}) => {
  const reader = room.pty("reader");
  const dealer = await openDealerPage(startOn(room, reader));
  expect(dealer.parts.dealer.remarks).toContainEqual({
    trouble: true,
    text: expect.stringContaining(reader.path),
  });
  dealer.stream.destroy();
});
