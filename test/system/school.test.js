import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { answerOf, choicesFor } from "../../host/core/training/drills/questions.ts";
import { parseMoves } from "../../host/core/training/drills/take-and-pay/moves.ts";
import { formatHomeCode } from "../../host/core/training/school/home-practice.ts";
import { PHRASES } from "../../host/present/i18n/languages.ts";
import { accessibilityFaults, browser } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { TraineeAtPage } from "../rigs/school-page.js";
import { Visitor, webTable } from "../rigs/web.js";

const textOf = async (page) =>
  String(execFileSync("pdftotext", ["-layout", "-", "-"], { input: await page.pdf() }));
const overflowOf = (page) => page.evaluate("document.documentElement.scrollWidth - innerWidth");

/** A table, and the instructor's phone with these names pasted in and an exam of one coup. */
async function classOf(room, names, set = []) {
  const site = await webTable(room, { set });
  const open = await browser();
  const instructor = await open("phone", site.link.replace("/?", "/class?"));
  await instructor.setViewportSize({ width: 360, height: 740 });
  await instructor.getByLabel("Add trainees").fill(names.join("\n"));
  await instructor.tap("Add");
  await instructor.shows(`Added: ${names.length}.`);
  await instructor.getByLabel("Coups").fill("1");
  await instructor.enter("Most seconds per decision, to pass", "60");
  await instructor.shows("The exam is saved.");
  const phone = await open("phone", `${site.origin}/school`);
  await phone.setViewportSize({ width: 360, height: 740 });
  await phone.tap(names[0]);
  return { site, open, instructor, phone, trainee: await TraineeAtPage.at(phone) };
}

/** The furthest that any control is from its first place, in whole pixels. */
function movedBy([first, ...later]) {
  return Math.floor(
    Math.max(...later.flatMap((places) => places.map((top, index) => Math.abs(top - first[index])))),
  );
}

async function doubleTap(page, button) {
  await button.hover();
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
}

const named = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();

