import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { coupFrom } from "../rigs/croupier.js";
import { FirmataBoard } from "../rigs/firmata-board.js";
import { test } from "../rigs/room.js";
import { MAIN } from "../rigs/sabot.js";
import { LONG } from "../rigs/table.js";
import { rightText, wrongText } from "../rigs/trainee.js";
import { dealerAt, Visitor, webTable } from "../rigs/web.js";

const rightFor = ({ player, banker }) =>
  coupFrom([player[0], banker[0], player[1], banker[1], ...player.slice(2), "KS", "KS"]).hands.banker.cards[2]
    ? "draw"
    : "stand";

const inCents = (line) => ({ ...line, bets: line.bets?.map((bet) => ({ ...bet, stake: 100 * bet.stake })) });

test("the JSON drill asks, reads and grades, the same for the same seed, and a nameless one stores nothing", async ({
  room,
}) => {
  const flags = ["train", "--drill", "third-card", "--questions", "3", "--seed", "4", "--json"];
  const drill = room.start(...flags);
  for (const correct of [true, false, true]) {
    const question = await drill.next("question");
    expect(Object.keys(question)).toEqual(["type", "player", "banker"]);
    drill.child.stdin.write(
      `perhaps\r\n${(rightFor(question) === "draw") === correct ? "DRAW" : "Stand"}\r\n`,
    );
    expect(await drill.next("graded")).toMatchObject({ correct });
  }
  expect((await drill.ended).status).toBe(0);
  expect((await room.sabot(flags)).lines).toEqual(drill.lines.slice(0, 1));
  expect((await room.sabot(["train", "--progress", "--json"])).lines).toEqual([]);
});

test("a scripted trainee sits an exam on the panel's buttons and a serial reader, and the report lists exactly their mistakes", async ({
  room,
}) => {
  const [reader, cable] = [room.pty("reader").plug(), room.pty("panel").plug()];
  const board = new FirmataBoard(cable);
  const devices = [
    "--reader",
    `line:${reader.path}`,
    "--panel",
    `firmata:${cable.path}`,
    "--set",
    "table.check=none",
  ];
  const exam = room.start(
    "train",
    "--json",
    "--name",
    "One",
    "--exam",
    "--level",
    "called",
    "--coups",
    "3",
    "--seconds",
    "120",
    ...devices,
  );
  await exam.online("reader", "panel");
  const script = [
    "TS AS 2H 2D [draw] [draw] 8C [draw] [stand]",
    "9S 5D KH 2C [stand] [draw]",
    "KS JS 6H 5H [draw] [draw] [draw] 9C [ok]",
  ];
  let [refreshes, last] = [0, ""];
  cable.on("data", (bytes) => {
    refreshes += Number(bytes.includes(0xe3));
    board.emit("change");
  });
  for (const word of script.join(" ").split(" ")) {
    const [seen, button, before] = [exam.lines.length, /\[(.*)\]/.exec(word)?.[1], refreshes];
    // A second press of one button must not look like a bounce, so it waits for the lamps' heartbeat.
    if (button === last) await board.until(() => refreshes >= before + 2);
    if (button) board.hold(button);
    else await reader.write(`${word}\r`);
    await exam.until(() => exam.lines.length > seen);
    expect(board.lamps).toEqual([]);
    if (button) board.release(button);
    last = button ?? last;
  }
  expect((await exam.ended).status).toBe(1);
  const [report] = exam.all("report");
  expect(report).toMatchObject({ verdict: "failed", coups: 3, decisions: 10, right: 7 });
  expect(report.mistakes).toEqual([
    {
      coup: 1,
      ask: "banker",
      player: ["TS", "2H", "8C"],
      banker: ["AS", "2D"],
      given: "draw",
      expected: "stand",
    },
    { coup: 3, ask: "player", player: ["KS", "6H"], banker: ["JS", "5H"], given: "draw", expected: "stand" },
    {
      coup: 3,
      ask: "winner",
      player: ["KS", "6H"],
      banker: ["JS", "5H", "9C"],
      given: "tie",
      expected: "player",
    },
  ]);
  const [text, log] = await Promise.all([
    room.sabot(["train", "--report", "--name", "one"]),
    room.sabot(["export", "--json"]),
  ]);
  expect(text.stdout).toMatch(/FAILED.*7 of 10.*The trap: Banker stands on 3 only.*did not see where/s);
  expect(log.lines).toEqual([]);
});

test("an interrupted exam is kept as unfinished, and a drill leaves the open shoe alone", async ({
  room,
}) => {
  await room.deal(`${LONG} AS`, "--set", "table.decks=2");
  const exam = await room.sabot(["train", "--exam", "--name", "=One", "--json"], "no\n");
  expect([exam.status, exam.all("graded"), exam.all("report")]).toMatchObject([
    1,
    [],
    [{ verdict: "unfinished", decisions: 1 }],
  ]);
  // Virtual cards are not placed, so the report has no warning about that.
  expect((await room.sabot(["train", "--report", "--name", "=One"])).stdout).toMatch(
    /^(?!.*placed).*Virtual/s,
  );
  expect((await room.sabot(["train", "--progress", "--csv"])).stdout).toMatch(
    /'=One,1,.*,unfinished,0,,practice,1,0,0\r\n$/,
  );
  expect((await room.deal("", "--set", "table.decks=2")).all("prompt")[0].hands.player.cards).toEqual(["AS"]);
});

