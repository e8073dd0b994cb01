import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { accessibilityFaults, browser } from "../rigs/browser.js";
import { FirmataBoard } from "../rigs/firmata-board.js";
import { fakeMachine } from "../rigs/machine.js";
import { em4100Frame } from "../rigs/readers/em4100.js";
import { test } from "../rigs/room.js";
import { guidedTable } from "../rigs/web.js";

test("a new table is set up from a phone: the reader is found, the lamps are tried, and a card is enrolled", {
  timeout: 180_000,
}, async ({ room, onTestFinished }) => {
  const { plug } = fakeMachine(room);
  const { table, origin, pin } = await guidedTable(room);
  const phone = await (await browser())("phone", origin);
  await phone.getByRole("link", { name: "Open set-up" }).click();
  await phone.enter("The dealer's PIN", pin);
  await phone.tap("Begin");
  await phone.tap("Norsk");
  await phone.shows("Ingen leser er koblet til");
  expect(await accessibilityFaults(phone)).toEqual([]);

  const board = new FirmataBoard(plug("ttyACM0", { product: "0043" }));
  const reader = plug("ttyUSB0", { socket: "1-2" });
  await phone.tap("Let på nytt");
  const passing = setInterval(() => reader.write(em4100Frame("3C00CE754C")), 65);
  onTestFinished(() => clearInterval(passing));
  await phone.getByText("Hvilken LCD").waitFor({ timeout: 90_000 });
  clearInterval(passing);
  await phone.tap("20x4");
  const answer = async (question, label) => {
    await phone.shows(question);
    await phone.tap(label);
  };
  await answer("Prøve lampene", "Ja");
  await answer("Står det Sabot", "Ja");
  for (const [lamp, name] of Object.entries({
    player_draw: "SPILLER TREKK",
    player_stand: "SPILLER STÅ",
    banker_draw: "BANK TREKK",
    banker_stand: "BANK STÅ",
    alert: "VARSEL",
  })) {
    await board.until(() => board.lamps.join() === lamp);
    await answer(name, lamp === "alert" ? "Nei" : "Ja");
  }
  await answer("Pep det", "Ja");
  for (const [button, name] of Object.entries({
    draw: "TREKK",
    stand: "STÅ",
    ok: "OK",
    undo: "ANGRE",
    new: "NY",
  })) {
    await phone.shows(`Trykk ${name}.`);
    board.hold(button);
  }
  await phone.shows("Testen av panelet er ferdig");
  for (const button of ["draw", "stand", "ok", "undo", "new"]) board.release(button);
  await answer("en kortsensor?", "Ja, koblet til en pinne");
  await answer("Er den fri?", "Ja");
  await phone.shows("Dekk nå sensoren");
  board.pullLow(9, true);
  await phone.shows("aktiv lav");
  board.pullLow(9, false);
  await phone.enter("Hvor mange kortstokker er det i skoen?", "13");
  await phone.shows("Oppgi et tall fra 1 til 12.");
  await phone.enter("Hvor mange kortstokker er det i skoen?", "1");
  await phone.shows("Sensoren kontrollerer hver runde");
  await answer("Når stokker du?", "Når som helst mellom rundene, uten å si fra til bordet");

  await phone.shows("Innstillingene er lagret");
  await phone.shows("Sjekk at VARSEL står på D6");
  await table.online("reader", "panel");
  expect(readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8")).toMatch(
    /"nb".*decks = 1.*"em4100".*"firmata".*"pin".*"low"/s,
  );
  await phone.tap(/^Registrer/);
  await phone.locator(".call").waitFor();
  await reader.write(Buffer.concat([em4100Frame("5A007C31D4"), em4100Frame("5A007C31D4")]));
  await phone.shows("Kortstokk 1: 1 av 52");
});

test("a double tap in set-up sends one request, and does not answer the next question", async ({ room }) => {
  fakeMachine(room);
  const { origin, pin } = await guidedTable(room);
  const phone = await (await browser())("phone", `${origin}/setup`);
  await phone.enter("The dealer's PIN", pin);
  const sent = [];
  phone.on("request", (request) => request.url().endsWith("/api/setup") && sent.push(request.postDataJSON()));
  for (const name of ["Begin", "Norsk", "Let på nytt"])
    await phone.getByRole("button", { name, exact: true }).dblclick();
  await phone.getByRole("button", { name: "Let på nytt" }).click({ trial: true });
  expect(sent.map(({ type }) => type)).toEqual(["begin", "answer", "answer"]);
});
