import { EventEmitter, once } from "node:events";
import firmata from "firmata-io";
import five from "johnny-five";
import { RAM_BYTES } from "../../dist/devices/firmware/emulator/atmega.js";
import { lcdCode } from "../../dist/present/lcd/glyphs.js";
import { dealtShoe, randomFrom } from "../rigs/croupier.js";
import { LinkedShoe } from "../rigs/linked-shoe.js";
import { uidOf } from "../rigs/tagged.js";

/** The flash that the larger of the two bootloaders leaves. */
export const FLASH_BYTES = 30 * 1024;
const STEP_MS = 0.05;

/** One eight-deck shoe through the emulated firmware. Times are emulated milliseconds, so load cannot move them. `sensor` is that section of the config. */
export async function measureFirmware(sensor) {
  const rig = new LinkedShoe({ sensor }).settle();
  const { board } = rig;
  const random = randomFrom(1);
  const times = { card: [], lamps: [], lcd: [] };
  const pages = [rig.face.page];
  let promptedAt;
  rig.onInput = ({ type }) => {
    if (type === "tag") promptedAt = board.now;
  };

  for (const label of dealtShoe(8, 1).labels) {
    // Cards come at any point in the firmware's polls, heartbeats and repaints.
    board.run(120 + 330 * random());
    // A card covers the sensor for 30 to 90 ms, and reaches the antenna 20 ms after it.
    board.coverSensor(true);
    board.after(30 + 60 * random(), () => board.coverSensor(false));
    board.run(20);
    const [uid, cameAt, lamps] = [uidOf(label), board.now, JSON.stringify(rig.face.lamps)];
    promptedAt = undefined;
    board.rc522.hold(uid);
    board.after(40, () => board.rc522.lift(uid));
    rig.until(() => promptedAt, STEP_MS);
    times.card.push(promptedAt - cameAt);
    rig.until(() => rig.lampsRight, STEP_MS);
    if (JSON.stringify(rig.face.lamps) !== lamps) times.lamps.push(board.now - promptedAt);
    rig.until(() => rig.lcdRight, STEP_MS);
    times.lcd.push(board.now - promptedAt);
    pages.push(rig.face.page);
  }
  // The deepest calls: a collision, a press, and a fault.
  rig.pass(uidOf("D01AS"), uidOf("D02AS"), "92256FEB");
  rig.press("undo");
  board.rc522.losePower();
  board.run(100);

  return {
    times,
    fiveBytes: await fiveLcdBytes(pages),
    flash: board.flash.findLastIndex((byte) => byte !== 0xff) + 1,
    ram: RAM_BYTES - board.chip.freeRam,
  };
}

/** The serial bytes that five.LCD sends over Firmata to change only the cells that differ, page by page. */
async function fiveLcdBytes(pages) {
  let sent = 0;
  const wire = Object.assign(new EventEmitter(), {
    write: (bytes, done) => {
      sent += bytes.length;
      done();
    },
  });
  const io = Object.assign(new firmata.Firmata(wire), { isReady: true });
  clearTimeout(io.reportVersionTimeoutId);
  const board = new five.Board({ io, repl: false, sigint: false, debug: false });
  await once(board, "ready");
  const lcd = new five.LCD({ board, controller: "PCF8574", rows: 4, cols: 20 });

  return pages.slice(1).map((page, index) => {
    sent = 0;
    for (const [row, text] of page.entries()) {
      const differs = (column) => text[column] !== pages[index][row][column];
      for (const [column, character] of [...text].entries()) {
        if (!differs(column)) continue;
        if (!differs(column - 1)) lcd.setCursor(column, row);
        lcd.write(lcdCode(character));
      }
    }
    return sent;
  });
}
