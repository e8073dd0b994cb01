import { expect, test } from "vitest";
import { ASK_RULES, DRILL_RULES } from "../../../../host/core/training/drills/all.ts";
import {
  answerOf,
  caseOf,
  gradeAnswer,
  readAnswer,
} from "../../../../host/core/training/drills/questions.ts";
import { caseRound } from "../../../../host/core/training/drills/rounds.ts";
import { examCoups } from "../../../../host/core/training/lessons/exam-coups.ts";
import { seeded } from "../../../../host/core/training/random.ts";
import { applyClassAction } from "../../../../host/core/training/school/actions.ts";
import { classroomOf } from "../../../../host/core/training/school/classroom.ts";
import { deskView } from "../../../../host/core/training/school/desk-view.ts";
import { DAY_MS } from "../../../../host/core/training/school/progress.ts";
import { checkCoup } from "../../../../host/index.ts";
import { LANGUAGES } from "../../../../host/present/i18n/languages.ts";
import { mistakeLines, sayAnswer, trapOf } from "../../../../host/present/school/teaching.ts";
import { translateAnswer } from "../../../../host/present/school/typed-answers.ts";
import { coupFrom, coupsFrom, total } from "../../../rigs/croupier.js";
import { houseWith } from "../../../rigs/trainee.js";

const HOUSE = houseWith();
const readTyped = (question, text) => readAnswer(question, translateAnswer(question, text));

/** By the second implementation of the rules. */
function bankerAnswer({ player, banker }) {
  const { hands } = coupFrom([player[0], banker[0], player[1], banker[1], ...player.slice(2), "KS", "KS"]);
  expect(hands.player.cards).toEqual(player);
  return hands.banker.cards.length === 3 ? "draw" : "stand";
}

/** Takes a drill, and gives the cases asked. `reply` gives each answer and the milliseconds that it takes. */
function drill(
  seed,
  questions,
  reply,
  {
    room = applyClassAction(classroomOf(), { do: "enrol", name: "One", key: null }, 0).classroom,
    now = 0,
  } = {},
) {
  const act = (action) => {
    room = applyClassAction(
      room,
      { trainee: 1, ...action },
      { steady: now, date: now },
      { terms: HOUSE },
    ).classroom;
    return deskView(room, 1);
  };
  const asked = [];
  for (let desk = act({ do: "drill", drill: "third-card", questions, seed }); desk.question; ) {
    const [text, ms = 1000] = reply(desk.question, bankerAnswer(desk.question));
    asked.push(caseOf(desk.question));
    now += ms;
    desk = act({ do: "answer", turn: desk.turn, text });
  }
  return { asked, room, now };
}

const other = (answer) => (answer === "draw" ? "stand" : "draw");
const SEEDS = [1, 2, 3, 4, 5];

function questionFor(name, house, random) {
  const drill = Object.values(DRILL_RULES).find((each) => each.cases?.(house).includes(name));
  return caseRound(drill, name, house, random).at(-1);
}

test("each of the 88 cases of Banker's tableau is asked with a legal coup, and graded rightly", () => {
  expect(new Set(DRILL_RULES["third-card"].cases(HOUSE)).size).toBe(88);
  for (const name of DRILL_RULES["third-card"].cases(HOUSE)) {
    const question = questionFor(name, HOUSE, seeded(1));
    const right = bankerAnswer(question);
    const third = question.player[2];
    expect(`banker/${total(question.banker)}v${third ? total([third]) : "stand"}`).toBe(name);
    expect([right, other(right)].map((given) => gradeAnswer(question, given, 0, false).right)).toEqual([
      true,
      false,
    ]);
  }
});

test("every case of the other drills can be built, from cards that one deck holds", () => {
  for (const name of ["totals", "winner", "spot-error", "commission", "payouts"].flatMap((each) =>
    DRILL_RULES[each].cases(HOUSE),
  )) {
    const question = questionFor(name, HOUSE, seeded(2));
    const cards = [...question.player, ...question.banker];
    expect([caseOf(question), new Set(cards).size]).toEqual([name, cards.length]);
    expect(checkCoup(question.player, question.banker).error === null, name).toBe(!/draw$/.test(name));
  }
});

test.each([
  [{ ask: "commission", stake: 95_000 }, ["47.5", "47,50", " 47.50 "]],
  [
    {
      ask: "payout",
      on: "banker",
      payout: "super-6",
      stake: 3500,
      player: ["KS", "5S", "KH"],
      banker: ["KD", "6D"],
    },
    ["17,5"],
  ],
  [
    {
      ask: "payout",
      on: "banker",
      payout: "ez",
      stake: 3500,
      player: ["KS", "6S"],
      banker: ["KD", "2D", "5D"],
    },
    ["0", "Push"],
  ],
  [{ ask: "banker", player: ["KS", "2S", "8S"], banker: ["KD", "3D"] }, ["STAND", "s", "Stå"]],
  [{ ask: "error", player: ["KS", "2S", "8S"], banker: ["KD", "3D", "AD"] }, ["4", "banker overdraw"]],
  [{ ask: "winner", player: ["KS", "7S"], banker: ["9D", "8D"] }, ["Tie", "uavgjort"]],
])("%j is answered by %j", (asked, texts) => {
  const question = { player: [], banker: [], ...asked };
  for (const text of texts) expect(readTyped(question, text), text).toBe(answerOf(question));
  expect(readTyped(question, "maybe")).toBeUndefined();
});

