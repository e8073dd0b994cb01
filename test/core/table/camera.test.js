import { describe, expect, test } from "vitest";
import { replayShoe } from "../../../host/core/dealing/replay.ts";
import { TABLE_STATUS } from "../../../host/core/room/schema.ts";
import { PresentState } from "../../../host/devices/mqtt/present-state.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { promptOf } from "../../../host/present/prompt.ts";
import { lessonTable, paced, READER, SENSOR, sensed, Table } from "../../rigs/table.js";

/** Gives the table a camera. `see("2S 2H | AD")` shows the felt, where `?` is an unsure card and `##` a back. */
function withCamera(table, isWitness) {
  let [known, time] = [[], 0];
  table.see = (...felts) => {
    for (const felt of felts) {
      time++;
      const hands = felt.split("|").map((hand) => hand.split(" ").filter(Boolean));
      const names = hands.length > 2 ? ["right", "left", "banker"] : ["player", "banker"];
      known = hands.flatMap((words, side) =>
        words.map((word, place) => {
          const [card, hand] = [
            { "?": null, "##": "back" }[word] ?? (word === "?" ? null : word),
            names[side],
          ];
          const old =
            known.find((each) => each.card === card && card?.length === 2) ??
            known.find((each) => each.hand === hand && each.place === place && each.card?.length !== 2);
          return {
            id: old?.id ?? 100 * time + 10 * side + place,
            came: old?.hand === hand ? old.came : time,
            hand,
            place,
            card,
            likely: [],
          };
        }),
      );
      table.send({ type: "sighting", isWitness, cards: known });
    }
    return table;
  };
  table.blind = () => table.send({ type: "sighting", isWitness, cards: null });
  table.tap = (card) => table.send({ type: "entered", reading: { type: "card", card } });
  return table.see("|");
}

const alone = (settings) => withCamera(new Table({ check: "auto", ...settings }), false);
const beside = (settings, setup) =>
  withCamera(
    new Table({ check: "auto", holdSeconds: 3, ...settings }, { setup: { ...READER, ...setup } }),
    true,
  );
const winners = (table) => table.state.dealing.shoe.results.map(({ winner }) => winner);
const OPENING = ["2S |", "2S | AD", "2S 2H | AD", "2S 2H | AD 3C"];
const LONG = [...OPENING, "2S 2H 7H | AD 3C", "2S 2H 7H | AD 3C 4S"];
const NATURAL = "9S KH | 5D 2C";

