import { describe, expect, test } from "vitest";
import { isPublicEvent } from "../../../../host/core/table/events.ts";
import { timeoutsOf } from "../../../../host/core/table/timeouts.ts";
import { PHRASES } from "../../../../host/present/i18n/languages.ts";
import { linesOf } from "../../../../host/present/lines.ts";
import { soundOf } from "../../../../host/present/sound/sounds.ts";
import { lessonTable, loose, nightTable, SENSOR, sensed, Table } from "../../../rigs/table.js";
import { bookOf, uidOf } from "../../../rigs/tagged.js";

const sensorTable = (settings) => new Table(settings, { setup: SENSOR, book: bookOf(7, 1) });
const results = (table) =>
  table.state.dealing.shoe.results.map(({ hands }) =>
    Object.values(hands)
      .map(({ cards }) => cards.join(" "))
      .join(" | "),
  );
const faults = (table) => table.all("mistake").map(({ mistake }) => mistake.code);
const NATURAL = "9S KH | KD 5C";

describe("with no slip", () => {
  test("the table announces just what it does without a sensor", () => {
    const cards = "2S AD 2H 3C 7H 4S 9S KD";
    const told = (table) => table.events.filter(isPublicEvent);
    expect(told(sensorTable().play(sensed(cards)))).toEqual(told(new Table().play(cards)));
  });

  test("a table without a sensor ignores the word SENSED", () => {
    expect(new Table().play("SENSED SENSED 9S ~sensor KD").hands).toBe("9S | KD");
  });

  test("reads that come late, after the next card was sensed, keep their order", () => {
    const table = sensorTable().play("SENSED SENSED 9S KD SENSED SENSED KH 5C");
    expect([results(table), faults(table)]).toEqual([[NATURAL], []]);
  });
});