test("a mistake shows the row with its case marked, the call, and the trap", () => {
  const wrong = (ask, player, banker, given) =>
    gradeAnswer({ ask, player: player.split(" "), banker: banker.split(" ") }, given, 0, false);
  expect(mistakeLines(wrong("banker", "KS 2S 8S", "KD 3D", "draw"), "en")).toEqual([
    "Wrong: you said Draw. Banker stands on 3.",
    expect.stringContaining("third card"),
    "B3 0 1 2 3 4 5 6 7 [8] 9 -",
    "   D D D D D D D D [S] D D",
    expect.stringContaining("The trap: Banker stands on 3 only"),
  ]);
  const others = [
    wrong("banker", "KS 2S 7S", "KD 6D", "stand"),
    wrong("banker", "KS 5S AS", "KD 5D", "draw"),
    wrong("natural", "KS 2S", "KD 8D", "no"),
    wrong("banker", "KS KH AS", "KD 7D", "draw"),
  ];
  expect(others.map(trapOf)).toEqual(["6", "total", "natural", null]);
});

test.each([
  [1000, 88],
  [9000, 150],
])("answered rightly in %i ms, a drill meets all 88 cases within %i questions", (ms, questions) => {
  for (const seed of SEEDS)
    expect(new Set(drill(seed, questions, (_, right) => [right, ms]).asked).size).toBe(88);
});

test.each([0, 3, 6])(
  "a trainee who keeps missing row %i gets it in at least a third of later questions",
  (row) => {
    const inRow = (name) => name.startsWith(`banker/${row}v`);
    for (const seed of SEEDS) {
      const { asked } = drill(seed, 150, ({ banker }, right) => [
        total(banker) === row ? other(right) : right,
      ]);
      const later = asked.slice(asked.findIndex(inRow) + 1);
      for (const count of [12, later.length])
        expect(later.slice(0, count).filter(inRow).length / count).toBeGreaterThanOrEqual(1 / 3);
    }
  },
);

test("a missed case and a slow one come back first on another day", () => {
  const { asked, room, now } = drill(1, 100, (question, right) => {
    const name = caseOf(question);
    return [name === "banker/3v8" ? other(right) : right, name === "banker/5v4" ? 9000 : 1000];
  });
  expect(asked).toContain("banker/3v8");
  expect(drill(2, 5, (_, right) => [right], { room, now: now + 2 * DAY_MS }).asked).toEqual(
    expect.arrayContaining(["banker/3v8", "banker/5v4"]),
  );
});

test("a seed gives one exam, whose decks can be stacked, and which has hard cases", () => {
  expect(examCoups(7, 14)).toEqual(examCoups(7, 14));
  expect(examCoups(8, 14)).not.toEqual(examCoups(7, 14));
  for (let seed = 0; seed < 50; seed++) {
    const cards = examCoups(seed, 7).flat();
    const coups = coupsFrom([...cards, "KS", "KS"]);
    const cases = coups.map(({ hands }) =>
      caseOf({ ask: "banker", player: hands.player.cards, banker: hands.banker.cards }),
    );
    expect([new Set(cards).size, coups.length]).toEqual([cards.length, 7]);
    expect(cases.filter((each) => /banker\/[3-6]v/.test(each)).length).toBeGreaterThan(0);
  }
});

test("every answer that is shown can be typed, in either language", () => {
  for (const [ask, { choices }] of Object.entries(ASK_RULES)) {
    if (!Array.isArray(choices)) continue;
    for (const language of LANGUAGES)
      expect(choices.map((each) => readTyped({ ask }, sayAnswer({ ask }, each, language)))).toEqual(choices);
  }
});

test("a coup with Player's error in it has none of Banker's", () => {
  const questions = ["overdraw", "underdraw"]
    .flatMap((kind) =>
      Array.from({ length: 200 }, (_, seed) => questionFor(`error/player-${kind}`, HOUSE, seeded(seed))),
    )
    .filter(({ player, banker }) => total(player.slice(0, 2)) < 8 && total(banker.slice(0, 2)) < 8);
  expect(questions.length).toBeGreaterThan(200);
  for (const { player, banker } of questions) {
    // Player's first cards are swapped for two that make the draw, or the stand, a legal one.
    const legal = player[2] ? ["KS", "KH", player[2]] : ["KS", "7H"];
    expect(bankerAnswer({ player: legal, banker })).toBe(banker[2] ? "draw" : "stand");
  }
});
