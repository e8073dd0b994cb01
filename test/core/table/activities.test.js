import { describe, expect, test } from "vitest";
import { isPublicEvent } from "../../../host/core/table/events.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { dealerPart, tablePart } from "../../../host/ui/web/views.ts";
import { NATURAL, nightTable, Table } from "../../rigs/table.js";
import { bookOf } from "../../rigs/tagged.js";

const EXAM = { coups: 2, minutes: 1, accuracy: 95, seconds: 4, seed: 1 };
const school = (action) => ({ type: "school", action });

/** How each is entered, how it refuses the others, and what shows after the cards 2S AD 2H 3C. */
const ACTIVITIES = {
  enrolment: {
    enter: { type: "enrol-deck" },
    refusal: "busy",
    shows: { lamps: [], lcd: "Pass A♠, Deck 2", hands: "|", job: "enrol" },
  },
  "a replacement": {
    enter: { type: "find-card" },
    refusal: "busy",
    shows: { lamps: [], lcd: "Pass the old card", hands: "|", job: "find" },
  },
  "a deck check": {
    enter: { type: "check-deck" },
    refusal: "busy",
    shows: { lamps: [], lcd: "♣♣♣               3♣", hands: "|", job: "check" },
  },
  "a lesson": {
    enter: school({ do: "lesson", trainee: 1, level: "guided", exam: null }),
    refusal: "in-lesson",
    shows: { lamps: ["player_draw"], lcd: "P>2♠ 2♥      4 DRAW", hands: "2S 2H | AD 3C" },
  },
  "an exam": {
    enter: school({ do: "lesson", trainee: 1, level: "called", exam: EXAM }),
    refusal: "in-exam",
    shows: { lamps: [], lcd: "P 2♠ 2♥", hands: "2S 2H | AD 3C" },
  },
  stacking: {
    enter: school({ do: "stack", plan: EXAM }),
    refusal: "in-lesson",
    shows: { lamps: [], lcd: "", hands: "|" },
  },
};

function tableWithTrainee(settings, setup) {
  const table = new Table(settings, { book: bookOf(7, 1), setup });
  table.send(school({ do: "enrol", name: "One", key: null }));
  return table;
}

function shown(table) {
  // A card that a job has no use for leaves a notice, which is not what is tested here.
  const view = { ...table.view, notice: null };
  const [page, dealer] = [tablePart, dealerPart].map((part) => part(table.state, view, PHRASES.en));
  return {
    lamps: Object.keys(dealer.lamps).filter((lamp) => dealer.lamps[lamp]),
    lcd: dealer.lcd[0][0].trimEnd(),
    hands: page.coup.hands
      .map(({ cards }) => cards.join(" "))
      .join(" | ")
      .trim(),
    job: dealer.job?.type,
  };
}

describe.each(Object.entries(ACTIVITIES))("during %s", (_, { enter, refusal, shows }) => {
  test.each(Object.keys(ACTIVITIES))("%s is refused, and nothing changes", (other) => {
    const table = tableWithTrainee();
    table.send(enter);
    const { state } = table.play("2S AD 2H 3C");
    expect(table.send(ACTIVITIES[other].enter)).toEqual([{ type: "refused", refused: refusal }]);
    expect(table.state).toBe(state);
    expect(shown(table)).toEqual(shows);
  });

  test("the shoe waits, and afterwards every other activity can begin", () => {
    for (const other of Object.values(ACTIVITIES)) {
      const table = tableWithTrainee().play(NATURAL);
      const { dealing } = table.state;
      table.send(enter);
      table.play("2S AD ~job").send({ type: "end-lesson" });
      expect([table.view.activity, table.hands]).toEqual(["dealing", "9S KH | 5D 2C"]);
      expect(table.state.dealing).toBe(dealing);
      table.send(other.enter);
      expect([table.view.activity, table.all("refused")]).toEqual([expect.not.stringMatching("dealing"), []]);
    }
  });
});

