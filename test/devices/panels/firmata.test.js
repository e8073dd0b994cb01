import { expect } from "vitest";
import { dealtShoe, total } from "../../rigs/croupier.js";
import { test } from "../../rigs/room.js";
import { NATURAL } from "../../rigs/table.js";
import { wiredTable } from "../../rigs/wired-table.js";

const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const words = (row = "") => row.replace(/(?<=[♠♥♦♣>])(?=\S)/g, " ").replace(/ +/g, " ");

function handRow(name, step) {
  const cards = step[name].map(([rank, suit]) => rank.replace("T", "10") + SYMBOLS[suit]);
  const lit = step.lamps
    .find((lamp) => lamp.startsWith(name))
    ?.split("_")[1]
    .toUpperCase();
  const next = step.next === name;
  const parts = [
    name[0].toUpperCase() + (next ? ">" : ""),
    ...cards,
    cards.length ? total(step[name]) : "",
    lit ?? (next ? ["1st", "2nd"][cards.length] : ""),
  ];
  return parts.filter((part) => part !== "").join(" ");
}

function callRow({ next, player, banker }, { winner, hands }) {
  const [low, high] = [hands.player.total, hands.banker.total].sort();
  const dealt = player.length + banker.length;
  if (dealt < 4) return `Deal ${dealt + 1} of 4: ${dealt % 2 ? "Banker" : "Player"}`;
  if (next) return `Card to ${next.toUpperCase()}`;
  return winner === "tie" ? `TIE at ${high}` : `${winner.toUpperCase()} WINS ${high} over ${low}`;
}

test("an eight-deck shoe is prompted on the lamps and the LCD after every card, and exported", async ({
  room,
}) => {
  const { labels, coups } = dealtShoe(8, 2026);
  const { table, board, scan } = wiredTable(room, { set: ["table.hold_seconds=0"] });
  await table.online("reader", "panel");

  const shoe = labels.values();
  for (const [index, coup] of coups.entries()) {
    for (const step of coup.steps) {
      await scan(shoe.next().value);
      const over = index === coups.length - 1 && step.next === null;
      const rows = [
        handRow("player", step),
        handRow("banker", step),
        callRow(step, coup),
        over ? "Shoe over: SHUFFLE" : `Shoe 1 Coup ${index + 1}`,
      ];
      await board.until(() => board.rows.map(words).join() === rows.join());
      expect(board.lamps).toEqual(step.lamps);
    }
  }
  expect(labels.length).toBeGreaterThan(410);
  expect([board.lcd.violations, board.lcd.cursorShown]).toEqual([[], false]);
  expect(board.longestBurst).toBeLessThan(64);
  expect(board.beeps).toBeGreaterThan(0);

  expect((await table.stop()).status).toBe(0);
  expect([board.lamps, board.rows[0]]).toEqual([[], "Sabot has stopped"]);
  const expected = coups.map(({ hands, winner }, index) => ({
    type: "result",
    id: index + 1,
    shoe: 1,
    coup: index + 1,
    hands,
    winner,
  }));
  expect((await room.sabot(["export", "--format", "jsonl"])).lines).toEqual(expected);
});

test("a 16x2 LCD shows Norwegian, with its own Å, and turns between a mistake and the hands", async ({
  room,
}) => {
  const set = ["language=nb", "panel.lcd=16x2", "panel.lcd_address=0x3F"];
  const { table, board, scan } = wiredTable(room, { set, board: { columns: 16, rows: 2, address: 0x3f } });
  await table.online("reader", "panel");
  await scan("2S AD 2H 3C 7H OK");
  await board.until(() => board.rows[0] === "BANK mangler");
  await board.until(() => board.rows[1] === "B>A♦3♣   4 TREKK");
  expect([board.rows[0], board.lamps]).toEqual(["S 2♠2♥7♥ 1 STÅ", ["player_stand", "banker_draw", "alert"]]);
});

test("each of the five buttons reaches the table", async ({ room }) => {
  const { table, board, scan } = wiredTable(room, { set: ["table.confirm=true", "table.burn=2"] });
  const shows = (text) => board.until(() => board.rows.some((row) => row.includes(text)));
  const hold = async (button, text) => {
    board.hold(button);
    await shows(text);
    board.release(button);
  };
  await table.online("reader", "panel");

  await hold("stand", "Deal 1 of 4: Player");
  await scan("8D");
  await hold("ok", "BANKER needs a card");
  await hold("undo", "Pass the cards again");
  await scan(NATURAL);
  await hold("draw", "Pass the missed card");
  await hold("undo", "PLAYER WINS");
  await hold("new", "Cut card");
});

test("a button keeps its pull-up when a lamp on its port changes while it is down", async ({ room }) => {
  const set = ["panel.pins.buzzer=false", "panel.pins.ok=D7"];
  const { table, board, scan } = wiredTable(room, { set, board: { buttons: { ok: 7 } } });
  await table.online("reader", "panel");
  board.hold("ok");
  await scan("2S AD 2H 3C");
  await board.until(() => board.lamps.includes("player_draw"));
  expect(board.pulledUp("ok")).toBe(true);
});

test("a table started before its devices waits, and each shows as offline and comes back", async ({
  room,
}) => {
  const { table, board, reader, cable, scan } = wiredTable(room, { plugged: false });
  await table.until(() => table.all("device").length === 2);
  expect(table.all("device").map((line) => line.online)).toEqual([false, false]);

  cable.plug();
  await board.until(() => board.rows[3] === "READER OFFLINE");
  expect(board.lamps).toEqual(["alert"]);
  reader.plug();
  await table.online("reader", "panel");

  cable.unplug();
  await table.until(() => table.all("device").length === 5);
  await scan("2S AD 2H 3C");
  await table.until(() => table.all("prompt").length === 5);
  cable.plug();
  await board.until(
    () => board.rows.join() === "P>2♠ 2♥      4 DRAW,B A♦ 3♣      4,Card to PLAYER,Shoe 1  Coup 1",
  );
  expect(board.lamps).toEqual(["player_draw"]);
  expect(table.all("notice")).toEqual([]);
});

test.for([
  ["resets", (board) => board.reset()],
  ["hangs", (board) => Object.assign(board, { deaf: true })],
  ["sends nonsense", (board) => board.line.write([0xf0, 0x6e, 99, 1, 0xf7])],
])("a board that %s is set up again", async ([, upset], { room }) => {
  const { table, board, scan } = wiredTable(room);
  await table.online("reader", "panel");
  await scan("2S AD 2H 3C");
  await board.until(() => board.rows[3] === "Shoe 1  Coup 1" && board.rows[1]?.includes("3♣"));

  upset(board);
  await table.next("device", { device: "panel", online: false });
  board.deaf = false;
  await table.next("device", { device: "panel", online: true });
  await board.until(() => board.rows[0] === "P>2♠ 2♥      4 DRAW" && board.lamps.join() === "player_draw");
  expect(board.pulledUp("undo")).toBe(true);
});

test.for([
  ["D40", "no digital pin D40"],
  ["A4", "needs pin A4 for I2C"],
])("a lamp on %s is refused by name, and the deal goes on", async ([pin, cause], { room }) => {
  const { table, scan } = wiredTable(room, { set: [`panel.pins.alert=${pin}`] });
  await table.until(() => table.stderr.includes(`${cause}. Change panel.pins.alert.`));
  await table.online("reader");
  await scan(NATURAL);
  await table.until(() => table.all("result").length === 1);
  expect((await table.stop()).status).toBe(0);
});
