import { expect, test } from "vitest";
import { formatFrame } from "../../../../host/devices/firmware/link/frames.ts";
import { randomFrom } from "../../../rigs/croupier.js";
import { LinkedShoe } from "../../../rigs/linked-shoe.js";
import { dealThroughNoise } from "../../../rigs/noisy-shoes.js";
import { litOn } from "../../../rigs/shoe.js";
import { deckOne, uidOf } from "../../../rigs/tagged.js";

const CARDS = deckOne("2S AD 2H 3C 7H 4S").map((label) => uidOf(label));

/** Four cards are out, and Player is to draw. */
function inMidCoup(options) {
  const rig = new LinkedShoe(options).settle();
  for (const uid of CARDS.slice(0, 4)) rig.pass(uid);
  expect(litOn(rig.settle().board)).toEqual(["player_draw"]);
  return rig;
}

function finishCoup(rig) {
  for (const uid of CARDS.slice(4)) rig.pass(uid);
  rig.settle();
  expect([rig.heard, rig.board.rows[2]]).toEqual([CARDS, "BANKER WINS 8 over 1"]);
}

test("with 1 byte in 200 damaged, a deck and its presses arrive exact", () => {
  const { rig, done, damaged, winners, announced } = dealThroughNoise(1, [7]);
  expect([rig.heard, announced]).toEqual([done, winners]);
  expect(damaged).toBeGreaterThan(30);
});

test("an event is repeated while its acknowledgement is lost, and counts once", () => {
  const rig = new LinkedShoe().settle();
  const receive = rig.board.receive;
  rig.board.receive = () => {};
  rig.pass(CARDS[0]);
  rig.pass(CARDS[1]);
  rig.board.run(300);
  expect(rig.heard).toEqual([CARDS[0]]);
  rig.board.receive = receive;
  rig.board.run(300);
  expect(rig.heard).toEqual(CARDS.slice(0, 2));
});

test("noise, and sound frames that make no sense, change nothing", () => {
  const rig = inMidCoup();
  const random = randomFrom(5);
  const noise = (length) => Array.from({ length }, () => Math.floor(random() * 256));
  rig.board.receive(noise(2000));
  for (const type of "SPBX") rig.board.receive(formatFrame([type.charCodeAt(0), 200, ...noise(3)]));
  rig.board.receive(formatFrame([0x50, ...noise(200)]));
  rig.board.run(300);
  expect([rig.lampsRight, rig.lcdRight]).toEqual([true, true]);
  finishCoup(rig);
});

test.each([
  ["en", "HOST IS SILENT"],
  ["nb", "INGEN KONTAKT"],
])("two seconds after the host freezes the lamps are dark and the LCD says so (%s)", (language, words) => {
  const rig = inMidCoup({ language });
  rig.frozen = true;
  expect(rig.until(() => litOn(rig.board).length === 0)).toBeLessThanOrEqual(2002);
  rig.until(() => rig.board.rows[0] === words && rig.board.rows[3] === "");

  // A card that is drawn meanwhile waits for it.
  rig.pass(CARDS[4]);
  rig.frozen = false;
  rig.until(() => rig.heard.length === 5);
  expect([litOn(rig.settle().board), rig.notices]).toEqual([["player_stand", "banker_draw"], []]);
});

test("more cards than the queue holds keep their order, and the loss is reported", () => {
  const rig = new LinkedShoe().settle();
  const uids = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => uidOf(`D01${rank}${suit}`)));
  rig.frozen = true;
  for (const uid of uids) rig.pass(uid);
  rig.frozen = false;
  rig.until(() => rig.inputs.some(({ detail }) => detail?.en.includes("may have missed a card")));
  expect([rig.heard, rig.status("reader").online]).toEqual([uids.slice(0, 48), true]);
});

test("after a reset in mid-coup the shoe is set up again, and the dealer checks the cards", () => {
  const rig = inMidCoup();
  rig.board.reset();
  rig.until(() => rig.notices.includes("check-cards"));
  expect(litOn(rig.settle().board)).toEqual(["player_draw"]);
  finishCoup(rig);
});

test("a new host is not sent the card that the last one never acknowledged", () => {
  const rig = new LinkedShoe().settle();
  const receive = rig.board.receive;
  rig.board.receive = () => {};
  rig.pass(CARDS[0]);
  rig.board.receive = receive;
  rig.restartHost();
  rig.settle();
  for (const uid of CARDS.slice(1, 4)) rig.pass(uid);
  finishCoup(rig);
});

test.each([
  ["with interrupts on, without the bootloader", 0x80, false],
  ["with interrupts off, by a reset", 0, true],
])("the watchdog ends a hang %s", (_name, interrupts, resets) => {
  const rig = inMidCoup();
  const { chip } = rig.board;
  // Between two ticks the chip sleeps, so no interrupt handler is cut short.
  rig.until(() => chip.cpu.progMem[chip.cpu.pc - 1] === 0x9588, 0.01);
  const [JUMP_TO_SELF, SREG] = [0xcfff, 0x5f];
  chip.cpu.pc = chip.cpu.progMem.indexOf(JUMP_TO_SELF);
  chip.cpu.data[SREG] = interrupts;
  expect(rig.until(() => litOn(rig.board).length === 0)).toBeLessThan(600);
  rig.until(() => rig.notices.includes("check-cards"));
  expect(rig.board.chip !== chip).toBe(resets);
  finishCoup(rig.settle());
});
