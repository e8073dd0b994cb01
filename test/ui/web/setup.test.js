import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { Cancelled, PageDialogue } from "../../../host/app/setup/page-dialogue.ts";
import { fakeMachine } from "../../rigs/machine.js";
import { test } from "../../rigs/room.js";
import { guidedTable, Visitor } from "../../rigs/web.js";

test("a question takes one answer that is meant for it, and ends set-up if nobody answers", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const dialogue = new PageDialogue("en", () => {});
  const first = dialogue.confirm("Lit?");
  const { number } = dialogue.question;
  expect(dialogue.answer(number, "constructor")).toBe("Tap one of the answers.");
  dialogue.answer(number, "no");
  expect(await first).toBe(false);

  const second = dialogue.confirm("And now?").catch((error) => error);
  dialogue.answer(number, "no");
  expect(dialogue.question.text).toBe("And now?");
  await vi.advanceTimersByTimeAsync(15 * 60_000);
  expect(await second).toBeInstanceOf(Cancelled);
});

test("set-up needs the PIN, frees the reader's port, and when cancelled leaves the config and the open coup", async ({
  room,
}) => {
  const reader = fakeMachine(room).plug("ttyUSB0");
  mkdirSync(join(room.folder, "config/sabot"), { recursive: true });
  const toml = `reader = { kind = "line", path = "${reader.path}" }\ntable.decks = 1\ntable.check = "none"`;
  const config = room.file("config/sabot/config.toml", toml);
  const { table, origin, link } = await guidedTable(room);
  await table.online("reader");
  await reader.write("2S\rAD\r2H\r");
  await table.until(() => table.all("prompt").at(-1).hands.player.cards.length === 2);

  const visitor = await new Visitor(origin).watch("setup");
  expect(visitor.parts).toMatchObject({ setup: { stage: "done" }, setupProgress: null });
  for (const asked of [["/api/setup", { type: "begin" }], ["/labels.pdf"]])
    expect(await visitor.ask(...asked)).toMatchObject({ status: 401 });
  await visitor.ask(link);
  expect((await visitor.ask("/labels.pdf")).text).toMatch(/^%PDF/);

  const restartBy = async (type) => {
    const started = table.all("pages").length;
    await visitor.ask("/api/setup", { type });
    await table.until(() => table.all("pages").length > started);
    visitor.parts = {};
    await visitor.watch("setup");
  };
  await restartBy("begin");
  expect(visitor.parts.setupProgress.question.text).toContain("Which language");
  await restartBy("cancel");
  expect(visitor.parts.setupProgress.remarks[0].text).toContain("nothing was changed");
  await visitor.until(() => visitor.parts.dealer.online.reader);
  await reader.write("3C\r7H\r4S\r");
  expect(await table.next("result")).toMatchObject({ id: 1, winner: "banker" });
  expect([(await table.stop()).status, readFileSync(config, "utf8")]).toEqual([0, toml]);
  expect((await room.sabot(["verify"])).status).toBe(0);
});

test.for([
  ["", "needed"],
  ['reader.kind = "virtual"\nvirtual.pace_seconds = 0', "done"],
])("a guided table with the config %j deals no card by itself", async ([toml, stage], { room }) => {
  mkdirSync(join(room.folder, "config/sabot"), { recursive: true });
  room.file("config/sabot/config.toml", toml);
  const { table, origin } = await guidedTable(room);
  expect((await new Visitor(origin).watch("board")).parts.setup).toEqual({ stage });
  await table.stop();
  expect(table.all("prompt").flatMap(({ hands }) => hands.player.cards)).toEqual([]);
});