describe("an unread card", () => {
  test("alerts when its window ends, and holds its place", () => {
    const table = sensorTable().play(`${sensed("9S KD")} SENSED`);
    expect([table.hands, table.lamps]).toEqual(["9S | KD", []]);
    expect([...timeoutsOf(table.state, table.setup).values()]).toMatchObject([{ seconds: 0.5 }]);
    const events = table.send({ type: "timeout", timer: "sensor" });
    expect([table.hands, table.lamps, soundOf(events)]).toEqual(["9S ## | KD", ["alert"], "alert"]);
    expect(
      events.filter(isPublicEvent).flatMap((event) => linesOf(event, table.view, PHRASES.en)),
    ).toMatchObject([
      { type: "prompt", next: "banker", hands: { player: { cards: ["9S", null], total: null } } },
      { type: "fault", code: "unread-card", hand: "player", count: 1 },
    ]);
  });

  test("keeps later cards in their places, logs nothing, and catches up when it is passed by hand", () => {
    const table = sensorTable().play(sensed("9S KD ? 5C"));
    expect([table.hands, table.lamps, results(table)]).toEqual(["9S ## | KD 5C", ["alert"], []]);
    expect(table.pages()).toEqual([
      ["P 9♠ ##      ?", "B K♦ 5♣      5", "Unread: pass again", "UNDO:no card"],
    ]);
    expect([results(table.play("KH")), table.lamps]).toEqual([[NATURAL], ["player_stand", "banker_stand"]]);
  });

  test("is not taken for the next card, if that is sensed within the window", () => {
    const table = sensorTable().play(`${sensed("9S KD")} SENSED SENSED 5C ~sensor`);
    expect([table.hands, faults(table)]).toEqual(["9S ## | KD 5C", ["unread-card"]]);
  });

  test.each([
    ["2S AD 2H 3C ?", "2S 2H ## | AD 3C", []],
    ["2S AD 2H 3C 7H ?", "2S 2H 7H | AD 3C ##", ["player_stand"]],
    ["2S AD 2H ?", "2S 2H | AD ##", []],
  ])("after %s lights no lamp that depends on it", (cards, hands, lamps) => {
    const table = sensorTable().play(sensed(cards));
    expect([table.hands, table.lamps]).toEqual([hands, [...lamps, "alert"]]);
  });

  test("as the first of a coup clears the last result from the display", () => {
    const table = sensorTable().play(sensed("9S KD KH 5C ?"));
    expect([table.hands, table.view.result, table.view.coupNumber]).toEqual(["## |", null, 2]);
  });

  test("and another are filled oldest first, also from the page", () => {
    const table = sensorTable().play(sensed("? KD ? 5C"));
    expect(table.view.mistake).toEqual({ code: "unread-card", count: 2, hand: "player", waiting: 2 });
    table.send({ type: "entered", reading: { type: "card", card: "9S" } });
    expect([table.hands, results(table.play("KH"))]).toEqual(["9S ## | KD 5C", [NATURAL]]);
  });

  test("is filled at its own place by an insertion, and no other place is taken", () => {
    const table = sensorTable().play(sensed("? KD ? 5C"));
    expect(table.send({ type: "insert", card: "KH", at: 2 })).toMatchObject([{ refused: "place-is-empty" }]);
    table.send({ type: "insert", card: "KH", at: 3 });
    expect(results(table.play("9S"))).toEqual([NATURAL]);
  });

  test("is not filled by a second read of a card that lies on the table or waits", () => {
    const table = sensorTable().play(sensed("D019S D01KD ? D015C")).play("D01KD D015C");
    expect(table.hands).toBe("9S ## | KD 5C");
  });

  test("cannot be ended early with OK, and blocks a lesson and a change of rules", () => {
    const table = sensorTable().play(`${sensed("9S ?")} [ok]`);
    expect(faults(table)).toEqual(["unread-card"]);
    const between = sensorTable().play(sensed("?"));
    const stack = { type: "school", action: { do: "stack", plan: { coups: 1, seed: 1 } } };
    for (const input of [stack, { type: "set-decks", decks: 1 }])
      expect(between.send(input)).toMatchObject([{ refused: "mid-coup" }]);
  });

  test.each([
    ["after a pause begin the next coup", "~hold", "8D | 3D", "dealing"],
    ["with no pause are an overdraw", "", NATURAL, "overdraw"],
  ])("lets its coup end late, and cards that came %s", (_, pause, hands, situation) => {
    const table = sensorTable({ holdSeconds: 3 }).play(
      `${sensed("9S KD ? 5C")} ${pause} ${sensed("8D 3D")} KH`,
    );
    expect([results(table), table.hands, table.view.situation]).toEqual([[NATURAL], hands, situation]);
  });

  test("that was drawn during the hold is still an overdraw when it is passed later", () => {
    const table = sensorTable({ holdSeconds: 3 }).play(`${sensed("9S KD KH 5C ?")} ~hold`);
    expect([table.hands, table.play("8D").view.situation]).toEqual([NATURAL, "overdraw"]);
  });

  test("whose tag is dead gets a new one in mid-coup, and then its place", () => {
    const table = sensorTable().play(sensed("9S KD ? 5C"));
    table.send({ type: "enrol-these", wanted: [{ deck: 1, card: "KH" }] });
    expect(results(table.play("SENSED AABBCCDD AABBCCDD"))).toEqual([NATURAL]);
  });

  test("keeps its place through a restart", () => {
    const table = sensorTable().play(sensed("9S KD ? 5C")).restarted();
    expect([table.hands, faults(table), table.all("prompt")[0].coup.next]).toEqual([
      "9S ## | KD 5C",
      ["unread-card"],
      null,
    ]);
    expect(results(table.play("KH").restarted())).toEqual([NATURAL]);
  });
});

