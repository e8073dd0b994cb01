import { expect, test } from "vitest";
import { Em4100Decoder } from "../../../host/devices/readers/em4100.ts";
import { Pn532Decoder } from "../../../host/devices/readers/pn532.ts";
import { cabled } from "../../rigs/readers/cable.js";
import { em4100Frame } from "../../rigs/readers/em4100.js";
import { Pn532 } from "../../rigs/readers/pn532.js";

const [ONE, TWO] = ["040E3BD2286B85", "040F43D2286B85"];

function listenTo(decoder, baud) {
  const heard = [];
  const cable = cabled(decoder, { send: (reading) => heard.push(reading) }, { baud });
  return { cable, heard };
}

/** What a PN532 reports of a card, and of another that comes so much later. */
function onPn532(laterMs, { turn = 0, firstStays = true } = {}) {
  const { cable, heard } = listenTo(new Pn532Decoder(), 115_200);
  const chip = Object.assign(new Pn532(cable), { turn });
  cable.wait(100);
  chip.hold(ONE);
  cable.wait(laterMs);
  if (!firstStays) chip.lift();
  chip.hold(TWO);
  cable.wait(600);
  return heard;
}

test("on a PN532, a card that joins another within 100 ms is one collision, and never a second card", () => {
  for (let laterMs = 0; laterMs <= 100; laterMs += 4) {
    for (const turn of [0, 1, 2]) {
      const heard = onPn532(laterMs, { turn }).filter(({ uid }) => uid !== ONE);
      expect(heard, `${laterMs} ms, turn ${turn}`).toEqual([{ type: "collision", uids: [ONE, TWO] }]);
    }
  }
});

test.each([
  ["comes long after one that rests", 300, true],
  ["closely follows one that has left", 60, false],
])("on a PN532, a card that %s is a card", (_name, laterMs, firstStays) => {
  expect(onPn532(laterMs, { firstStays })).toEqual([ONE, TWO].map((uid) => ({ type: "tag", uid })));
});

test.each([
  ["two tags in turn are one collision", "ABABAB", ["tag A", "tag B", "collision A,B"]],
  ["one read of another is noise", "ABAA", ["tag A", "tag B"]],
  ["one after the other are two cards", "AABB", ["tag A", "tag-confirmed A", "tag B", "tag-confirmed B"]],
])("at 125 kHz, %s", (_name, frames, readings) => {
  const { cable, heard } = listenTo(new Em4100Decoder(), 9600);
  for (const name of frames) {
    cable.write(em4100Frame(`3C00CE754${name}`));
    cable.wait(50);
  }
  const namesOf = ({ uid, uids = [uid] }) => uids.map((each) => each.at(-1));
  expect(heard.map((reading) => `${reading.type} ${namesOf(reading)}`)).toEqual(readings);
});