test("a trainee drills and sits the instructor's exam in a browser, and the report prints alone", async ({
  room,
}) => {
  const site = await webTable(room);
  const open = await browser();
  const instructor = await open("tablet", site.link.replace("/?", "/class?"));
  await instructor.getByLabel("Coups").fill("1");
  await instructor.enter("Seed: a number that gives everyone the same exam", "5");
  await instructor.shows("The exam is saved.");
  const trainee = await open("phone", `${site.origin}/school`);
  await trainee.enter("Your name", "One");
  await trainee.tap("Commission");
  await trainee.tap("Begin");
  await trainee.enter("Answer", "0,01");
  await trainee.shows("Take a tenth, and halve it.");
  await trainee.shows("on a winning Banker bet of");
  expect(await accessibilityFaults(trainee)).toEqual([]);
  await trainee.tap("Stop");
  await trainee.tap("Yes");
  await trainee.shows("Stopped. 0 of 1 right");

  // This seed's coup has Banker on 5 against a 3.
  await instructor.tap("Open a sitting");
  for (const name of [/^Sit the instructor's exam/, "Yes"]) await trainee.tap(name);
  for (const [question, answer] of [
    ["natural?", "No natural"],
    ["Does Player", "Draw"],
    ["Does Banker", "Draw"],
    ["Who wins?", "Tie"],
  ]) {
    await trainee.shows(question);
    await trainee.tap(answer);
  }
  await trainee.shows("The trap: look at Player's third card");
  await instructor.tap("One");
  await instructor.shows("Virtual, seed 5");
  for (const page of [trainee, instructor]) expect(await accessibilityFaults(page)).toEqual([]);
  const printed = String(execFileSync("pdftotext", ["-", "-"], { input: await instructor.pdf() }));
  expect(printed).toMatch(/^Exam report: One.*Coups an hour.*Banker stands on 5/s);
  // Virtual cards are not placed, so the report has no warning about that.
  expect(printed).not.toMatch(/Add trainees|did not see where/);
});

test("one trainee takes the course to a passed audition, and another on the same phone fails on money alone", {
  timeout: 600_000,
}, async ({ room }) => {
  const { instructor, phone, trainee } = await classOf(
    room,
    ["Ada", "Wolfeschlegelsteinha"],
    ["table.rounding=quarter"],
  );
  await instructor.getByLabel("Commission").selectOption("marked");
  await instructor.shows("It applies from each trainee's next drill");
  await phone.locator(".course .main").click();
  for (let unit = 1; unit <= 9; unit++) {
    await phone.tap("Begin");
    await trainee.finish();
    await phone.shows("Unit passed.");
    await phone.tap(unit < 9 ? /^Next: / : "To the course");
  }
  await phone.shows("9 of 9 units");
  await phone.tap("Sit the audition");
  await trainee.finish();
  await phone.locator(".verdict.passed").waitFor();

  for (const name of ["Change trainee", "Yes"]) await phone.tap(name);
  await phone.tap("Wolfeschlegelsteinha");
  await phone.shows("0 of 9 units");
  await phone.tap("Sit the audition");
  await instructor.shows("Sitting it now");
  await trainee.finish(({ question }) => question?.ask !== "settle");
  await phone.locator(".verdict.failed").waitFor();

  await instructor.tap("Wolfeschlegelsteinha");
  await instructor.getByLabel("Chip handling").selectOption("2");
  await instructor.getByLabel("Note").fill("<b>Cuts</b> chips slowly.");
  await instructor.tap("Save the marks");
  await instructor.locator(".report").getByText("chips slowly").waitFor();
  expect(await textOf(instructor)).toMatch(
    /FAILED.*Below the pass mark +Money \(accuracy\).*Cards +PASSED.*Money +FAILED.*Calls +PASSED.*Procedure +PASSED.*Chip handling +2 of 5.*<b>Cuts<\/b> chips slowly.*Seat \d/s,
  );
  for (const page of [phone, instructor])
    expect([await overflowOf(page), await accessibilityFaults(page)]).toEqual([0, []]);
});

test("no control of the school acts twice on a double tap, or moves between questions", {
  timeout: 300_000,
}, async ({ room }) => {
  const { instructor, phone, trainee } = await classOf(room, ["Ada"]);
  const placesOf = (selector) =>
    phone.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  const stop = async () => {
    await doubleTap(phone, named(phone, "Stop"));
    await doubleTap(phone, named(phone, "Yes"));
    await phone.locator(".course").waitFor();
  };

  await doubleTap(phone, named(phone, "Take a practice exam"));
  const rows = [];
  await trainee.waitForQuestion();
  for (let turn = 0; trainee.desk.question.ask !== "winner"; turn++) {
    const { question } = trainee.desk;
    rows.push(await placesOf(".answers, .top-bar button"));
    await doubleTap(
      phone,
      phone.locator(".answers button").nth(choicesFor(question).indexOf(answerOf(question))),
    );
    await trainee.visitor.until(() => trainee.desk.turn > turn);
    expect(trainee.desk.turn).toBe(turn + 1);
    await trainee.waitForQuestion();
  }
  await doubleTap(phone, phone.locator(`.picks-${answerOf(trainee.desk.question)}`));
  await phone.locator(".verdict.passed").waitFor();
  expect([movedBy(rows), trainee.desk, trainee.visitor.parts.record.exams.length]).toEqual([0, null, 1]);

  // This Chromium has no voice, so what it is asked to say is noted instead.
  await phone.evaluate("window.said = []; speechSynthesis.speak = ({ text }) => said.push(text); 0");
  await doubleTap(phone, named(phone, "The calls"));
  await doubleTap(phone, named(phone, "Begin"));
  await doubleTap(phone, named(phone, "Voice"));
  const lists = [];
  for (let turn = 0; turn < 6; turn++) {
    await trainee.waitForQuestion();
    lists.push(await placesOf(".sitting button"));
    await trainee.answer();
  }
  expect(movedBy(lists)).toBe(0);
  expect((await phone.evaluate("said")).slice(0, 3)).toEqual([
    "Place your bets.",
    "No more bets.",
    expect.stringMatching(/^Player .*\. Banker has /),
  ]);
  await stop();

  await doubleTap(phone, named(phone, "Take and pay"));
  await doubleTap(phone, named(phone, "Begin"));
  await trainee.waitForQuestion();
  const before = await placesOf(".sitting button");
  await trainee.settle(parseMoves(answerOf(trainee.desk.question)));
  expect([
    await placesOf(".sitting button"),
    await overflowOf(phone),
    await accessibilityFaults(phone),
  ]).toEqual([before, 0, []]);
  await doubleTap(phone, named(phone, "Done"));
  await trainee.visitor.until(() => trainee.desk.turn > 0);
  expect(trainee.desk).toMatchObject({ turn: 1, tally: { right: 1 } });
  await stop();

  await doubleTap(instructor, named(instructor, "Ada"));
  await doubleTap(instructor, named(instructor, "Remove"));
  await instructor.tap("Cancel");
  await doubleTap(instructor, named(instructor, "Exam: Called"));
  await doubleTap(instructor, named(instructor, "Yes"));
  await doubleTap(instructor, named(instructor, "End the lesson"));
  await instructor.tap("Cancel");
  await phone.locator(".at-table").waitFor();
  expect(trainee.visitor.parts.desk.atTable).not.toBeNull();
});

test("a lesson is dealt and called on the instructor's phone, and stacking follows the typed plan in secret", async ({
  room,
}) => {
  const { site, open, instructor, phone } = await classOf(room, ["Ada"]);
  await instructor.getByLabel("Add trainees").fill("ada");
  await instructor.tap("Add");
  await instructor.shows("Already in the class: ada.");
  await instructor.tap("Ada");
  await instructor.tap("Called");
  const pad = instructor.locator(".picker");
  const deal = async (...cards) => {
    for (const card of cards) await pad.getByRole("button", { name: card }).click();
  };
  await pad.waitFor();
  await expect.poll(async () => (await instructor.locator(".top-bar").boundingBox()).y).toBeLessThan(20);
  const padTop = () => pad.evaluate((box) => [box.getBoundingClientRect().top + scrollY]);
  const top = await padTop();
  await deal("2♠", "A♦", "2♥", "3♣");
  await phone.tap("No natural");
  await instructor.tap("Player stands.");
  await phone.shows("Wrong: you said Stand.");
  expect([movedBy([top, await padTop()]), await overflowOf(instructor)]).toEqual([0, 0]);
  expect(await instructor.locator("main").innerText()).not.toMatch(/STAND:|STAND for/);
  await instructor.tap("End the lesson");
  await instructor.tap("Guided");
  await deal("2♠", "A♦", "2♥", "3♣");
  await instructor.shows("Player draws on 0-5");
  await instructor.tap("End the lesson");

  const board = await open("tv", `${site.origin}/board`);
  await instructor.getByLabel("Coups").fill("8");
  await instructor.tap("Stack the deck");
  await instructor.shows("From deck 2");
  await instructor.shows("lay it face up on the pile");
  await board.shows("The instructor is stacking the deck.");
});

test("only a sitting at a desk is offered to be stopped, since one at the table ends with its lesson", async ({
  room,
}) => {
  const { instructor, phone } = await classOf(room, ["Ada"]);
  for (const name of ["Ada", "Exam: Called"]) await instructor.tap(name);
  await instructor.shows("Sitting it now");
  expect(await named(instructor, "Stop their sitting").count()).toBe(0);
  for (const name of ["End the lesson", "Yes"]) await instructor.tap(name);
  await phone.tap("Take a practice exam");
  for (const name of ["Stop their sitting", "Yes"]) await instructor.tap(name);
  await phone.locator(".course").waitFor();
});

test("a number key answers, but not as part of the browser's own shortcut", async ({ room }) => {
  const { phone, trainee } = await classOf(room, ["Ada"]);
  await phone.tap("Take a practice exam");
  await trainee.waitForQuestion();
  // The page listens for keys once it has been painted.
  await phone.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))");
  const right = choicesFor(trainee.desk.question).indexOf(answerOf(trainee.desk.question)) + 1;
  for (const modifier of ["Control", "Alt", "Meta"]) await phone.keyboard.press(`${modifier}+${3 - right}`);
  await phone.keyboard.press(String(right));
  await trainee.visitor.until(() => trainee.desk.turn > 0);
  await trainee.finish();
  await trainee.visitor.until(() => trainee.visitor.parts.record);
  expect(trainee.visitor.parts.record.exams).toMatchObject([{ ending: "complete", mistakes: [] }]);
});