test.each(Object.entries(ACTIVITIES))("%s needs a table that is able to do it", (_, { enter, refusal }) => {
  const refusalAt = (table) => table.send(enter).find(({ refused }) => refused)?.refused;
  const isJob = refusal === "busy";
  expect(refusalAt(tableWithTrainee().play("AS"))).toBe(isJob ? undefined : "mid-coup");
  expect(refusalAt(tableWithTrainee({}, { readsTags: false }))).toBe(isJob ? "no-tag-reader" : undefined);
  expect(refusalAt(tableWithTrainee({ followsShoe: true }, { readsTags: false }))).toBe(
    isJob ? "no-tag-reader" : "casino-shoe",
  );
});

test("tags are imported during a lesson, but not during a job or with a conflict", () => {
  const importing = (uid, card) => ({
    type: "import-tags",
    rows: [{ line: 1, uid, meaning: { card, deck: 2 } }],
  });
  const table = tableWithTrainee();
  table.send(ACTIVITIES["a lesson"].enter);
  expect(table.send(importing("AA0001", "AS"))).toMatchObject([{ type: "save-tags" }]);
  expect(table.send(importing("AA0001", "KS"))).toMatchObject([{ refused: "bad-tags" }]);
  table.play("[long-new]").send({ type: "check-deck" });
  expect(table.send(importing("AA0002", "2S"))).toMatchObject([{ refused: "busy" }]);
});

describe("the number of decks", () => {
  test("is not changed in mid-coup, by a command or from the panel", () => {
    const table = new Table().play("2S AD");
    expect(table.send({ type: "set-decks", decks: 1 })).toEqual([{ type: "refused", refused: "mid-coup" }]);
    table.state = {
      ...table.state,
      activity: { type: "dealing", overlay: { type: "decks-question", decks: 1 } },
    };
    expect(table.play("[ok]").view).toMatchObject({ notice: { code: "decks-not-set" }, cardsLeft: 414 });
    expect([table.hands, table.all("save-config")]).toEqual(["2S | AD", []]);
  });

  test("is changed between coups, which keeps the stakes and saves the config", () => {
    const table = nightTable().play(NATURAL);
    table.bet(1, "banker", 10);
    table.send({ type: "set-decks", decks: 1 });
    expect([table.view.cardsLeft, table.round.bets.length]).toEqual([52, 1]);
    expect(table.all("save-config")).toEqual([{ type: "save-config", keys: { decks: 1 } }]);
  });
});

describe("effects", () => {
  test("the process quits once as many results stand as were asked for", () => {
    const table = new Table({}, { coupsToDeal: 2 }).play(`${NATURAL} VOID ${NATURAL}`);
    expect(table.all("quit")).toEqual([]);
    expect(table.play(NATURAL).all("quit")).toHaveLength(1);
  });

  test.each([true, false])("a table that is only for a lesson quits with it: %s", (quitsAfterLesson) => {
    const table = tableWithTrainee({}, { quitsAfterLesson });
    table.send(ACTIVITIES["a lesson"].enter);
    expect(table.play("[long-new]").all("quit")).toHaveLength(Number(quitsAfterLesson));
  });

  test("an appliance powers off only after a yes", () => {
    const table = new Table({}, { setup: { appliance: true } }).play("[long-new] [stand] [ok] [undo]");
    expect(table.all("power-off")).toEqual([]);
    expect(table.play("[long-new] [stand] [ok] [ok]").all("power-off")).toHaveLength(1);
  });
});

test.each(["punto-banco", "chemin-de-fer", "banque"])(
  "no output is handed a face-down card in %s",
  (game) => {
    const table = new Table({ game, faceDown: true });
    const views = "D012S D01AD D012H UNDO D012H D013C".split(" ").map((word) => table.play(word).view);
    expect(JSON.stringify([views, table.events.filter(isPublicEvent)])).not.toMatch(/2S|AD|2H|3C/);
    expect(JSON.stringify(table.all("move"))).toContain("3C");
  },
);
