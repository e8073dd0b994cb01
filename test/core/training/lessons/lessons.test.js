import fc from "fast-check";
import { expect, test } from "vitest";
import { timeoutsOf } from "../../../../host/core/table/timeouts.ts";
import { caseOf } from "../../../../host/core/training/drills/questions.ts";
import { USUAL_PLAN, verdictOf } from "../../../../host/core/training/school/school.ts";
import { DECK } from "../../../../host/index.ts";
import { PHRASES } from "../../../../host/present/i18n/languages.ts";
import { linesOf } from "../../../../host/present/lines.ts";
import { soundOf } from "../../../../host/present/sound/sounds.ts";
import { statusOf } from "../../../../host/present/table-status.ts";
import { classPart, deskPart, traineeParts } from "../../../../host/ui/web/school-views.ts";
import { dealerPart, tablePart } from "../../../../host/ui/web/views.ts";
import { coupFrom, total } from "../../../rigs/croupier.js";
import {
  inputOf,
  LONG,
  lessonTable,
  NATURAL,
  nightTable,
  paced,
  READER,
  Table,
} from "../../../rigs/table.js";

const graded = (table) =>
  table
    .all("school")
    .flatMap(({ learnt: { decision } }) =>
      decision ? [`${caseOf(decision.question)} ${decision.right}`] : [],
    );
const wrong = (table) => graded(table).filter((each) => each.endsWith("false"));
const recordSent = (state) => JSON.parse(new Map(traineeParts(state, "key1", 0)).get("record"));
const EXAM = { ...USUAL_PLAN, coups: 2 };

test("guided: the lamps prompt, and the LCD has the rule's row", () => {
  const table = lessonTable("guided").play("2S AD 2H 3C 7H");
  expect([table.lamps, table.pages()]).toEqual([
    ["player_stand", "banker_draw"],
    [["P 2♠ 2♥ 7♥   1 STAND", "B>A♦ 3♣      4 DRAW", "B4 0123456[7]89-", "   SSDDDDD[D]SSD"]],
  ]);
  expect([table.play("4S").pages()[0][2], graded(table)]).toEqual(["BANKER WINS", []]);
});

test("called: each step is labelled, graded and timed, and a card drawn early waits", () => {
  const table = lessonTable("called").play("2S AD 2H 3C");
  expect([table.lamps, table.pages("16x2")]).toEqual([[], [["Natural?", "STAND:y DRAW:no"]]]);
  table.clock = 1500;
  table.play("[draw] 7H [draw] [stand]");
  expect(table.pages()[0]).toEqual([
    "Banker draws",
    "Card, not total",
    "B4 0123456[7]89-",
    "   SSDDDDD[D]SSD",
  ]);
  table.play("4S [new] [stand]");
  expect(graded(table)).toEqual([
    "natural/no true",
    "player/4 true",
    "banker/4v7 false",
    "winner/banker true",
  ]);
  expect(table.state.classroom.school.trainees[0].progress.total).toEqual({
    asked: 4,
    right: 3,
    hints: 1,
    ms: 1500,
  });
});

test.each([
  [`${LONG} [stand]`, []],
  [`${LONG} [draw]`, ["winner/banker false"]],
  [`${NATURAL} 4C [draw]`, ["natural/yes false"]],
  ["TS AS 2H 2D 8C 5C [stand]", ["banker/3v8 false"]],
  ["2S AD 2H 3C 7H [stand] [stand] 4S [stand]", ["banker/4v7 false"]],
  ["2S AD 2H 3C [ok] 7H 4S [stand]", ["player/4 false"]],
])("silent: %s has the mistakes %j", (script, mistakes) => {
  const table = lessonTable("silent");
  const sounds = script.split(" ").map((word) => soundOf(table.send(inputOf(word)), table.view));
  expect([wrong(table), sounds.includes("alert"), table.view.lesson.coups]).toEqual([
    mistakes,
    mistakes.length > 0,
    1,
  ]);
});

test.each([
  ["2S KD 9H [ok]", true],
  ["2S KD [ok]", false],
  ["2S KD 9H 4C", false],
])("the burn %s is right: %s", (script, right) => {
  expect(graded(lessonTable("silent", { burn: "first-card" }).play(script))).toEqual([`burn/count ${right}`]);
});

