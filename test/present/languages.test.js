import { expect, test } from "vitest";
import { LANGUAGES, PHRASES } from "../../host/present/i18n/languages.ts";
import { formatRuleValue, parseRuleValue, sayWrongRule } from "../../host/present/rule-fields.ts";
import { sayCase } from "../../host/present/school/case-names.ts";
import { noticeMessage, sayAdvice } from "../../host/present/sentences.ts";

test.each([
  ["cagnotte", 2.5, "2.5", "2,5"],
  ["max_bet", 12_000, "12000", "12000"],
  ["burn", "none", "none", "ingen"],
  ["burn", "first-card", "first-card", "første-kort"],
  ["banker_free", "any", "any", "alle"],
  ["banker_free", ["3v9", "6vstand"], "3v9 6vstand", "3v9 6vstå"],
])("the rule %s = %j is shown in the table's language, and read back in any", (key, value, en, nb) => {
  expect([formatRuleValue(value, PHRASES.en), formatRuleValue(value, PHRASES.nb)]).toEqual([en, nb]);
  for (const language of LANGUAGES) {
    const typed = ` ${formatRuleValue(value, PHRASES[language]).toUpperCase()}`;
    expect(parseRuleValue(key, typed)).toEqual(value);
  }
});

test("a Norwegian table has no English words or decimal points in what it builds from values", () => {
  const { nb } = PHRASES;
  expect(sayWrongRule("cagnotte", 20.5, nb)).toBe("«Cagnotte» er 20,5; det må være en prosent fra 0 til 20.");
  expect(sayAdvice({ against: "banker", draw: { win: 0.415 }, stand: { win: 0.4 } }, nb)).toMatch(
    /41,5.*40,0/,
  );
  expect(noticeMessage({ code: "tag-taken", meaning: { command: "undo" } }, nb).lcd[0][0]).toContain(
    "Den er ANGRE",
  );
  expect(["winner/player-by-1", "payout/super-6:0.5"].map((name) => sayCase(name, "nb"))).toEqual([
    "Spiller vinner med ett poeng",
    "Utbetalinger: Bank betaler 0,5 til 1",
  ]);
});
