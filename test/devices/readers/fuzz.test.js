import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { formatFrame } from "../../../host/devices/firmware/link/frames.ts";
import { PROTOCOLS } from "../../../host/devices/readers/protocols.ts";
import { randomFrom } from "../../rigs/croupier.js";
import { angelFrame, cardByte } from "../../rigs/readers/angel-eye.js";
import { noiseFrom, pick } from "../../rigs/readers/cable.js";
import { em4100Frame } from "../../rigs/readers/em4100.js";
import { Typist } from "../../rigs/readers/hid.js";
import { Table } from "../../rigs/table.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
const FRAMES = {
  line: Buffer.from("D03AS\r"),
  hid: new Typist().eventsFor("D03AS\n"),
  em4100: em4100Frame("3C00CE754C"),
  pn532: hex("00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 0E 3B D2 28 6B 85 5C 00"),
  "angel-eye": Buffer.from(angelFrame(1, "D", [0x81, cardByte("8S")])),
  // A session begins, and its first event is a tag.
  shoe: Buffer.concat(
    ["52 01 010000 01 01 00 00", "52 01 010000 01 00 00 00 54 04 92256FEB"].map((report) =>
      formatFrame([...hex(report)]),
    ),
  ),
};

function cardsFrom(kind, bytes) {
  const decoder = PROTOCOLS[kind].decoder(24);
  decoder.greet?.();
  const decoded = [...decoder.push(bytes), ...Array.from({ length: 8 }, () => decoder.tick()).flat()];
  return decoded.filter(({ type }) => ["card", "tag", "collision", "shoe-report", "command"].includes(type));
}

test.each(["em4100", "pn532", "angel-eye", "shoe"])(
  "%s: a frame with any byte changed or lost gives no other card",
  (kind) => {
    const frame = FRAMES[kind];
    const right = JSON.stringify(cardsFrom(kind, frame));
    expect(right).not.toBe("[]");
    const outcomes = new Set();
    for (const [at, byte] of frame.entries()) {
      const others = Array.from({ length: 256 }, (_, value) => [value]).filter(([value]) => value !== byte);
      for (const instead of [[], ...others]) {
        outcomes.add(JSON.stringify(cardsFrom(kind, Buffer.from([...frame].toSpliced(at, 1, ...instead)))));
      }
    }
    // A preamble, or a hex digit's case, may change without harm.
    expect([...outcomes].filter((outcome) => outcome !== right)).toEqual(["[]"]);
  },
);

test("line: a label with a byte lost, or turned into noise, gives no card", () => {
  for (let at = 0; at < 5; at++) {
    for (const instead of [[], [0x00], [0x02], [0x0d], [0x1b], [0x20], [0x80], [0xff]]) {
      const damaged = Buffer.from([...FRAMES.line].toSpliced(at, 1, ...instead));
      expect(cardsFrom("line", damaged), damaged.toString("hex")).toEqual([]);
    }
  }
});

test.each(Object.keys(PROTOCOLS))("%s: fuzzing never throws, and the decoder does not grow", (kind) => {
  const random = randomFrom(5);
  const decoder = PROTOCOLS[kind].decoder(24);
  const table = new Table({ followsShoe: kind === "angel-eye" });
  const frame = [...FRAMES[kind]];
  decoder.greet?.();
  for (let round = 0; round < 20_000; round++) {
    const mutated = frame.map((byte) => (random() < 0.03 ? Math.floor(random() * 256) : byte));
    const bytes = pick(random, [noiseFrom(random, frame), mutated, mutated.slice(random() * frame.length)]);
    for (const each of random() < 0.1 ? decoder.tick() : decoder.push(Uint8Array.from(bytes))) {
      if (each.type !== "write" && each.type !== "answering") table.send(each);
    }
  }
  const held = () => {
    collectGarbage();
    collectGarbage();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  // The start of a frame that never ends, for each length of start.
  const before = held();
  for (const length of [1, 2, 6, frame.length - 2]) {
    decoder.push(Uint8Array.from(frame.slice(0, length)));
    const flood = Buffer.alloc(
      49_152,
      kind === "hid" ? FRAMES.hid.subarray(0, -144) : 0x41 + 0x40 * (length % 2),
    );
    for (let chunk = 0; chunk < 32; chunk++) decoder.push(flood);
    expect(held() - before).toBeLessThan(1_000_000);
  }
});
