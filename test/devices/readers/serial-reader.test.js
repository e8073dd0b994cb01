import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../../rigs/room.js";
import { cardsOf, UNCHECKED } from "../../rigs/sabot.js";

async function lineTable(room, ...flags) {
  const reader = room.pty("reader").plug();
  const table = room.start("run", "--json", "--reader", `line:${reader.path}`, ...UNCHECKED, ...flags);
  await table.next("device", { online: true });
  return { reader, table };
}

test("half a code, cut off by an unplug, is never joined to the next", async ({ room }) => {
  const { reader, table } = await lineTable(room);
  await reader.write("2S\rA");
  await table.next("prompt");
  reader.unplug();
  await table.next("device", { online: false });
  reader.plug();
  await table.next("device", { online: true });
  await reader.write("S\rKD\r");
  expect(cardsOf(await table.next("prompt"))).toBe("2S | KD");
  expect(table.all("device")).toHaveLength(3);
});

test("field fault: an unplug in mid-read, which sends no close event, is noticed", async ({ room }) => {
  const { reader, table } = await lineTable(room);
  for (let round = 0; round < 3; round++) {
    // The reader is busy with the flood when the line goes.
    await reader.write(Buffer.alloc(200_000, 0xff));
    reader.unplug();
    await table.next("device", { online: false });
    reader.plug();
    await table.next("device", { online: true });
  }
  await reader.write("AS\r");
  expect(cardsOf(await table.next("prompt"))).toBe("AS |");
});

test("megabytes with no line end are dropped, and never become a card", async ({ room }) => {
  const { reader, table } = await lineTable(room);
  await reader.write(Buffer.alloc(4_000_000, "AS"));
  await reader.write("AS!\rKD\r");
  expect(cardsOf(await table.next("prompt"))).toBe("KD |");
  expect(table.all("fault")[0].code).toBe("garbled-read");
});

test("a card within the hold is an overdraw", async ({ room }) => {
  const { reader, table } = await lineTable(room, "--set", "table.hold_seconds=600");
  await reader.write("9S\r5D\rKH\r2C\r8D\r");
  expect(await table.next("fault")).toMatchObject({ code: "overdraw" });
});

test("a reader that has sent only a greeting is not left in silence", async ({ room }) => {
  const { reader, table } = await lineTable(room);
  await reader.write("Ready\r\n");
  await table.until(() => table.stderr.includes("sends something, but no card yet"));
  expect(table.all("fault")).toEqual([]);
});

test("a ports.json that cannot be read does not keep the table from dealing", async ({ room }) => {
  mkdirSync(join(room.data, "ports.json"), { recursive: true });
  const { reader, table } = await lineTable(room);
  await reader.write("AS\r");
  expect(cardsOf(await table.next("prompt"))).toBe("AS |");
});
