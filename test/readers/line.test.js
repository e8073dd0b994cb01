import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { LineDecoder, MOST_BAD_CODES } from "../../host/readers/line.ts";
import { lineSession } from "../../host/readers/serial-reader.ts";
import { chunked, shoeOf } from "../rigs/croupier.js";

const bytes = (text) => Buffer.from(text, "latin1");
const brief = (readings) =>
  readings.map((each) => each.tag ?? each.card ?? each.command ?? each.type).join(" ");
function decode(...chunks) {
  const decoder = new LineDecoder();
  return [...chunks.flatMap((chunk) => decoder.push(chunk)), ...decoder.silence()];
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
  [`${" ".repeat(5000)}AS\r2S\r`, "garbled 2S"],
])("%j gives %j", (stream, expected) => {
  expect(brief(decode(bytes(stream)))).toBe(expected);
});

test("a burst of noise is one alert, and a flood of bad codes is cut short", () => {
  expect(brief(decode(bytes("a\xffb\r".repeat(500))))).toBe("garbled");
  expect(decode(bytes(`${"XYZ\r".repeat(500)}AS\r`))).toHaveLength(MOST_BAD_CODES + 1);
});

test("a code with no terminator ends in silence, and not while its bytes still come", () => {
  vi.useFakeTimers();
  const readings = [];
  const session = lineSession((reading) => readings.push(reading));
  for (const piece of ["D0", "3A", "S"]) {
    session.data(bytes(piece));
    vi.advanceTimersByTime(90);
  }
  expect(readings).toEqual([]);
  vi.advanceTimersByTime(10);
  expect(brief(readings)).toBe("D03AS");
});
