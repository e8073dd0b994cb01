import { expect, test } from "vitest";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { speechOf } from "../../../host/present/sound/speech.ts";
import { inputOf, LONG, lessonTable, NATURAL, nightTable, Table } from "../../rigs/table.js";

/** What is said after each step: null leaves the voice alone, and "" cuts it off. */
function heard(table, script, language = "en") {
  return script.split(" ").map((word) => {
    const before = table.view;
    const close = { type: "night", action: { do: "close" } };
    const events = table.send(word === "close" ? close : inputOf(word));
    return speechOf(table.view, events, PHRASES[language], before);
  });
}

test("a coup is called in a dealer's order, and each card cuts off the call before it", () => {
  expect(heard(nightTable(), `close ${LONG}`)).toEqual([
    "No more bets.",
    "",
    "",
    "",
    "Player shows four. Banker has four. Card for Player.",
    "Player has one. Card for Banker.",
    "Banker wins, eight over one. Place your bets.",
  ]);
});

test("the first card closes the bets aloud, and a natural is named", () => {
  const said = heard(nightTable(), NATURAL, "nb");
  expect([said[0], said[3]]).toEqual([
    "Ingen flere innsatser.",
    "Spiller vinner med naturlig, ni mot sju. Gjør deres innsatser.",
  ]);
});

test("a result that is taken back is not called to its end", () => {
  expect(heard(new Table(), "7S 6D QH JC [undo]").slice(-2)).toEqual([
    "Player stands. Banker stands. Player wins, seven over six.",
    "",
  ]);
});

test.each(["punto-banco", "chemin-de-fer"])(
  "in %s, nothing that is said depends on a face-down card",
  (game) => {
    const [low, high] = ["AS 2D KH 3C", "7S 6D KH QC"].map((cards) =>
      heard(new Table({ game, faceDown: true }), cards),
    );
    expect(low).toEqual(high);
    expect(low.join(" ")).not.toMatch(/shows|has/);
  },
);

test("a squeezed coup is called when its cards are turned", () => {
  expect(heard(new Table({ faceDown: true }), "AS 2D KH 3C [ok]").at(-1)).toBe(
    "Player shows one. Banker has five. Card for Player.",
  );
});

test("a trainee hears no call", () => {
  expect(heard(lessonTable("guided"), LONG).filter(Boolean)).toEqual([]);
});