describe("an empty place that no card made", () => {
  test.each(["UNDO", "[undo]", "BURN"])("is removed by %s, and later cards move up", (undo) => {
    const table = sensorTable().play(`${sensed("9S ? KD KH")} ${undo}`);
    expect([table.hands, table.lamps]).toEqual(["9S KH | KD", []]);
    expect(table.all("notice")).toMatchObject([{ notice: { code: "place-removed" } }]);
  });

  test("is removed by UNDO before its window ends too", () => {
    expect(sensorTable().play("SENSED 9S SENSED UNDO ~sensor").hands).toBe("9S |");
  });

  test.each(["UNDO", "VOID", "REDO"])("between coups goes with %s, and the last result stands", (command) => {
    const table = sensorTable().play(`${sensed("9S KD KH 5C ?")} ${command}`);
    expect([results(table), table.hands, table.view.mistake]).toEqual([[NATURAL], NATURAL, null]);
  });

  test("closes the bets, until it is removed", () => {
    const table = nightTable({ setup: SENSOR }).play(sensed("?"));
    expect(table.bet(1, "banker", 10)).toBe("bets-closed");
    expect(table.play("UNDO").bet(1, "banker", 10)).toBeUndefined();
  });
});

describe("a read with no sensing", () => {
  test("is a stray, and joins no hand when the dealer deals on", () => {
    const table = sensorTable().play("SENSED 9S 2C");
    expect([table.hands, table.lamps, table.view.mistake]).toEqual([
      "9S |",
      ["alert"],
      loose("stray-card", ["2C"]),
    ]);
    table.play(sensed("KD KH 5C"));
    expect([results(table), table.view.setAside]).toEqual([[NATURAL], ["2C"]]);
  });

  test("is forgotten if it is a known discard", () => {
    const table = sensorTable().play(`${sensed("D019S KD KH 5C 8D")} D019S`);
    expect([table.view.mistake.code, table.play(sensed("3D")).view.setAside]).toEqual(["stray-card", []]);
  });

  test.each([
    ["[ok]", "9S KH | KD"],
    ["[undo] [ok]", "9S | KD"],
  ])("twice, and then %s, gives %s", (presses, hands) => {
    expect(sensorTable().play(`SENSED 9S KD KH ${presses}`).hands).toBe(hands);
  });

  test("is accepted by one OK, even if it is a discard", () => {
    const table = sensorTable().play(`${sensed("D019S KD KH 5C 8D")} D019S OK`);
    expect([table.hands, table.lamps, faults(table)]).toEqual(["8D | 9S", [], ["stray-card"]]);
  });

  test.each([
    ["announced", "D019S D01KD D01KH D015C"],
    ["announced", "D019H D012H D01QH D013H D019S D01KD D01KH D015C D019H NEW UNDO"],
    ["any-time", "D019S D01KD D01KH D015C"],
  ])("that may be a discard fills no gap until OK, with %s shuffles and after %s", (reshuffle, earlier) => {
    const table = sensorTable({ decks: 1, reshuffle }).play(
      sensed(earlier).replace(/SENSED (NEW|UNDO)/g, "$1"),
    );
    table.play(`${sensed("D017C ? D012C")} D01KD`);
    expect([table.hands, table.view.mistake.code]).toEqual(["7C 2C | ##", "stray-card"]);
    expect([table.play("[ok]").hands, table.lamps]).toEqual(["7C 2C | KD", []]);
  });

  test("that OK accepts does not take the place of a later card", () => {
    expect(sensorTable().play(`9S ${sensed("?")} [ok]`).hands).toBe("9S | ##");
  });

  test("counts after UNDO or REDO took that card back, once, and also after a restart", () => {
    expect(
      sensorTable()
        .play(`${sensed("9S KD")} UNDO`)
        .restarted()
        .play("KD KD").view,
    ).toMatchObject({
      mistake: { code: "stray-card" },
      cardsLeft: 414,
    });
    expect(results(sensorTable().play(`${sensed("KD 9S ? 5C")} REDO 9S KD KH 5C`))).toEqual([NATURAL]);
  });

  test("does not count once the dealer has drawn another card in its stead", () => {
    expect(sensorTable().play(`${sensed("9S 2C")} UNDO ${sensed("KD")} 2C`).view.mistake.code).toBe(
      "stray-card",
    );
  });

  test("counts if it was tapped on the page", () => {
    const table = sensorTable();
    table.send({ type: "entered", reading: { type: "card", card: "9S" } });
    expect([table.hands, table.lamps]).toEqual(["9S |", []]);
  });
});