test("a class drills at once beside a virtual table; each sees their own, and the instructor all", async ({
  room,
}) => {
  const site = await webTable(room, { reader: "virtual", set: ["virtual.pace_seconds=60"] });
  const trainees = [];
  for (const name of ["One", "Two"]) {
    const trainee = new Visitor(site.origin);
    await trainee.ask("/school");
    await trainee.ask("/api/seat", { type: "enrol", name });
    await trainee.ask("/api/seat", {
      type: "study",
      action: { do: "drill", drill: "third-card", questions: 5 },
    });
    trainees.push(await trainee.watch("school"));
  }
  const [one, two] = trainees;
  const text = rightFor(one.parts.desk.desk.question);
  for (const _ of [1, 2])
    await one.ask("/api/seat", { type: "study", action: { do: "answer", trainee: 2, turn: 0, text } });
  await room.sabot(["train", "--name", "Three", "--drill", "totals", "--questions", "1"], "?\n99\n");

  const instructor = await (await dealerAt(site)).watch("class");
  await instructor.until(() => instructor.parts.class);
  expect(instructor.parts.class.ids.map((id) => instructor.parts[`trainee-${id}`])).toMatchObject([
    { decisions: 1, accuracy: 100 },
    { decisions: 0 },
    { name: "Three", accuracy: 0, hints: 1 },
  ]);
  await (await two.watch("class")).until(() => two.parts.class === null);
  expect([(await two.ask("/class.csv")).status, two.heard.includes("One")]).toEqual([401, false]);
  await site.table.stop();
  expect((await room.sabot(["train", "--progress", "--json"])).lines).toHaveLength(3);
});

test("stacking leaves the instructor's plan alone, and a second terminal is told how to join", async ({
  room,
}) => {
  const first = room.start("train", "--name", "One", "--json");
  await first.next("question");
  for (const flags of [[], ["--level", "called"]]) {
    expect(await room.sabot(["train", "--name", "Two", ...flags])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("start sabot run before them"),
    });
  }
  await first.stop();
  const instructor = await dealerAt(await webTable(room));
  const plan = { coups: 14, minutes: 0.001, accuracy: 95, seconds: 4, seed: null };
  await instructor.ask("/api/dealer", {
    type: "teach",
    request: { type: "school", action: { do: "plan", plan } },
  });
  expect((await room.sabot(["train", "--stack", "--coups", "2"])).status).toBe(0);
  const late = room.start("train", "--exam", "--name", "One");
  expect([(await late.ended).status, late.stdout]).toEqual([
    1,
    expect.stringMatching(/0 of 14.*Time ran out/),
  ]);
});

test("a deck check and a second lesson are refused while an exam runs, and --end ends it", async ({
  room,
}) => {
  const table = room.start("run", "--json", "--reader", "keyboard");
  await table.next("device", { online: true });
  await room.sabot(["train", "--name", "A", "--exam", "--level", "called", "--minutes", "5"]);
  for (const command of [["deck-check"], ["train", "--name", "B", "--level", "guided"]]) {
    expect(await room.sabot(command)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("end an exam"),
    });
  }
  expect((await room.sabot(["train", "--progress", "--csv"])).stdout).toMatch(
    /^A,.*,sitting,0,,practice,1,0,0\r$/m,
  );
  expect((await room.sabot(["train", "--progress", "--json"])).lines[0].exam).toBe("sitting");
  expect((await room.sabot(["train", "--end"])).stdout).toContain("Exam unfinished");
  expect((await room.sabot(["train", "--progress"])).stdout).toMatch(
    /^A +Nothing has been answered yet\. +Exam: UNFINISHED \(practice, 1 attempt\)$/m,
  );
});

test("a program sits the audition from what the JSON lines tell it, and is failed on money alone", async ({
  room,
}) => {
  const flags = [
    "--audition",
    "--name",
    "One",
    "--coups",
    "1",
    "--seed",
    "3",
    "--commission",
    "marked",
    "--rules",
    "french",
  ];
  const audition = room.start("train", "--json", ...flags);
  const parts = new Set();
  for (let count = 0; ; count++) {
    await audition.until(() => audition.lines.length > count);
    const line = audition.lines[count];
    if (line.type !== "question") break;
    parts.add(line.part);
    audition.child.stdin.write(`${line.part === "money" ? wrongText(inCents(line)) : rightText(line)}\n`);
  }
  expect([(await audition.ended).status, [...parts]]).toEqual([1, ["cards", "money", "calls", "procedure"]]);
  expect(audition.all("audition")[0].parts.map(({ verdict }) => verdict)).toEqual([
    "passed",
    "failed",
    "passed",
    "passed",
  ]);
  expect((await room.sabot(["train", "--report", "--name", "One"])).stdout).toMatch(
    /FAILED\s+Below the pass mark +Money \(accuracy\).*You paid 9999.*Chip handling +Not marked/s,
  );
});

test("with a voice, the drill of calls says the right call after a wrong one", async ({ room }) => {
  const spoken = join(room.folder, "spoken");
  writeFileSync(join(room.folder, "espeak-ng"), `#!/bin/sh\n/bin/cat >> ${spoken}\n`, { mode: 0o755 });
  const drill = ["train", "--drill", "calls", "--json", "--set", "voice.enabled=true"];
  const run = room.spawn(
    "/usr/bin/env",
    `PATH=${room.folder}`,
    process.execPath,
    MAIN,
    ...drill,
    "--data",
    room.data,
  );
  run.child.stdin.end("No more bets\n");
  expect((await run.ended).all("graded")).toMatchObject([{ correct: false }]);
  expect(readFileSync(spoken, "utf8")).toBe("Place your bets.");
});