/** The words of the class's table that lie on two lines. */
function brokenWords() {
  const texts = document.createTreeWalker(document.querySelector(".overview"), NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode())
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  return broken;
}

test.for(["en", "nb"])(
  "the class's table breaks no word, and fits any width, in %s",
  async (language, { room }) => {
    const site = await webTable(room, { set: [`language=${language}`] });
    const instructor = new Visitor(site.origin);
    await instructor.ask(site.link);
    const code = formatHomeCode({
      device: "abcdefg",
      total: { asked: 1200, right: 9, hints: 0, ms: 9 },
      units: {},
    });
    for (const action of [
      { do: "roster", names: "Ada\nWolfeschlegelsteinha" },
      { do: "drill", drill: "payouts", questions: 1 },
      { do: "answer", turn: 0, text: "0.01" },
      { do: "home", code },
      ...["exam", "stop", "audition", "stop"].map((each) => ({ do: each })),
    ])
      await instructor.ask("/api/dealer", {
        type: "teach",
        request: { type: "school", action: { trainee: 1, ...action } },
      });
    const page = await (await browser())("upright", site.link.replace("/?", "/class?"));
    await page.shows(PHRASES[language].school.unfinished);
    for (const width of [320, 360, 417, 600, 801, 820, 900, 929, 1024, 1100]) {
      await page.setViewportSize({ width, height: 740 });
      const [table, form] = await Promise.all(
        [".overview", ".ask-one"].map((each) => page.locator(each).first().boundingBox()),
      );
      const isNameWhole = await page
        .locator(".overview bdi")
        .first()
        .evaluate((name) => name.scrollWidth <= name.clientWidth);
      expect(
        [await page.evaluate(brokenWords), table.width <= form.width, isNameWhole],
        `${width} px`,
      ).toEqual([[], true, true]);
    }
  },
);