describe("an impossible card that was sensed", () => {
  const reshuffled = () =>
    sensorTable({ decks: 1 }).play(sensed("D019S D01KD D01KH D015C D012C D019S D016D D017S"));

  test("is not set aside by dealing on, and NEW keeps every card in its place", () => {
    const table = reshuffled();
    expect([table.view.mistake.code, table.hands, results(table)]).toEqual([
      "impossible-card",
      "2C 6D | ## 7S",
      [NATURAL],
    ]);
    expect([table.play("NEW").view.shoe, results(table)]).toEqual([2, ["2C 6D | 9S 7S"]]);
  });

  test("leaves its place empty if it is ignored", () => {
    const table = reshuffled().play("UNDO");
    expect([table.hands, table.view.mistake.code]).toEqual(["2C 6D | ## 7S", "unread-card"]);
  });

  test("does not let a lamp ask for the card that has been drawn", () => {
    expect(sensorTable({ decks: 1 }).play(sensed("2S AD 2H 3C 2S 4S")).lamps).toEqual(["alert"]);
  });
});

describe("the burn and the cut card", () => {
  test("an unread burned card is passed again", () => {
    const table = sensorTable({ burn: "first-card" }).play(sensed("2C ? 4H 9S KD"));
    expect([table.hands, table.view.mistake.code, table.play("3H").hands]).toEqual([
      "|",
      "unread-card",
      "9S | KD",
    ]);
  });

  test.each([2, "first-card"])("with a burn of %s, STAND counts the unread cards as burned", (burn) => {
    expect(sensorTable({ burn }).play(`${sensed("? ? 9S")} [stand]`).hands).toBe("9S |");
  });

  test("STAND counts the rest of the burn too, though those cards were read", () => {
    expect(sensorTable({ burn: "first-card" }).play(`${sensed("2C ? 4H 9S")} [stand]`).hands).toBe("9S |");
  });

  test.each(["SENSED CUT ~sensor", "SENSED ~sensor CUT", "SENSED ~sensor [long-new] [ok]"])(
    "%s is the cut card",
    (cut) => {
      const table = sensorTable().play(`${sensed("9S")} ${cut} ${sensed("KD")}`);
      expect([table.hands, table.view.ending, table.lamps]).toEqual(["9S | KD", "one-more", []]);
    },
  );

  test("the cut card waits behind an unread card, and does not take its place", () => {
    const table = sensorTable().play(sensed("9S KD ? CUT 5C"));
    expect([table.hands, results(table.play("KH")), table.view.ending]).toEqual([
      "9S ## | KD 5C",
      [NATURAL],
      "last",
    ]);
  });
});

