import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { accessibilityFaults, browser } from "../rigs/browser.js";
import { test } from "../rigs/room.js";
import { webTable } from "../rigs/web.js";

test("a trainee drills and sits the instructor's exam in a browser, and the report prints alone", async ({
  room,
}) => {
  const site = await webTable(room);
  const open = await browser();
  const instructor = await open("tablet", site.link.replace("/?", "/class?"));
  await instructor.getByLabel("Coups").fill("1");
  await instructor.enter("Seed, for one exam for all", "5");
  const trainee = await open("phone", `${site.origin}/school`);
  await trainee.enter("Your name", "One");
  await trainee.tap("Commission");
  await trainee.enter("Answer", "0,01");
  await trainee.shows("Take a tenth, and halve it.");
  expect(await accessibilityFaults(trainee)).toEqual([]);
  await trainee.tap("Stop");
  await trainee.tap("Yes");

  // An exam of one coup has the hardest case: 3 against an 8.
  await trainee.tap("Sit the exam");
  for (const [question, answer] of [
    ["natural?", "No natural"],
    ["Does Player", "Draw"],
    ["Does Banker", "Draw"],
    ["Who wins?", "Tie"],
  ]) {
    await trainee.shows(question);
    await trainee.tap(answer);
  }
  await trainee.shows("The trap: an 8");
  await instructor.tap("One");
  await instructor.shows("Virtual, seed 5");
  for (const page of [trainee, instructor]) expect(await accessibilityFaults(page)).toEqual([]);
  const printed = String(execFileSync("pdftotext", ["-", "-"], { input: await instructor.pdf() }));
  expect(printed).toMatch(/^Exam report: One.*Coups an hour.*Banker stands on 3.*was not observed/s);
  expect(printed).not.toContain("Add a trainee");
});
