import { expect, test } from "vitest";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { typingKeys } from "../../../host/ui/terminal/keys.ts";

function type(line, tags) {
  const sent = [];
  const keys = typingKeys(
    PHRASES.en,
    (reading) => sent.push(reading),
    () => {},
    () => ({ ranks: false, tags }),
  );
  for (const letter of line) keys.press(letter, {});
  keys.press("", { name: "return" });
  return sent;
}

test.for(["2c 3d 4c 5d", "2c 3c 4c", "ac,2d,3c,4d"])(
  "%s is cards, unless the table has tags that it could be",
  (line) => {
    expect(type(line, false).map(({ card }) => card)).toEqual(line.toUpperCase().split(/\W/));
    expect(type(line, true)).toEqual([
      {
        type: "unknown",
        code: line,
        detail: expect.objectContaining({ en: expect.stringContaining("one on each line") }),
      },
    ]);
  },
);

test("a tag's code is never dealt in part, and a slip of the fingers is told how to type", () => {
  expect(type("2C 3D 4C 5F", false)).toEqual([{ type: "unknown", code: "2C 3D 4C 5F" }]);
  expect(type("1h", false)).toEqual([
    {
      type: "unknown",
      code: "1h",
      detail: expect.objectContaining({ en: expect.stringContaining("such as 7h") }),
    },
  ]);
});