describe("the sensor's edges", () => {
  const pulses = (table, ...lengths) => {
    for (const [index, ms] of lengths.entries()) table.send({ type: "sensor", covered: index % 2 === 0, ms });
    return table;
  };

  test.each([
    [[5000, 20, 4, 10], 1],
    [[5000, 20, 119, 10], 1],
    [[5000, 20, 120, 10], 2],
    [[5000, 600, 299, 900], 1],
    [[5000, 600, 300, 900], 2],
    [[5000, 3000, 400, 900], 2],
  ])("gaps and covers of %j ms are %i cards", (lengths, cards) => {
    expect(pulses(sensorTable(), ...lengths).state.dealing.shoe.layout.deal).toHaveLength(cards);
  });

  test("a pip after the read opens no place", () => {
    const table = pulses(sensorTable(), 5000).play("9S");
    table.send({ type: "sensor", covered: false, ms: 200 });
    expect(pulses(table, 30, 200).state.dealing.shoe.layout.deal).toMatchObject([{ card: "9S" }]);
  });

  test("the window waits for a slow draw to leave the sensor", () => {
    const table = pulses(sensorTable(), 5000);
    const waits = () => [...timeoutsOf(table.state, table.setup).values()].map(({ seconds }) => seconds);
    expect(waits()).toEqual([10]);
    table.send({ type: "sensor", covered: false, ms: 3000 });
    expect(waits()).toEqual([0.5]);
  });

  test("a stuck sensor is named until it clears", () => {
    const table = pulses(sensorTable(), 5000).play("~stuck");
    expect([table.view.notice.code, table.view.troubles]).toEqual(["sensor-stuck", ["sensor-stuck"]]);
    table.send({ type: "sensor", covered: false, ms: 20_000 });
    expect(table.view.troubles).toEqual([]);
  });

  test("a dead sensor is named after three cards, and switched off from the menu with nothing lost", () => {
    const table = sensorTable().play("9S KD");
    expect(table.view.troubles).toEqual([]);
    expect([table.play("KH").view.notice.code, table.view.troubles]).toEqual([
      "sensor-dead",
      ["sensor-dead"],
    ]);
    expect(table.play("[long-new] [stand]").pages()[0][1]).toBe("> Sensor off");
    expect([table.play("[ok]").hands, table.view.troubles]).toEqual(["9S KH | KD", []]);
    expect(results(table.play("SENSED ~sensor 5C"))).toEqual([NATURAL]);
  });

  test("switching a stuck sensor off removes its place, and it can be switched on again", () => {
    const table = pulses(sensorTable(), 5000).play("~stuck [long-new] [stand] [ok] 9S");
    expect([table.hands, table.lamps]).toEqual(["9S |", []]);
    expect(table.play("[long-new] [stand] [ok]").view.troubles).toEqual(["sensor-stuck"]);
  });

  test("while the sensor is offline, the table says so and deals without it", () => {
    const table = pulses(sensorTable(), 5000).play("9S");
    table.send({ type: "device", device: "sensor", online: false });
    expect([table.play("KD ~stuck").hands, table.view.troubles]).toEqual(["9S | KD", ["sensor-offline"]]);
  });

  test("a sensor that flickers opens only so many places", () => {
    expect(sensorTable().play("SENSED ~sensor ".repeat(100)).view.mistake.count).toBe(24);
  });
});

describe("two cards together", () => {
  const collide = (table, ...faces) => {
    table.send({ type: "collision", uids: faces.map((face) => uidOf(`D01${face}`)) });
    return table;
  };
  const plain = () => new Table({}, { book: bookOf(7, 1) });

  test.each([
    ["neither", "D019S D01KD"],
    ["the first", "D019S D01KD D015C"],
    ["both", "D019S D01KD D015C D01KH"],
  ])("are not dealt, when %s had been read alone", (_, cards) => {
    const table = collide(plain().play(cards), "5C", "KH");
    expect([table.hands, table.view.mistake.code, results(table)]).toEqual([
      "9S ## | KD ##",
      "collision",
      [],
    ]);
    expect(results(table.play("D01KH D015C"))).toEqual([NATURAL]);
  });

  test("take nothing back when they are swept past the reader later", () => {
    const table = plain().play("D019S D01KD D01KH D015C");
    table.clock += 1000;
    expect(results(collide(table, "KH", "5C"))).toEqual([NATURAL]);
  });

  test.each([
    "SENSED",
    "SENSED D01KH",
    "SENSED SENSED D01KH",
    "SENSED D01KH D01KD",
    "SENSED D01KH SENSED D01KD",
  ])("after %s hold two places, so that the next card keeps its own", (before) => {
    const table = collide(sensorTable().play(`SENSED D019S ${before}`), "KH", "KD").play(sensed("D015C"));
    expect([table.hands, table.view.mistake.code]).toEqual(["9S ## | ## 5C", "collision"]);
    expect(results(table.play("D01KD D01KH"))).toEqual([NATURAL]);
  });

  test("hold their places behind an unread card", () => {
    const table = collide(sensorTable().play(sensed("? D01KH")), "KH", "KD");
    expect(results(table.play(`${sensed("D015C")} D019S D01KD D01KH`))).toEqual([NATURAL]);
  });

  test.each(["SENSED D015C", "SENSED ~sensor SENSED D015C"])(
    "leave the last result alone when a reshuffle brings its last card again, as in %s",
    (cards) => {
      const table = sensorTable().play(`${sensed("D019S D01KD D01KH D015C")} +2000`);
      table.clock += 5000;
      expect(results(collide(table.play(cards), "5C", "2H"))).toEqual([NATURAL]);
    },
  );

  test("hold no place if they never left the shoe", () => {
    expect(collide(sensorTable().play("D01KH"), "KH", "KD").view).toMatchObject({
      mistake: null,
      notice: { code: "collision" },
    });
  });
});

