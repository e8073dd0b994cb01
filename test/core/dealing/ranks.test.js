import { expect } from "vitest";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { acceptRank, parseCardList } from "../../../host/storage/card-lists/card-list.ts";
import { typingKeys } from "../../../host/ui/terminal/keys.ts";
import { test } from "../../rigs/room.js";
import { loose, Table } from "../../rigs/table.js";
import { dealerAt, webTable } from "../../rigs/web.js";

const RANKS_ONLY = ["--set", "table.suits=false"];

function dealt(text, settings = {}) {
  const table = new Table({ suits: false, decks: 1, ...settings });
  for (const entry of parseCardList(text)) table.send(acceptRank(entry).reading);
  return table;
}

test("a rank is a card in any spelling, and a suit that is given is dropped", () => {
  expect(dealt("10 king, 2h  tre\nA queen of hearts").hands).toBe("T 2 A | K 3 Q");
  expect(dealt("1").hands).toBe("A |");
  expect(acceptRank(parseCardList("0")[0]).problem).toBeDefined();
});

test("a deck has four of each rank, whatever suits they were typed with", () => {
  expect(dealt("7S 7S 7 7H").all("mistake")).toEqual([]);
  expect(dealt("7 7 7 7 7D").view.mistake).toEqual(loose("impossible-card", ["7"]));
  expect(dealt("7 7 7 7 7", { decks: 2 }).all("mistake")).toEqual([]);
});

test("the LCD keeps ranks apart at both sizes", () => {
  const table = dealt("10 A 2 3 10");
  expect(table.pages("20x4")[0].join("\n")).toMatch(/10 2 10.*\n.*A 3/);
  expect(table.pages("16x2")[0][0]).toContain("T 2 T");
});

test("a restart keeps the ranks, and suits come back with a new shoe", () => {
  const table = dealt("9 5 K");
  expect(table.restarted().hands).toBe("9 K | 5");
  expect(table.restarted({ suits: true }).play("9S").view).toMatchObject({ shoe: 2, coupNumber: 1 });
});

test("typed at a terminal, Q is a queen and a row of digits is cards", () => {
  const [sent, quits] = [[], []];
  const keys = typingKeys(
    PHRASES.en,
    ({ card }) => sent.push(card),
    () => quits.push(sent.length),
    () => ({ ranks: true, tags: true }),
  );
  for (const line of ["q", "2 3 4 5 6 7", "quit"]) {
    for (const letter of line) keys.press(letter, {});
    keys.press("", { name: "return" });
  }
  expect([sent.join(""), quits]).toEqual(["Q234567", [7]]);
});

test("ranks go from a pipe and a page to the journal, and through a correction, history, export and verify", async ({
  room,
}) => {
  const site = await webTable(room, { set: ["table.suits=false"] });
  const dealer = await dealerAt(site);
  site.deal("9 5 10");
  await dealer.until(() => dealer.parts.table.coup.hands[0].cards.length === 2);
  await dealer.ask("/api/dealer", { type: "card", card: "2" });
  await dealer.until(() => dealer.parts.table.result);
  expect(dealer.parts.table.result.hands.player).toEqual({ cards: ["9", "T"], total: 9 });
  await dealer.ask("/api/dealer", {
    type: "amend",
    result: 1,
    hands: { player: ["9", "KH"], banker: ["5", "3"] },
  });
  await site.table.stop();

  const [history, csv, verify, check] = await Promise.all([
    room.sabot(["history"]),
    room.sabot(["export"]),
    room.sabot(["verify"]),
    room.sabot(["check", "9 K", "5 3", ...RANKS_ONLY]),
  ]);
  expect(history.stdout).toMatch(/9 {2}9 K +8 {2}5 3 +Player/);
  expect(csv.stdout).toContain(",9 K,9,5 3,8,player");
  expect([verify.status, check.status]).toEqual([0, 0]);
});

test("a table with suits refuses a rank from a page, and says what is missing", async ({ room }) => {
  const dealer = await dealerAt(await webTable(room));
  expect(await dealer.ask("/api/dealer", { type: "card", card: "7" })).toMatchObject({
    status: 409,
    message: expect.stringContaining("suit"),
  });
});