test.each([
  [1, "Burn 1 more.", "BURN 1 more"],
  [3, "Burn 3 more.", "BURN 3 more"],
  ["first-card", "Turn one card, then burn as many as its value.", "BURN: turn one"],
])("guided: a house whose burn is %s is told: %s", (burn, call, row) => {
  const table = lessonTable("guided", { burn });
  expect([tablePart(table.state, table.view, PHRASES.en).call, table.pages("16x2")[0][0]]).toEqual([
    call,
    row,
  ]);
});

test.each([
  ["called", null],
  ["silent", null],
  ["called", EXAM],
  ["silent", EXAM],
])(
  "%s, exam %j: before a call, coups with other answers differ on every display in nothing but their cards",
  (level, exam) => {
    const shown = (script) => {
      const table = lessonTable(level, { exam });
      const events = script.map((word) => table.send(inputOf(word))).at(-1);
      const { state, view } = table;
      const parts = [
        tablePart(state, view, PHRASES.en),
        dealerPart(state, view, PHRASES.en),
        deskPart(state, "key1")?.desk,
      ];
      const all = [
        view,
        parts,
        table.pages("16x2"),
        soundOf(events, view),
        events.flatMap((event) => linesOf(event, view, PHRASES.en)),
      ];
      return JSON.stringify(all).replace(/"[2-9ATJQK][SHDC]"|.[♠♥♦♣]/g, "card");
    };
    /** The script up to each call, by what is asked and how many cards each hand has. */
    const moments = (cards) => {
      const { player, banker } = coupFrom(cards).hands;
      const dealt = cards.slice(0, player.cards.length + banker.cards.length);
      if (level === "silent") return dealt.map((_, index) => [index, dealt.slice(0, index + 1)]);
      const natural = total(player.cards.slice(0, 2)) > 7 || total(banker.cards.slice(0, 2)) > 7;
      const script = cards.slice(0, 4);
      const found = [["natural", [...script]]];
      script.push(natural ? "[stand]" : "[draw]");
      for (const [name, hand] of natural
        ? []
        : [
            ["player", player],
            ["banker", banker],
          ]) {
        found.push([`${name} ${name === "banker" && player.cards.length}`, [...script]]);
        script.push(...(hand.cards[2] ? ["[draw]", hand.cards[2]] : ["[stand]"]));
      }
      return [...found, [`winner ${player.cards.length} ${banker.cards.length}`, script]];
    };
    // A ten is wider than other cards.
    const coup = fc.array(fc.constantFrom(...DECK.filter((card) => card[0] !== "T")), {
      minLength: 6,
      maxLength: 6,
    });
    const first = new Map();
    fc.assert(
      fc.property(coup, (cards) => {
        for (const [moment, script] of moments(cards)) {
          if (!first.has(moment)) first.set(moment, shown(script));
          expect(shown(script)).toBe(first.get(moment));
        }
      }),
      { seed: 9, numRuns: 100 },
    );
    expect(first.size).toBeGreaterThanOrEqual(6);
  },
);

test("an exam gives no hint and marks nothing until its end; one that is ended early is unfinished", () => {
  const table = lessonTable("called", { exam: EXAM }).play(`${NATURAL} [new] [draw]`);
  expect([table.view.lesson, table.lamps, recordSent(table.state)]).toMatchObject([
    { hint: null, mistake: null },
    [],
    null,
  ]);
  const exam = (script) =>
    lessonTable("silent", { exam: EXAM })
      .play(script)
      .state.classroom.school.trainees[0].exams.map(verdictOf)[0];
  const scripts = [
    `${LONG} [stand] ${NATURAL} [draw]`,
    `${LONG} [ok] ${NATURAL} [draw]`,
    `${LONG} [stand] ~exam`,
    `${LONG} [stand] [long-new] [ok]`,
  ];
  expect(scripts.map(exam)).toEqual(["passed", "failed", "failed", "unfinished"]);
});