describe("the other games", () => {
  test("in banque an unread card keeps its place among three hands", () => {
    const table = sensorTable({ game: "banque" }).play(sensed("2S ? 4S 3H"));
    expect([table.hands, table.view.mistake.hand]).toEqual(["2S 3H | ## | 4S", "left"]);
  });

  test("in chemin de fer a card that is drawn before the choice waits for it", () => {
    const table = sensorTable({ game: "chemin-de-fer" }).play(sensed("2S AD 3H 3C ?"));
    expect([table.hands, table.lamps]).toEqual(["2S 3H | AD 3C", ["player_draw", "player_stand", "alert"]]);
    expect(table.play("[draw] 4S").hands).toBe("2S 3H 4S | AD 3C");
  });

  test.each(["punto-banco", "chemin-de-fer", "banque"])(
    "%s gives nothing away about a face-down card",
    (game) => {
      const seen = (cards) => {
        const table = sensorTable({ game, faceDown: true });
        const [first, waiting, stray, unread] = cards.split(" ");
        const words = `${sensed(`${first} ? ${waiting}`)} ${unread} ${stray}`.split(" ");
        return JSON.stringify([
          words.map((word) => table.play(word).view),
          table.events.filter(isPublicEvent),
        ]);
      };
      expect(seen("2S AD 2H 3C")).toBe(seen("KS 7D QH 5C"));
    },
  );
});

describe("in a lesson", () => {
  const decisions = (table) => table.all("school").flatMap(({ learnt }) => learnt.decision ?? []);

  test.each(["called", "silent"])(
    "at the %s level an unread card is not the trainee's mistake, or their time",
    (level) => {
      const table = lessonTable(level, { setup: SENSOR }).play(sensed("9S KD ? 5C"));
      expect([table.lamps, table.pages()[0][0]]).toEqual([["alert"], "Unread: pass again"]);
      table.play("[draw] [stand]").clock += 30_000;
      table.play("KH").clock += 1000;
      table.play(level === "called" ? "[stand] [draw]" : "[draw]");
      expect(decisions(table).map(({ right, ms }) => right && ms <= 1000)).toEqual([true, true]);
    },
  );

  test("OK accepts a stray card, and is no call", () => {
    const table = lessonTable("called", { setup: SENSOR }).play(`${sensed("9S KD KH")} 5C [ok]`);
    expect([table.hands, decisions(table)]).toEqual([NATURAL, []]);
  });

  test("the places end with the lesson, and the shoe never had them", () => {
    const table = lessonTable("guided", { setup: SENSOR }).play(sensed("2S AD 2H 3C ?"));
    expect(table.lamps).toEqual(["alert"]);
    table.send({ type: "end-lesson" });
    expect([table.hands, table.view.mistake, table.all("move")]).toEqual(["|", null, []]);
  });
});
