import { expect } from "vitest";
import { dealersPage } from "../rigs/dealer-page.js";
import { test } from "../rigs/room.js";

test("counted stacks and changed rules survive another tab and a reload, and are called unsaved", async ({
  room,
}) => {
  const { dealer } = await dealersPage(room, { guests: ["Ann"], night: { style: "counted" } });
  await dealer.tap("Guests");
  await dealer.getByLabel("Ann", { exact: true }).fill("750");
  await dealer.tap("Rules");
  await dealer.getByLabel("Least bet").fill("5");
  await dealer.reload();
  await dealer.tap("Rules");
  await dealer.shows("Not saved yet");
  expect(await dealer.getByLabel("Least bet").inputValue()).toBe("5");
  await dealer.tap("Save");
  await dealer.getByText("Not saved yet").waitFor({ state: "detached" });
  await dealer.tap("Guests");
  expect(await dealer.getByLabel("Ann", { exact: true }).inputValue()).toBe("750");
  await dealer.tap("End the night");
  await dealer.shows("Save the counts that you typed");
  for (const name of ["Yes", "Reopen the last night", "Yes"]) await dealer.tap(name);
  const field = dealer.getByLabel("Ann", { exact: true });
  expect([await field.getAttribute("placeholder"), await field.inputValue()]).toEqual(["750", ""]);
});

test("an audition's note survives a reload until it is saved", async ({ room }) => {
  const { dealer, site, ask } = await dealersPage(room);
  for (const action of [
    { do: "enrol", name: "Ann", key: null },
    { do: "audition", trainee: 1 },
    { do: "stop", trainee: 1 },
  ])
    await ask({ type: "teach", request: { type: "school", action } });
  await dealer.goto(`${site.origin}/class?trainee=1`);
  await dealer.getByLabel("Note").fill("Speak up");
  await dealer.reload();
  await dealer.shows("Not saved yet");
  await dealer.tap("Save the marks");
  await dealer.getByText("Not saved yet").waitFor({ state: "detached" });
  await dealer.reload();
  await expect.poll(() => dealer.getByLabel("Note").inputValue(), { timeout: 20_000 }).toBe("Speak up");
  expect(await dealer.evaluate("localStorage.length")).toBe(0);
});