test("a lesson begins from the panel alone, and leaves the shoe and the night as they were", () => {
  const table = nightTable().play(NATURAL);
  table.bet(1, "banker", 10);
  const { dealing, night } = table.state;
  table.play(`[long-new] [stand] [stand] [ok] [ok] [new] [new] [ok] ${LONG} [stand] [long-new]`);
  expect([table.state.dealing, table.state.night, table.pages()[0].slice(2)]).toEqual([
    dealing,
    night,
    ["Lesson over", "4 of 4 right"],
  ]);
  expect(table.state.classroom.school.trainees).toMatchObject([{ name: "#1" }]);
  expect(new Table().play("AS [long-new] [stand] [stand] [ok] [ok] [ok]").view.notice.code).toBe("no-lesson");
});

test("stacking names each card, and refuses another", () => {
  const table = new Table();
  table.send({ type: "school", action: { do: "stack", plan: { ...EXAM, seed: 1 } } });
  const [first, second, ...rest] = table.state.activity.lesson.pack;
  expect(table.play(`${first} ${rest[0]}`).view).toMatchObject({
    notice: { code: "not-that-card" },
    lesson: { stack: { next: second } },
  });
  expect(table.play([second, ...rest].join(" ")).view).toMatchObject({
    notice: { code: "stacked" },
    activity: "dealing",
  });
});

test("in an exam, calls that are made again after UNDO or REDO count once", () => {
  const table = lessonTable("called", { exam: EXAM });
  table.play("2S AD 2H 3C [draw] [stand] [undo] 3C [draw] [draw] [long-undo]");
  table.play("2S AD 2H 3C [draw] [draw] 7H [draw] 4S [stand]");
  expect(graded(table)).toEqual([
    "natural/no true",
    "player/4 false",
    "banker/4v7 true",
    "winner/banker true",
  ]);
  expect(graded(table.play(`${NATURAL} [stand] [draw]`))).toHaveLength(6);
});

test.each([
  ["2S AD 2H 3C", "7H 4S [stand]", [600, 600, 1200, 1200]],
  ["KS JS 6H 5H", "9C [draw]", [400, 400, 400, 1200]],
  ["KS JS 6H 7H", "[stand]", [300, 300, 300, 300]],
  ["TS AS 2H 2D", "8C [stand]", [600, 600, 600, 600]],
])("silent: after %s, each pause of %s is counted once", (four, rest, times) => {
  const table = lessonTable("silent").play(four);
  for (const word of rest.split(" ")) {
    table.clock += 1200;
    table.play(word);
  }
  expect(table.all("school").flatMap(({ learnt }) => learnt.decision?.ms ?? [])).toEqual(times);
});

test("nothing that the instructor begins ends an exam, at the table or at a desk", () => {
  const ask = (table, action) => table.send({ type: "school", action })[0].refused;
  const lesson = { do: "lesson", trainee: 1, level: "guided", exam: null };
  const table = lessonTable("called", { exam: EXAM });
  expect([ask(table, lesson), ask(table, { do: "stack", plan: EXAM })]).toEqual(["in-exam", "in-exam"]);
  ask(table.play("[long-new] [ok]"), { do: "exam", trainee: 1 });
  expect(ask(table, lesson)).toBe("in-exam");
});

test("an exam at a desk counts down from its start, and fails when its time is up", () => {
  const sitting = () => {
    const table = lessonTable("guided").play("[long-new]");
    table.send({ type: "school", action: { do: "exam", trainee: 1 } });
    return table;
  };
  const [waited, stopped] = [sitting(), sitting()];
  expect(deskPart(waited.state, "key1", 90_000).desk.secondsLeft).toBe(510);
  const [{ seconds, input }] = timeoutsOf(waited.state, waited.setup).values();
  expect(seconds).toBe(600);
  waited.send(input);
  stopped.clock = 7_200_000;
  stopped.send({ type: "school", action: { do: "stop", trainee: 1 } });
  for (const { state } of [waited, stopped]) {
    expect(deskPart(state, "key1").desk).toBeNull();
    expect(recordSent(state).exams).toMatchObject([{ ending: "out-of-time", ms: 600_000 }]);
  }
});

