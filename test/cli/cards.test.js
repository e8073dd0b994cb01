import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { shoeOf } from "../rigs/croupier.js";
import { test } from "../rigs/room.js";
import { cardsOf } from "../rigs/sabot.js";
import { antenna } from "../rigs/tag-table.js";
import { enrolIn, uidOf } from "../rigs/tagged.js";

const exported = async (room) => (await room.sabot(["tags", "export", "--json"])).lines;

test("enrolment over a PN532 survives a kill, takes 52 passes in all, and sets the deck count", async ({
  room,
}) => {
  const { pass, flags } = antenna(room);
  const passes = [];
  const enrol = async (from, to) => {
    const command = room.start("enrol", "--json", "--set-decks", ...flags);
    let asked = await command.next("enrolling", { done: from });
    for (let done = from + 1; done <= to; done++) {
      passes.push(asked.next);
      asked = await pass(
        uidOf(asked.next),
        done < 52 ? command.next("enrolling", { done }) : command.next("notice"),
      );
    }
    return command;
  };
  await (await enrol(0, 20)).stop("SIGKILL");
  expect((await (await enrol(20, 52)).ended).status).toBe(0);
  expect([passes.length, passes[0], passes[51]]).toEqual([52, "D01AH", "D01AS"]);
  expect((await exported(room)).filter(({ uid, card }) => uid === uidOf(`D01${card}`))).toHaveLength(52);
  expect(readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8")).toBe("[table]\ndecks = 1\n");
});

test("typed UIDs are enrolled under a progress bar, with skip and undo", async ({ room }) => {
  const typed = "AABBCC01\nskip\nAABBCC09\nundo\nAABBCC03\nAABBCC01\nquit\n";
  const { stdout, status } = await room.sabot(["enrol", "--reader", "keyboard", "--order", "suits"], typed);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/█░+ +3\/52 +Pass the tag for the four of spades.*already the ace of spades/s),
  ]);
  expect((await room.sabot(["tags", "export"])).stdout).toBe(
    "uid,card,deck\r\nAABBCC01,AS,1\r\nAABBCC03,3S,1\r\n",
  );
});

test("a card is replaced and tags are imported beside a running table, which deals on", async ({ room }) => {
  enrolIn(room, 7, 1);
  const { pass, flags } = antenna(room);
  const table = room.start("run", "--json", ...flags);
  await table.next("device", { online: true });
  await pass(uidOf("D01AS"), table.next("prompt"));

  const command = room.start("enrol", "--json", "--replace", "king of diamonds");
  await command.next("enrolling", { next: "D01KD" });
  expect(await room.sabot(["deck-check"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("busy"),
  });
  expect((await pass("AABBCCDD", command.ended)).status).toBe(0);
  expect(
    (await room.sabot(["tags", "import", room.file("more.csv", "uid,card,deck\n11AA22BB,2H,2")])).status,
  ).toBe(0);
  expect(cardsOf(await pass("11AA22BB", table.next("prompt")))).toBe("AS | 2H");
  expect(await exported(room)).toContainEqual({ type: "tag", uid: "AABBCCDD", card: "KD", deck: 1 });

  // A command that dies must not leave the table in its job.
  const check = room.start("deck-check", "--json");
  await check.next("counting");
  await check.stop("SIGKILL");
  await table.next("notice", { code: "deck-checked" });
  expect(cardsOf(await pass("AABBCCDD", table.next("prompt")))).toBe("AS KD | 2H");
});

test("one bad row imports nothing, and a UTF-16 file imports whole", async ({ room }) => {
  const good = "uid\tcard\r\nAABBCC01\tkløver åtte\r\n";
  const bad = await room.sabot(["tags", "import", room.file("bad.csv", `${good}4.1E+13\tKS`)]);
  expect(bad).toMatchObject({ status: 2, stderr: expect.stringMatching(/Nothing was imported.*line 3/s) });
  expect(await exported(room)).toEqual([]);
  await room.sabot(["tags", "import", room.file("good.txt", Buffer.from(`\ufeff${good}`, "utf16le"))]);
  expect(await exported(room)).toEqual([{ type: "tag", uid: "AABBCC01", card: "8C", deck: 1 }]);
});

test("a deck check passes a whole deck, and fails a short one", async ({ room }) => {
  const deck = shoeOf(1, 0).sort();
  const check = (labels) => room.sabot(["deck-check", "--reader", "keyboard"], labels.join("\n"));
  expect(await check(deck)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Every card is there"),
  });
  expect(await check(deck.slice(1))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Missing: 2♣/1."),
  });
});

test.for(["", "\0".repeat(500)])(
  "field fault: a tag file that a power cut emptied or zeroed is set aside and named",
  async (content, { room }) => {
    enrolIn(room);
    writeFileSync(join(room.data, "tags.json"), content);
    expect((await room.deal("AS")).all("fault")).toMatchObject([{ code: "tags-damaged" }]);
    expect(existsSync(join(room.data, "tags.damaged-1.json"))).toBe(true);
  },
);

test("count cards are enrolled as tags, and give the count", async ({ room }) => {
  const typed = "AABBCC04\nAABBCC05\nAABBCC06\nAABBCC07\n";
  expect((await room.sabot(["enrol", "--counts", "--reader", "keyboard"], typed)).status).toBe(0);
  expect((await exported(room)).map(({ card }) => card)).toEqual(["COUNT4", "COUNT5", "COUNT6", "COUNT7"]);
  const table = await room.deal("9S 5D KH 2C\nAABBCC04\n", "--set", "table.check=count");
  expect(table.lines.slice(-2).map(({ type }) => type)).toEqual(["check", "result"]);
});
