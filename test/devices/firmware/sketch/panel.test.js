import { expect, test } from "vitest";
import { BUTTONS } from "../../../../host/core/table/dealer/controls.ts";
import { LinkedShoe } from "../../../rigs/linked-shoe.js";
import { litOn } from "../../../rigs/shoe.js";
import { deckOne, uidOf } from "../../../rigs/tagged.js";

const passAll = (rig, faces) => {
  for (const label of deckOne(faces)) rig.pass(uidOf(label));
  return rig.settle();
};

test("with no host the LCD says that it waits, and the lamps are dark", () => {
  const rig = new LinkedShoe();
  rig.frozen = true;
  rig.board.run(150);
  expect([rig.board.rows, litOn(rig.board)]).toEqual([["Sabot shoe", "Waiting for host", "", ""], []]);
  expect([rig.board.lcd.violations, rig.board.lcd.cursorShown]).toEqual([[], false]);
});

test("each bouncing press counts once, a long one is its own, and a glitch is none", () => {
  const rig = new LinkedShoe().settle();
  for (const button of BUTTONS) rig.press(button);
  for (const button of ["ok", "undo", "new"]) rig.press(button, 900);
  for (const down of [true, false]) {
    rig.board.setButton("undo", down);
    rig.board.run(down ? 8 : 50);
  }
  expect(rig.heard).toEqual([...BUTTONS, "ok", "long-undo", "long-new"]);
});

test("a button that is held from the start is not a press", () => {
  const rig = new LinkedShoe();
  rig.board.setButton("new", true);
  rig.settle().board.run(900);
  rig.board.setButton("new", false);
  rig.board.run(30);
  rig.press("ok");
  expect(rig.heard).toEqual(["ok"]);
});

test("the buzzer clicks for each card and beeps twice for a result", () => {
  const rig = new LinkedShoe().settle();
  const lengths = [];
  let since;
  rig.board.onPins = () => {
    if (rig.board.isOn("buzzer")) since ??= rig.board.now;
    else if (since) [since] = [undefined, lengths.push(Math.round((rig.board.now - since) / 5) * 5)];
  };
  passAll(rig, "9S 5D KH 2C").board.run(300);
  expect(lengths).toEqual([15, 15, 15, 60, 60]);
});

test("pins can change places or be left out, and a 16x2 LCD at 0x3F speaks Norwegian", () => {
  const pins = { player_draw: "A0", draw: "D2", buzzer: false };
  const rig = new LinkedShoe({ panel: { pins, lcd: "16x2", lcd_address: 0x3f }, language: "nb" }).settle();
  passAll(rig, "2S AD 2H 3C").press("draw");
  expect([litOn(rig.board), rig.heard.at(-1)]).toEqual([["player_draw"], "draw"]);
  expect(rig.board.rows[0]).toMatch(/2♠2♥.*TREKK/);
});

test("as a panel alone it needs no RC522, whose pins are then free", () => {
  const rig = new LinkedShoe({ panel: { pins: { ok: "D10", alert: "D13" } }, readsTags: false });
  rig.board.rc522 = undefined;
  rig.settle().press("ok");
  rig.send({ type: "garbled" });
  expect([litOn(rig.settle().board), rig.heard[0], rig.status("reader")]).toEqual([
    ["alert"],
    "ok",
    undefined,
  ]);
});

test("an LCD that has lost a nibble is put right within five seconds", () => {
  const rig = new LinkedShoe().settle();
  rig.board.run(100);
  for (const port of [0x0c, 0x08]) rig.board.lcd.write(port);
  rig.pass(uidOf("D01AS"));
  rig.board.run(50);
  expect(rig.lcdRight).toBe(false);
  expect(rig.until(() => rig.lcdRight, 25)).toBeLessThan(5100);
});

test("a missing LCD is named while the deal goes on, and shows the coup once it is plugged in", () => {
  const rig = new LinkedShoe().settle();
  rig.board.lcd = undefined;
  expect(litOn(passAll(rig, "2S AD 2H 3C").board)).toEqual(["player_draw"]);
  expect(rig.status("panel")).toMatchObject({
    online: true,
    detail: expect.objectContaining({ en: expect.stringContaining("no LCD at 0x27") }),
  });
  rig.board.plugLcd();
  rig.until(() => rig.lcdRight);
  expect([rig.board.rows[2], rig.status("panel").detail]).toEqual(["Card to PLAYER", undefined]);
});

test("the simulated LCD loses what comes too soon", () => {
  const { board } = new LinkedShoe().settle();
  board.run(100);
  for (const port of [0x0c, 0x08, 0x1c, 0x18, 0x4d, 0x49]) board.lcd.write(port);
  expect(board.lcd.violations).toEqual(["nibble 4 while busy"]);
});
