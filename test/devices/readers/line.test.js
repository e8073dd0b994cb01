import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { TICK_MS } from "../../../host/devices/readers/decoder.ts";
import { LineDecoder, MOST_BAD_CODES } from "../../../host/devices/readers/line.ts";
import { decodingSession } from "../../../host/devices/readers/session.ts";
import { chunked, randomFrom, shoeOf } from "../../rigs/croupier.js";
import { HABITS, REPLIES } from "../../rigs/readers/scanner.js";

const bytes = (text) => Buffer.from(text, "latin1");
const brief = (readings) =>
  readings.map((each) => each.tag ?? each.card ?? each.command ?? each.type).join(" ");
function decode(...chunks) {
  const decoder = new LineDecoder();
  const readings = chunks.flatMap((chunk) => decoder.push(chunk));
  while (decoder.waiting) readings.push(...decoder.tick());
  return readings;
}

afterEach(() => vi.useRealTimers());

test("any chunking of the bytes gives the same cards", () => {
  const ending = fc.constantFrom("\r", "\n", "\r\n", "\t", "\r\n\xff\x00\r", "\n\x06");
  const property = fc.property(
    fc.nat(),
    fc.array(ending, { minLength: 52, maxLength: 52 }),
    fc.array(fc.nat(), { maxLength: 400, size: "max" }),
    (seed, endings, cuts) => {
      const labels = shoeOf(1, seed);
      const stream = bytes(labels.map((label, index) => label + endings[index]).join(""));
      expect(brief(decode(...chunked(stream, cuts)))).toBe(labels.join(" "));
    },
  );
  fc.assert(property, { seed: 11, numRuns: 200 });
});

test.each([
  ["as\r10H\nUNDO\t", "AS TH undo"],
  ["\x02AS\x03\x02KD\r\n\x03", "AS KD"],
  ["A\xe2\x99\xa0\r", "AS"],
  ["\x00\xffAS\r", "AS"],
  ["A\x00S\r2S\r", "garbled 2S"],
  ["D0\xb3AS\r", "garbled"],
  ["AS\xff\r", "garbled"],
  ["\xff\xfe\r\x00\n", ""],
  ["4006381333931\r", "unknown"],
  ["ASKD\r", "unknown"],
  ["NR\rD03AS\r", "no-read D03AS"],
  ["]C0CMDNEW\r", "new"],
  ["x\xffyD03AS\r", "D03AS"],
  ["XYD03AS\r", "unknown"],
  ["D01KD\x8dD03AS\r", "garbled"],
  [`${" ".repeat(5000)}AS\r2S\r`, "garbled 2S"],
])("%j gives %j", (stream, expected) => {
  expect(brief(decode(bytes(stream)))).toBe(expected);
});

test("a burst of noise is one alert, and a flood of bad codes is cut short", () => {
  expect(brief(decode(bytes("a\xffb\r".repeat(500))))).toBe("garbled");
  expect(decode(bytes(`${"XYZ\r".repeat(500)}AS\r`))).toHaveLength(MOST_BAD_CODES + 1);
});

test.each(Object.keys(HABITS))("field fault: a scanner whose terminator is %s is understood", (habit) => {
  expect(brief(decode(bytes(HABITS[habit]("D03AS"))))).toBe("D03AS");
});

test.each(Object.keys(REPLIES))("the %s reply to a command does not stick to the next code", (kind) => {
  for (const code of ["D03AS", "3S"]) {
    const stream = bytes(`${REPLIES[kind]}${code}\r${REPLIES[kind].repeat(2)}KD\r${REPLIES[kind]}`);
    expect(brief(decode(...[...stream].map((byte) => Buffer.from([byte]))))).toBe(`${code} KD`);
  }
});

test("a line at the wrong baud rate, which is all noise, gives no card", () => {
  const random = randomFrom(3);
  const noise = Buffer.from(Array.from({ length: 2_000_000 }, () => random() * 256));
  expect(decode(noise).filter(({ type }) => type === "card" || type === "command")).toEqual([]);
});

test("a code with no terminator ends in silence, and not while its bytes still come", () => {
  vi.useFakeTimers();
  const readings = [];
  const [reading, ignore] = [(each) => readings.push(each), () => {}];
  const session = decodingSession(
    new LineDecoder(),
    {},
    { reading, answering: ignore, bytes: ignore, tick: ignore },
  );
  for (const piece of ["D0", "3A", "S"]) {
    session.data(bytes(piece));
    vi.advanceTimersByTime(90);
  }
  expect(readings).toEqual([]);
  vi.advanceTimersByTime(10 + TICK_MS);
  expect(brief(readings)).toBe("D03AS");
  vi.advanceTimersByTime(2000);
  expect(vi.getTimerCount()).toBe(0);
});
