import { expect, test } from "vitest";
import { Rc522 } from "../../../../dist/devices/firmware/emulator/rc522.js";
import { bitsOf, bytesOf, Tag } from "../../../../host/devices/firmware/emulator/tag.ts";
import { randomFrom } from "../../../rigs/croupier.js";
import { LinkedShoe } from "../../../rigs/linked-shoe.js";
import { deckOne, uidOf } from "../../../rigs/tagged.js";

const [ONE, TWO, THREE] = deckOne("2S AD 2H").map((label) => uidOf(label));

test("the simulated tag holds the dialogue of ISO 14443 A, to the byte", () => {
  const tag = new Tag("040E3BD2286B85");
  const say = (hex, bits) => {
    const answer = tag.hear(bitsOf([...Buffer.from(hex, "hex")]).slice(0, bits), 10);
    return answer && Buffer.from(bytesOf(answer)).toString("hex");
  };
  const frames = ["9320", "937088040e3bb95e11", "9520", "9570d2286b85145f8a", "500057cd"];
  expect([say("52", 7), ...frames.map((frame) => say(frame)), say("26", 7), say("52", 7)]).toEqual([
    ...["4400", "88040e3bb9", "04da17", "d2286b8514", "00fe51"],
    ...[undefined, undefined, "4400"],
  ]);
});

test("UIDs of 4, 7 and 10 bytes are read whole, also by a clone and with SLIP's own bytes in them", () => {
  const rig = new LinkedShoe();
  rig.board.rc522.version = 0x12;
  const uids = ["92256FEB", ONE, "04C0DBDCDDC0DB", "0102030405060708090A"];
  rig.settle();
  for (const uid of uids) rig.pass(uid);
  expect(rig.heard).toEqual(uids);
});

test("a card that rests or flickers counts once, hides no other, and counts again once it has left", () => {
  const rig = new LinkedShoe().settle();
  rig.board.rc522.hold(ONE);
  rig.board.run(150);
  rig.board.rc522.hold(TWO);
  rig.board.run(700);
  rig.pass(THREE);
  for (const uid of [ONE, TWO, ONE]) {
    rig.board.rc522.lift(uid);
    rig.board.run(100);
    rig.pass(uid);
  }
  expect(rig.heard).toEqual([ONE, TWO, THREE]);
  rig.board.run(450);
  rig.pass(ONE);
  expect(rig.heard).toEqual([ONE, TWO, THREE, ONE]);
});

test.each([
  ["two of one deck", [ONE, TWO]],
  ["two that differ only in their last bit", ["040E3BD2286B05", "040E3BD2286B85"]],
  ["a short UID and a long one", ["92256FEB", ONE]],
  ["three", [ONE, TWO, THREE]],
])("cards that come together are a collision: %s", (_name, uids) => {
  const rig = new LinkedShoe().settle();
  rig.pass(...uids);
  rig.board.run(20);
  expect(rig.heard).toEqual(["collision"]);
  expect(rig.inputs.at(-1).uids.toSorted()).toEqual(uids.toSorted());
});

test("two cards of which one is gone before it is read are not taken for one in silence", () => {
  const rig = new LinkedShoe().settle();
  const { rc522 } = rig.board;
  const uids = ["92256FEB", "93256FEB"];
  let answers = 0;
  // The clash is heard twice, and the fourth answer is to the anticollision that follows it.
  rc522.garbles = () => ++answers === 4 && rc522.lift(uids[0]);
  rig.pass(...uids);
  expect(rig.heard).toEqual([uids[1], "no-read"]);
});

test.each([
  ["as strong as the first", 1, 1],
  ["too weak to set the collision flag", 1, 0.2],
  ["so strong that it drowns the first", 0.2, 1],
])("a second card within 100 ms, %s, is a collision and never a card", (_name, first, second) => {
  const rig = new LinkedShoe().settle();
  const { board } = rig;
  for (const [round, laterMs] of [0, 1, 2, 3, 5, 8, 12, 20, 40, 70, 100].entries()) {
    const [one, two] = ["S", "H"].map((suit) => uidOf(`D02${"A23456789TJ"[round]}${suit}`));
    rig.inputs = [];
    board.rc522.hold(one, first);
    board.run(laterMs);
    board.rc522.hold(two, second);
    board.run(50);
    for (const uid of [one, two]) board.rc522.lift(uid);
    board.run(120);
    // The card that is heard first may already have been sent.
    expect(rig.heard.slice(rig.heard.length > 1 ? 1 : 0), `${laterMs} ms`).toEqual(["collision"]);
    expect(rig.inputs.at(-1).uids.toSorted()).toEqual([one, two].toSorted());
  }
});

test("a weak card that rests under a strong one still counts once", () => {
  const rig = new LinkedShoe().settle();
  rig.board.rc522.hold(ONE, 0.2);
  rig.board.run(200);
  rig.board.rc522.hold(TWO);
  rig.board.run(600);
  rig.board.rc522.lift(TWO);
  rig.board.run(300);
  expect(rig.heard).toEqual([ONE, TWO]);
});

test("one false collision flag, on any answer of a single card, gives that card and nothing else", () => {
  const rig = new LinkedShoe().settle();
  const uids = [];
  for (const [round, bit] of [3, 31].entries()) {
    for (let flagged = 1; flagged <= 5; flagged++) {
      let answers = 0;
      rig.board.rc522.falseCollision = (bits) => (++answers === flagged ? bit % bits : undefined);
      uids.push(uidOf(`D02${flagged + 1}${"SH"[round]}`));
      rig.pass(uids.at(-1));
      expect(answers).toBeGreaterThanOrEqual(flagged);
      rig.board.run(120);
    }
  }
  expect(rig.heard).toEqual(uids);
});

test("answers that are damaged in the air never give a wrong UID", () => {
  const rig = new LinkedShoe().settle();
  const random = randomFrom(3);
  rig.board.rc522.garbles = () => random() < 0.1;
  const uids = [..."A23456789TJQK"].map((rank) => uidOf(`D02${rank}H`));
  for (const uid of uids) rig.pass(uid);
  expect(rig.heard).toEqual(uids);
});

test("a chip that loses power is set up again, and the dealer checks the cards", () => {
  const rig = new LinkedShoe().settle();
  rig.pass(ONE);
  rig.board.rc522.losePower();
  rig.until(() => rig.notices.includes("check-cards"));
  rig.pass(TWO);
  expect(rig.heard).toEqual([ONE, TWO]);
});

test("a chip that goes deaf with its registers in order is cured by a pulse on RST", () => {
  const rig = new LinkedShoe().settle();
  rig.board.rc522.deaf = true;
  expect(rig.until(() => !rig.board.rc522.deaf, 25)).toBeLessThan(10_050);
  rig.pass(ONE);
  expect(rig.heard).toEqual([ONE]);
});

test("a missing chip is named, the panel works on, and the chip is found when it is plugged in", () => {
  const rig = new LinkedShoe();
  rig.board.rc522 = undefined;
  rig.until(() => rig.status("reader")?.online === false);
  expect(rig.status("reader").detail.en).toContain("finds no RC522. Check its 3.3 V supply");
  rig.press("undo");
  rig.board.rc522 = new Rc522(() => rig.board.now);
  rig.until(() => rig.status("reader").online);
  rig.pass(ONE);
  expect(rig.heard).toEqual(["undo", ONE]);
});
