import { expect, test } from "vitest";
import { Em4100Decoder } from "../../../host/devices/readers/em4100.ts";
import { Pn532Decoder } from "../../../host/devices/readers/pn532.ts";
import { parseTargets, ReplyFinder } from "../../../host/devices/readers/pn532-frames.ts";
import { cabled } from "../../rigs/readers/cable.js";
import { Em4100, em4100Frame, PHANTOMS } from "../../rigs/readers/em4100.js";
import { BANK_CARD, Pn532 } from "../../rigs/readers/pn532.js";
import { Table } from "../../rigs/table.js";
import { bookOf, uidOf } from "../../rigs/tagged.js";

const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
const codes = (table) => table.all("notice").map(({ notice }) => notice.code);

function rig(kind, seed = 0) {
  const bytes = kind === "pn532" ? 7 : 5;
  const table = new Table({}, { book: bookOf(bytes) });
  const decoder = kind === "pn532" ? new Pn532Decoder() : new Em4100Decoder();
  const cable = cabled(decoder, table, { seed, baud: kind === "pn532" ? 115_200 : 9600 });
  const device = kind === "pn532" ? new Pn532(cable) : new Em4100(cable, kind);
  const hold = (uids, ms) => {
    device.hold(...uids);
    cable.wait(ms);
    device.lift();
    cable.wait(500);
  };
  const pass = (faces, ms = 45) => {
    for (const face of faces.split(" ")) hold([uidOf(`D01${face}`, bytes)], ms);
  };
  cable.wait(100);
  return { table, cable, device, hold, pass };
}

test.each([
  ["00 00 FF 03 FD D5 4B 00 E0 00", []],
  ["00 00 FF 0C F4 D5 4B 01 01 00 04 08 04 92 25 6F EB BD 00", ["92256FEB"]],
  ["00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 0E 3B D2 28 6B 85 5C 00", ["040E3BD2286B85"]],
  [
    "00 00 FF 1B E5 D5 4B 02 01 00 44 00 07 04 0E 3B D2 28 6B 85 02 00 44 00 07 04 0F 43 D2 28 6B 85 CE 00",
    ["040E3BD2286B85", "040F43D2286B85"],
  ],
  ["00 00 FF 15 EB D5 4B 01 01 03 44 20 07 04 1E 20 61 80 1D 80 06 75 77 81 02 80 BB 00", [BANK_CARD]],
])("the PN532's reply %s, after its ACK, is read", (frame, uids) => {
  expect(new ReplyFinder().push(hex(`00 00 FF 00 FF 00 ${frame}`)).map(parseTargets)).toEqual([uids]);
});

test("a frame that a real RDM6300 sent is read", () => {
  expect(new Em4100Decoder().push(hex("02 33 43 30 30 43 45 37 35 34 43 43 42 03"))).toMatchObject([
    { uid: "3C00CE754C" },
  ]);
});

test.each(["pn532", "rdm6300"])("%s: a card that rests and flickers counts once, also after UNDO", (kind) => {
  const { table, cable, device, pass } = rig(kind);
  let polls = 0;
  device.flickers = () => polls++ % 3 > 0;
  device.hold(uidOf("D01AS", kind === "pn532" ? 7 : 5));
  cable.wait(3000);
  table.play("UNDO");
  cable.wait(3000);
  expect([table.all("dealt").length, table.hands]).toEqual([1, "|"]);
  device.lift();
  cable.wait(500);
  pass("AS");
  expect(table.hands).toBe("AS |");
});

test.each(["pn532", "rdm6300", "id-12"])("%s: a discard and a stranger join no hand", (kind) => {
  const { table, hold, pass } = rig(kind);
  pass("9S 5D KH 2C 2S 9S");
  expect(table.view.mistake).toMatchObject({ code: "impossible-card", cards: ["9S"] });
  pass("AD");
  hold([kind === "pn532" ? BANK_CARD : "3C00CE754C"], 200);
  expect([table.hands, codes(table)]).toEqual(["2S | AD", ["unknown-card"]]);
});

test.each([0, 1, 2])(
  "two new tags at once are never put in an order, from place %i in their cycle",
  (turn) => {
    const { table, device, hold, pass } = rig("pn532");
    device.turn = turn;
    hold([uidOf("D01AS"), uidOf("D01KD")], 600);
    expect([table.hands, table.view.mistake.code]).toEqual(["## | ##", "collision"]);
    pass("KD AS");
    expect(table.hands).toBe("KD | AS");
  },
);

test("a card of ours beside a bank card is dealt", () => {
  const { table, hold } = rig("pn532");
  hold([BANK_CARD, uidOf("D01AS")], 600);
  expect(table.hands).toBe("AS |");
});

test.each([10, 5000])("a PN532 that loses power for %i ms is set up again", (ms) => {
  const { table, cable, device, pass } = rig("pn532");
  device.powerOff();
  cable.wait(ms);
  device.powerOn();
  cable.wait(2500);
  pass("AS");
  expect([device.startUps, table.hands]).toEqual([2, "AS |"]);
});

test("a PN532 that is found with its field off has it switched on", () => {
  const { table, cable, device, pass } = rig("pn532");
  device.powerOn({ field: false });
  cable.wait(2500);
  pass("AS");
  expect(table.hands).toBe("AS |");
});

test("the first release's start-up, as a recording has it, leaves a PN532 online", () => {
  const decoder = new Pn532Decoder();
  const decoded = [
    ...decoder.greet(),
    ...decoder.push(hex("00 00 FF 02 FE D5 15 16 00 00 00 FF 02 FE D5 33 F8 00")),
  ];
  for (let poll = 0; poll < 200; poll++)
    decoded.push(...decoder.push(hex("00 00 FF 03 FD D5 4B 00 E0 00")), ...decoder.tick());
  expect(decoded.filter(({ type }) => type !== "write")).toEqual([{ type: "answering", answering: true }]);
});

test("a damaged reply, the only one with a brisk card in it, is asked for again", () => {
  const { table, cable, pass } = rig("pn532");
  let damaged = 0;
  cable.damage = (frame) => (frame.length > 18 && damaged++ === 0 ? frame.with(14, frame[14] ^ 4) : frame);
  pass("AS", 25);
  expect([damaged, table.hands]).toEqual([2, "AS |"]);
});

test("125 kHz noise is neither dealt nor enrolled", () => {
  const { table, cable, hold } = rig("rdm6300");
  for (const uid of PHANTOMS) cable.write(em4100Frame(uid));
  cable.wait(500);
  expect(codes(table)).toEqual([]);
  table.send({ type: "enrol-these", wanted: [{ command: "cut" }] });
  cable.write(em4100Frame("1234567890"));
  cable.wait(500);
  hold(["3C00CE754C"], 100);
  expect([...table.state.book.tags].filter(([, meaning]) => meaning.command)).toEqual([
    ["3C00CE754C", { command: "cut" }],
  ]);
});