describe("the camera as the reader", () => {
  test("a clean coup needs no gesture, and the sweep clears it", () => {
    const table = alone({ confirm: true }).see(...OPENING);
    expect(table.lamps).toEqual(["player_draw"]);
    table.see(...LONG.slice(4));
    expect([winners(table), table.hands, table.all("check"), table.all("mistake")]).toEqual([
      ["banker"],
      "2S 2H 7H | AD 3C 4S",
      [],
      [],
    ]);
    expect(table.see("|").hands).toBe("|");
    expect(winners(table.see(NATURAL))).toEqual(["banker", "player"]);
    expect(replayShoe(table.log).difference).toBeNull();
  });

  test("a card on the wrong hand stops the prompt until it is moved", () => {
    const table = alone().see(...OPENING, "2S 2H | AD 3C 7H");
    expect([table.view.mistake, table.lamps]).toMatchObject([
      { code: "wrong-hand", hand: "banker", card: "7H" },
      ["alert"],
    ]);
    expect(table.play("[ok]").view.mistake.code).toBe("wrong-hand");
    expect(table.see("2S 2H 7H | AD 3C").lamps).toEqual(["player_stand", "banker_draw"]);
  });

  test("third cards that went to each other's hands give no result, unless the dealer accepts them", () => {
    const table = alone().see(...OPENING, "2S 2H | AD 3C 4S", LONG[5]);
    expect([winners(table), table.view.mistake.code]).toEqual([[], "wrong-hand"]);
    expect(winners(table.play("[ok]"))).toEqual(["banker"]);
  });

  test("an unsure card is named with a tap, or called no card with UNDO", () => {
    const table = alone().see("2S |", "2S | ?");
    expect([table.view.mistake.code, table.hands]).toEqual(["unsure-card", "2S |"]);
    table.tap("AD");
    expect(table.see("2S ? | ?").play("[undo]").hands).toBe("2S | AD");
    expect(table.view.mistake).toBeNull();
  });

  test("it asks which card is the third, if it came with the second", () => {
    const table = alone().see("2S | AD", "2S 7H 2H | AD 3C");
    expect(table.view.mistake.code).toBe("third-unknown");
    table.tap("7H");
    expect(table.hands).toBe("2S 2H 7H | AD 3C");
  });

  test("a sweep in mid-coup is a doubt, and the dealer may finish by tapping", () => {
    const table = alone().see(...OPENING, "|");
    expect(table.view.mistake.code).toBe("card-gone");
    table.play("[ok]");
    for (const card of ["7H", "4S"]) table.tap(card);
    expect(winners(table.see(NATURAL))).toEqual(["banker", "player"]);
  });

  test("a card after the result is an extra card, and the result stands", () => {
    const table = alone().see(NATURAL, "9S KH 4D | 5D 2C");
    expect([winners(table), table.view.mistake.code, table.hands]).toEqual([
      ["player"],
      "extra-card",
      NATURAL,
    ]);
  });

  test.each([
    ["an arm has hidden it", (table) => table.see("|")],
    ["the light was out", (table) => void table.blind() ?? table],
    ["a restart", (table) => withCamera(table.restarted(), false)],
  ])("a coup is never logged twice, after %s", (_, interrupt) => {
    expect(winners(interrupt(alone().see(NATURAL)).see(NATURAL))).toEqual(["player"]);
  });

  test("a voided coup's cards are not dealt again, even after a restart", () => {
    const table = alone().see(NATURAL).play("void");
    expect([winners(table.see(NATURAL)), winners(withCamera(table.restarted(), false).see(NATURAL))]).toEqual(
      [[], []],
    );
  });

  test("UNDO of a card that still lies there asks which card it is", () => {
    const table = alone().see(NATURAL).play("[undo]");
    expect([winners(table), table.view.mistake.code]).toEqual([[], "unsure-card"]);
    table.tap("4C");
    expect(winners(table)).toEqual(["tie"]);
  });

  test("cards that were tapped while it was blind are not dealt again", () => {
    const table = alone().see("2S |");
    table.blind();
    expect(table.view.troubles).toEqual(["camera-blind"]);
    table.tap("AD");
    expect([table.see("2S 2H | AD").hands, table.view.mistake]).toEqual(["2S 2H | AD", null]);
  });

  test("cards that lie face down wait until they are turned", () => {
    const table = alone().see("## |", "## | ##", "## ## | ##", "## ## | ## ##");
    expect([table.hands, promptOf(table.view, PHRASES.en).call]).toEqual([
      "## ## | ## ##",
      "Turn the cards over.",
    ]);
    expect(winners(table.see("## ## | 5D 2C", NATURAL))).toEqual(["player"]);
  });

  test.each(["punto-banco", "banque"])("in %s, any number of backs fit the LCD", (game) => {
    const backs = "## ## ## ## ## ## ## ##";
    const table = alone({ game }).see(game === "banque" ? `${backs} | ${backs} | ${backs}` : `${backs} |`);
    expect(table.view.coup.hands[0].cards).toHaveLength(8);
    for (const row of table.pages("16x2").flat()) expect(row.length, row).toBeLessThanOrEqual(16);
    for (const row of table.pages("20x4").flat()) expect(row.length, row).toBeLessThanOrEqual(20);
  });

  test("the room can read the state of a table with any number of backs", () => {
    const { state, view } = alone().see("## ## ## ## ## |");
    const present = new PresentState({ run: "1", virtual: false, language: "en" });
    const sent = new Map(present.changes(state, view, null)).get("state");
    expect(TABLE_STATUS.safeParse(JSON.parse(sent)).error).toBeUndefined();
  });

  test("the burn is counted unseen", () => {
    const table = alone({ burn: 3, decks: 1 }).see("2S |");
    expect([table.hands, table.view.cardsLeft]).toEqual(["2S |", 48]);
  });

  test("a card that was dealt already is asked about until it is taken away", () => {
    const table = alone({ decks: 1 }).see(NATURAL, "|", "9S |");
    expect(table.view.mistake).toMatchObject({ code: "impossible-card", holdsPlace: true });
    expect([table.see("|", "2S |").hands, table.view.mistake]).toEqual(["2S |", null]);
  });

  test("in banque it waits for a free choice", () => {
    const table = alone({ game: "banque" }).see("2S 3S | 7D KD | 7C KC", "2S 3S 4H | 7D KD | 7C KC");
    expect([table.view.situation, table.hands]).toEqual(["choosing", "2S 3S | 7D KD | 7C KC"]);
    expect(table.play("draw").hands).toBe("2S 3S 4H | 7D KD | 7C KC");
  });
});