test("an exam's minutes leave out the count, for which its clock waits", () => {
  const table = lessonTable("silent", { exam: { ...EXAM, minutes: 1 }, check: "count", setup: READER });
  table.play(`${paced(NATURAL)} [draw] +40000 COUNT4 ${paced(LONG)} [stand] +40000 COUNT6`);
  expect(table.state.classroom.school.trainees[0].exams).toMatchObject([{ ending: "complete", ms: 7000 }]);
});

test("a typed ? is a hint, and a call can be typed", () => {
  const table = lessonTable("called").play(NATURAL);
  table.send({ type: "unknown", code: "?" });
  expect(table.view).toMatchObject({ notice: null, lesson: { hint: { ask: "natural" } } });
  for (const code of ["yes", "perhaps", "Banker"]) table.send({ type: "unknown", code });
  expect(graded(table)).toEqual(["natural/yes true", "winner/player false"]);
});

test("an exam at a virtual table brings its own cards, and is reported as virtual", () => {
  const table = lessonTable("guided").play("[long-new]");
  table.setup.virtualShoe = true;
  table.send({ type: "school", action: { do: "lesson", trainee: 1, level: "silent", exam: EXAM } });
  for (let call = 0; call < 8 && table.state.activity.type === "lesson"; call++) table.play("[draw]");
  expect(graded(table).filter((each) => each.startsWith("winner"))).toHaveLength(EXAM.coups);
  expect(table.state.classroom.school.trainees[0].exams).toMatchObject([
    { cards: "virtual", ending: "complete" },
  ]);
});

test("silent: each call's hint is counted, and shows only until the next card", () => {
  const table = lessonTable("silent").play("2S AD 2H 3C [new] [new] 7H");
  expect(table.view.lesson.hint).toBeNull();
  table.play("[new] 4S [new] [stand]");
  expect(table.state.classroom.school.trainees[0].progress.total.hints).toBe(3);
});

test("silent: a third card is shown on every display, and in neither hand", () => {
  const table = lessonTable("silent").play("6S 2H KS 3H 4D");
  expect(table.pages()[0]).toEqual(["P 6♠ K♠", "B 2♥ 3♥", "+4♦ OK:tie", "DRAW:P STAND:B"]);
  expect(table.pages("16x2")[0][0]).toBe("+4♦ OK:tie");
  expect(tablePart(table.state, table.view, PHRASES.en).call).toBe(
    "Drawn: 4♦. Deal the coup, and call the winner.",
  );
});

test("the cards that are being stacked are named to the instructor, and not on the scoreboard", () => {
  const table = new Table();
  table.send({ type: "school", action: { do: "stack", plan: { ...EXAM, seed: 1 } } });
  expect(tablePart(table.state, table.view, PHRASES.en).call).toBe("The instructor is stacking the deck.");
  expect(statusOf(table.view, PHRASES.en).call).toBe("The instructor is stacking the deck.");
  expect(classPart(table.state).atTable.stack.next).toBe(table.state.activity.lesson.pack[0]);
});

test.each([
  ["[long-new] [long-new]", "lesson", true],
  ["[long-new] [undo]", "lesson", false],
  ["[long-new] AS", "lesson", false],
  ["[long-new] [ok]", "dealing", undefined],
  ["[long-new] OK", "dealing", undefined],
])("an exam asks before it ends: %s", (script, activity, asksToEnd) => {
  const table = lessonTable("called", { exam: EXAM }).play(script);
  expect([table.view.activity, table.view.lesson?.asksToEnd]).toEqual([activity, asksToEnd]);
  if (asksToEnd) expect(table.pages("16x2")).toEqual([["End the exam?", "OK:yes UNDO:no"]]);
});

test("a call from a page is graded as its button is, and once if it is sent twice", () => {
  const table = lessonTable("called").play("2S AD 2H 3C");
  for (const [turn, text] of [
    [0, "no"],
    [0, "no"],
    [1, "tie"],
    [1, "stand"],
  ])
    table.send({ type: "school", action: { do: "answer", trainee: 1, turn, text } });
  expect(graded(table)).toEqual(["natural/no true", "player/4 false"]);
});
