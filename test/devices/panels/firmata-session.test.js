import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FirmataSession } from "../../../host/devices/panels/firmata-session.ts";
import { DARK } from "../../../host/present/lamps.ts";
import { GLYPHS } from "../../../host/present/lcd/glyphs.ts";
import { resolveConfig } from "../../../host/storage/config/resolve.ts";
import { FirmataBoard } from "../../rigs/firmata-board.js";

beforeEach(() =>
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  }),
);
afterEach(() => vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
const face = (lamps, text) => ({
  lamps: { ...DARK, ...lamps },
  page: [text, "", "", "End"].map((row) => row.padEnd(20)),
});

/** The driver and the simulated board on a simulated clock. `line.damage` may change what the host sends. */
async function connect({ deafMs = 0, sensor, lowPin } = {}) {
  const line = Object.assign(new EventEmitter(), { damage: (bytes) => bytes });
  const board = new FirmataBoard(line, { font: GLYPHS });
  if (lowPin) board.pullLow(lowPin, true);
  const heard = [];
  const connection = {
    write: (bytes) => setTimeout(() => line.emit("data", line.damage(bytes)), 1),
    drop: (why) => heard.push(why.en),
  };
  const owner = {
    online: () => heard.push("online"),
    unusable: (why) => heard.push(why.en),
    sensing: (_online, why) => heard.push(why?.en ?? "sensing"),
    send: ({ press, covered, ms }) => heard.push(press ?? [covered, ms]),
  };
  const session = new FirmataSession(
    { ...resolveConfig({ panel: { path: "PORT" } }).panel, sensor },
    connection,
    owner,
  );
  line.write = (bytes) => setTimeout(() => session.data(Buffer.from(bytes)), 1);
  board.deaf = true;
  await wait(deafMs);
  board.deaf = false;
  await wait(1000);
  return { line, board, session, heard };
}

test("a board that is deaf while it starts is probed until it answers", async () => {
  expect((await connect({ deafMs: 4000 })).heard).toEqual(["online"]);
});

test("a port with no Firmata on it is named, and still probed", async () => {
  const { heard } = await connect({ deafMs: 8000 });
  expect([heard[0], heard.at(-1)]).toEqual([expect.stringContaining("Upload StandardFirmata"), "online"]);
});

test.each([
  ["undo", 100, ["undo"]],
  ["undo", 3000, ["long-undo"]],
  ["new", 700, ["new"]],
  ["new", 900, ["long-new"]],
  ["ok", 3000, ["ok"]],
  ["ok", 0, []],
])("%s held for %i ms, with bounce at both ends, is %j", async (button, ms, presses) => {
  const { board, heard } = await connect();
  for (const [move, pause] of [
    ["hold", 1],
    ["release", 1],
    ["hold", ms],
    ["release", 1],
    ["hold", 1],
    ["release", 2000],
  ]) {
    board[move](button);
    await wait(pause);
  }
  expect(heard).toEqual(["online", ...presses]);
});

test("a lamp whose message was lost is put right", async () => {
  const { line, board, session } = await connect();
  session.show(face({ player_draw: true }, ""));
  await wait(100);
  line.damage = (bytes) => bytes.subarray(bytes.length - 1);
  session.show(face({ banker_draw: true }, ""));
  await wait(10);
  expect(board.lamps).toEqual(["player_draw"]);
  line.damage = (bytes) => bytes;
  await wait(500);
  expect(board.lamps).toEqual(["banker_draw"]);
});

test("an LCD that lost a nibble is repainted when the table rests", async () => {
  const { board, session } = await connect();
  for (const port of [0x0c, 0x08]) board.lcd.write(port);
  session.show(face({}, "STÅ A♠"));
  await wait(1000);
  expect(board.rows[0]).not.toBe("STÅ A♠");
  await wait(6000);
  expect(board.rows).toEqual(["STÅ A♠", "", "", "End"]);
});

test("the sensor's edges are timed, and lose their chatter", async () => {
  const { board, heard } = await connect({ sensor: { pin: "D9", active: "low" } });
  for (const [index, ms] of [1, 1, 26, 1, 1, 200, 1].entries()) {
    board.pullLow(9, index % 2 === 0);
    await wait(ms);
  }
  expect(heard).toEqual(["online", "sensing", [true, 65_535], [false, 30], [true, 200]]);
});

test.each([
  [{ pin: "D9", active: "low" }, 9, ["online", "sensing", [true, 65_535]]],
  [{ pin: "D9", active: "high" }, 9, ["online", "sensing"]],
  [
    { pin: "A6", active: "low" },
    0,
    ["This board has no digital pin A6. Change panel.pins.sensor.", "online"],
  ],
])("a sensor %j, with pin %i low at connection", async (sensor, lowPin, expected) => {
  expect((await connect({ sensor, lowPin })).heard).toEqual(expected);
});
