import fc from "fast-check";
import { expect, test } from "vitest";
import { isAwaited, isInDoubt } from "../../../../host/core/dealing/deal.ts";
import { PHRASES } from "../../../../host/present/i18n/languages.ts";
import { linesOf } from "../../../../host/present/lines.ts";
import { sayMistake } from "../../../../host/present/sentences.ts";
import { anyGameSettings, anySensedEvening } from "../../../rigs/evenings.js";
import { inputOf, SENSOR, sensed, Table } from "../../../rigs/table.js";

/** What the advice says, and the words for doing it. The evenings are given no queen of clubs. */
const CURES = {
  "deal on": "SENSED D09QC",
  "press OK": "[ok]",
  "press UNDO": "[undo]",
  "press NEW": "[new]",
  "Pass it by hand": "D09QC",
};

const adviceAt = (table) => (table.view.mistake ? sayMistake(table.view.mistake, PHRASES.en) : "");

test("an impossible card that was sensed does not advise dealing on, and later cards are shown to wait", () => {
  const table = new Table({ decks: 1 }, { setup: SENSOR }).play(sensed("9S 9S"));
  expect(adviceAt(table)).not.toContain("deal on");

  const lines = table
    .play("SENSED")
    .send(inputOf("KH"))
    .flatMap((event) => linesOf(event, table.view, PHRASES.en));
  expect(lines).toContainEqual(expect.objectContaining({ code: "cards-wait", count: 1 }));
  expect([table.hands, adviceAt(table)]).toEqual([
    "9S KH | ##",
    expect.stringContaining("One later card waits"),
  ]);
  expect(table.play("UNDO 5D").hands).toBe("9S KH | 5D");
});

test("whatever the table advises about a card in doubt, doing it settles that card", () => {
  const followed = {};
  const property = fc.property(anyGameSettings, anySensedEvening, (settings, words) => {
    const table = new Table({ ...settings, decks: 2 }, { setup: SENSOR });
    const doubts = ({ state }) => state.dealing.shoe.layout.deal.filter(isInDoubt);
    for (const word of words.map((each) => each.replace("QC", "QD"))) {
      table.play(word);
      // A card that is still on its way to the reader gets there before a dealer can act.
      if (table.view.situation !== "doubt" || table.state.dealing.shoe.layout.deal.some(isAwaited)) continue;
      const [advice, before] = [adviceAt(table), doubts(table)];
      for (const [said, done] of Object.entries(CURES)) {
        if (!advice.includes(said)) continue;
        const copy = Object.assign(new Table(), { ...table, events: [] }).play(`+9000 ${done}`);
        const isSettled = before.some((entry) => !doubts(copy).includes(entry));
        expect(isSettled, `${advice} after ${word}`).toBe(true);
        followed[said] = true;
      }
    }
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
  expect(Object.keys(followed).sort()).toEqual(Object.keys(CURES).sort());
});
