import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { choicesFor } from "../../../host/core/training/drills/questions.ts";
import { recordSnapshot } from "../../../host/core/training/school/classroom.ts";
import { verdictOf } from "../../../host/core/training/school/school.ts";
import { mistakesHeading } from "../../../host/present/school/reports.ts";
import { SCHEMA } from "../../../host/storage/journal/format.ts";
import { JournalReader } from "../../../host/storage/journal/reader.ts";
import { readClassroom } from "../../../host/storage/journal/schools.ts";
import { Database } from "../../../host/storage/journal/sqlite.ts";
import { test } from "../../rigs/room.js";
import { ROOT } from "../../rigs/sabot.js";
import { School } from "../../rigs/trainee.js";

/** Stores the facts in a new journal, and reads them back. Also gives how many rows that took. */
function reopened(room, name, facts) {
  const path = room.file(name, "");
  const db = new Database(path, "write");
  db.exec(`${SCHEMA} BEGIN;`);
  const rows = facts.map((learnt) => {
    const body = JSON.stringify({ learnt }).replaceAll("'", "''");
    return `INSERT INTO records (at, shoe, type, body) VALUES (0, 0, '${isSnapshot(learnt) ? "class" : "school"}', '${body}');`;
  });
  db.exec(`${rows.join("")} COMMIT;`);
  db.close();
  const reader = new JournalReader(path);
  let read = 0;
  const counting = {
    lastRow: (...query) => reader.lastRow(...query),
    *records(...query) {
      for (const row of reader.records(...query)) {
        read++;
        yield row;
      }
    },
  };
  const classroom = readClassroom(counting);
  reader.close();
  return { classroom, read };
}

function busySchool() {
  const school = new School();
  school.act({ do: "roster", names: "Two\nThree\nFour\nFive\nSix" });
  school.take({ do: "audition", trainee: 2 });
  school.act({ do: "remove", trainee: 6 });
  school.drill("totals", 2000);
  school.act({
    do: "procedure",
    procedure: { payOrder: "down", commission: "marked", rules: "french", sideBets: [] },
  });
  return school;
}

const isSnapshot = ({ kind }) => kind === "snapshot" || kind === "checkpoint";

test("a snapshot holds one trainee, and start-up reads back the whole school from one of each", ({
  room,
}) => {
  const { facts, classroom: live } = busySchool();
  const turns = facts.filter(isSnapshot).map(({ trainee }) => trainee.id);
  expect(turns.slice(-10).sort()).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
  const { classroom, read } = reopened(room, "whole.db", facts);
  expect([classroom.school, classroom.school.lastId, classroom.snapshots]).toEqual([
    live.school,
    6,
    live.snapshots,
  ]);
  expect(read).toBeLessThanOrEqual(505);
});

test("a snapshot that is lost costs nothing", ({ room }) => {
  const { facts, classroom: live } = busySchool();
  const last = facts.findLastIndex(({ trainee }) => trainee?.id === 2);
  const damaged = facts.toSpliced(last, 1);
  expect(reopened(room, "damaged.db", damaged).classroom.school).toEqual(live.school);
});

function schoolWithMistakes() {
  const school = new School();
  for (let exam = 0; exam < 2; exam++) school.take({ do: "exam" }, (question) => choicesFor(question)[0]);
  school.drill("totals", 600);
  return school;
}

test("the mistakes of past exams are read back, and stored again with the next snapshot", ({ room }) => {
  const { facts, classroom: live } = schoolWithMistakes();
  expect(live.school.trainees[0].exams.map(({ mistakes }) => mistakes.length > 1)).toEqual([true, true]);
  const { classroom } = reopened(room, "first.db", facts);
  expect(classroom.school).toEqual(live.school);
  const again = recordSnapshot({ classroom: classroom, facts: [] }, 1).facts;
  expect(reopened(room, "second.db", again).classroom.school).toEqual(live.school);
});

test("a stored mistake that cannot be read loses only itself, and the report says so", ({ room }) => {
  const [snapshot] = recordSnapshot({ classroom: schoolWithMistakes().classroom, facts: [] }, 1).facts;
  const damaged = structuredClone(snapshot);
  damaged.trainee.exams[0].mistakes[0].question = null;
  const [first, second] = snapshot.trainee.exams;
  const { exams } = reopened(room, "damaged.db", [damaged]).classroom.school.trainees[0];
  expect(exams).toEqual([{ ...first, mistakes: first.mistakes.slice(1) }, second]);
  expect(exams.map((exam) => mistakesHeading(exam, "en").includes("1 of them cannot be shown"))).toEqual([
    true,
    false,
  ]);
});

test("a checkpoint of format 1 opens, with its heat maps and exams", ({ room }) => {
  const school = new School();
  school.take({ do: "exam" });
  const { id, name, key, progress, exams } = school.trainee;
  const old = {
    kind: "checkpoint",
    school: { trainees: [{ id, name, key, progress, exams }], plan: school.classroom.school.plan },
  };
  expect(reopened(room, "old.db", [old]).classroom.school).toEqual({
    ...school.classroom.school,
    trainees: [{ ...school.trainee, runs: [] }],
  });
});

test("the release's own journal keeps its heat maps and exams, also once the new facts have joined it", async ({
  room,
}) => {
  cpSync(join(ROOT, "test/fixtures/format-1/data"), room.data, { recursive: true });
  const trainees = () => {
    const reader = new JournalReader(join(room.data, "journal.db"));
    const { school } = readClassroom(reader);
    reader.close();
    return school.trainees;
  };
  const before = trainees();
  expect(before.flatMap(({ progress }) => Object.keys(progress.cases))).toContainEqual(
    expect.stringMatching(/^banker/),
  );
  expect(before.flatMap(({ exams }) => exams.map(verdictOf))).not.toEqual([]);
  await room.sabot(
    ["train", "--name", "Newcomer", "--drill", "calls", "--questions", "200"],
    "1\n".repeat(700),
  );
  expect(trainees().slice(0, -1)).toEqual(before);
  expect((await room.sabot(["verify"])).status).toBe(0);
});