describe("the camera as a witness", () => {
  test("the reader gives the prompt, and the camera the count", () => {
    const table = beside().play(paced("9S 5D KH 2C"));
    expect([winners(table), table.view.isUnchecked, table.view.situation]).toEqual([[], true, "dealing"]);
    expect([winners(table.see(NATURAL)), table.all("check")]).toEqual([["player"], []]);
    expect(winners(table.play(paced("7S")).see("|").play(paced("7D QH JC")).see("7S QH | 7D JC"))).toEqual([
      "player",
      "tie",
    ]);
  });

  test("neither a sensor nor the right count lets a card on the wrong hand through", () => {
    const table = beside({}, SENSOR)
      .play(paced(sensed("9S 5D KH 2C")))
      .see("9S |", "9S 5D |", "9S 5D | KH 2C")
      .play("~witness count4 [ok]");
    expect([winners(table), table.view.mistake.code]).toEqual([[], "felt-differs"]);
    expect(winners(table.see(NATURAL))).toEqual(["player"]);
  });

  test("after a missed read, OK takes the cards as they lie", () => {
    const table = beside().play(paced("2S")).see("2S |", "2S | AD");
    expect(table.view.mistake).toMatchObject({ code: "felt-differs", card: "AD", canAccept: true });
    table.play(paced("[ok] 2H 3C 7H 4S")).see(LONG[5]);
    expect([winners(table), table.hands]).toEqual([["banker"], LONG[5]]);
  });

  test("its doubt closes a count that was opened in mid-coup, and the LCD does not show the PIN", () => {
    const table = beside().play(paced("2S")).see("2S |").play(paced("[ok]"));
    expect(table.view.situation).toBe("count");
    table.see("2S | AD");
    expect([table.view.overlay, table.view.mistake.code]).toEqual([null, "felt-differs"]);
    expect(table.pages().join()).not.toContain("PIN");
    expect(table.play(paced("[ok]")).hands).toBe("2S | AD");
  });

  test("a last card that was dropped is missed after a while, and the count then differs", () => {
    const table = beside().play(paced("9S 5D KH 2C")).see("9S KH | 5D");
    expect(table.view.mistake).toBeNull();
    expect(table.play("~felt").view.mistake).toMatchObject({ code: "card-gone", card: "2C" });
    expect([table.play("[ok] count3").view.mistake.code, winners(table)]).toEqual(["count-differs", []]);
  });

  test("the dealer counts while the camera cannot see", () => {
    const table = beside().play(paced("9S 5D KH 2C"));
    expect(table.blind()).toContainEqual({ type: "check" });
    expect(winners(table.play("count4"))).toEqual(["player"]);
  });

  test("hidden cards are checked when they are turned", () => {
    const table = beside({ game: "chemin-de-fer", faceDown: true })
      .play(paced("7S 6D QH JC stand stand"))
      .see("| ## ##");
    expect([table.view.situation, table.view.mistake, table.hands]).toEqual([
      "turning",
      null,
      "## ## | ## ##",
    ]);
    expect(winners(table.see("7S QH | 6D JC"))).toEqual(["player"]);
  });
});

describe("in a lesson", () => {
  const decisions = (table) => table.all("school").flatMap(({ learnt }) => learnt.decision ?? []);

  test.each([false, true])("a card on the wrong hand is graded, with a reader: %s", (hasReader) => {
    const table = withCamera(lessonTable("called"), hasReader);
    if (hasReader) table.play(paced("2S AD"));
    table.see("2S |", "2S AD |");
    expect(decisions(table)).toMatchObject([{ question: { ask: "place" }, given: "player", right: false }]);
    expect(promptOf(table.view, PHRASES.en).teaching.join(" ")).toContain("That card goes to Banker.");
    expect([table.see("2S | AD").hands, decisions(table).length]).toEqual(["2S | AD", 1]);
  });

  test("an exam counts as filmed until a card comes that the camera cannot see", () => {
    const table = alone();
    const exam = { coups: 2, minutes: 10, accuracy: 95, seconds: 4, seed: null };
    table.send({ type: "school", action: { do: "enrol", name: "One", key: "key1" } });
    table.send({ type: "school", action: { do: "lesson", trainee: 1, level: "called", exam } });
    const isFilmed = () => table.state.classroom.school.trainees[0].exams[0].isFilmed;
    table.see("2S |").blind();
    expect(isFilmed()).toBe(true);
    table.tap("AD");
    expect(isFilmed()).toBe(false);
  });

  test("one coup follows another", () => {
    const table = withCamera(lessonTable("guided"), false).see(...LONG, "|", "9S |", "9S | 5D", NATURAL);
    expect([table.view.lesson.coups, table.hands, decisions(table)]).toEqual([2, NATURAL, []]);
  });
});
