import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { EspeakVoice } from "../../../host/devices/voice/espeak.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { test } from "../../rigs/room.js";
import { inputOf, Table } from "../../rigs/table.js";

const PATIENCE = { timeout: 20_000 };

/** A deck check with a voice. `script` stands in for espeak-ng, which is missing without one. */
function speakingCheck(room, script, phrases = PHRASES.en) {
  const [bin, log] = [join(room.folder, "bin"), join(room.folder, "spoken")];
  mkdirSync(bin);
  const noteWords = `[ "$1" = --version ] && exit; echo "$$|$*|$(/bin/cat)" >> ${log}`;
  if (script) writeFileSync(join(bin, "espeak-ng"), `#!/bin/sh\n${noteWords}\n${script}\n`, { mode: 0o755 });
  vi.stubEnv("PATH", bin);
  onTestFinished(() => vi.unstubAllEnvs());

  const [table, warnings] = [new Table(), []];
  const voice = new EspeakVoice(phrases, (message) => warnings.push(message));
  table.send({ type: "check-deck" });
  const pass = (label) => {
    const events = table.send(inputOf(label));
    voice.show(table.view, events);
  };
  const spoken = () =>
    (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []).map((line) => line.split("|"));
  return { voice, pass, spoken, warnings };
}

test("a new card cuts off the name of the one before", async ({ room }) => {
  const { voice, pass, spoken, warnings } = speakingCheck(
    room,
    `[ -e ${room.folder}/short ] || exec /bin/sleep 60`,
    PHRASES.nb,
  );
  pass("D018C");
  await expect.poll(spoken, PATIENCE).toHaveLength(1);
  const [[first]] = spoken();
  await expect.poll(() => readFileSync(`/proc/${first}/comm`, "utf8"), PATIENCE).toBe("sleep\n");
  room.file("short", "");
  pass("D01AH");
  await expect.poll(spoken, PATIENCE).toHaveLength(2);
  await expect.poll(() => existsSync(`/proc/${first}`), PATIENCE).toBe(false);
  await voice.close();
  expect(spoken().map(([, ...call]) => call)).toEqual([
    ["-v nb -b 1 --stdin", "kløver åtte"],
    ["-v nb -b 1 --stdin", "hjerter ess"],
  ]);
  expect(warnings).toEqual([]);
});

test("words that look like a flag are never an argument", async ({ room }) => {
  const words = "-w stolen.wav $(id)";
  const { pass, spoken } = speakingCheck(room, "exit", { ...PHRASES.en, cardNames: { name: () => words } });
  pass("D01AS");
  await expect.poll(spoken, PATIENCE).toEqual([[expect.any(String), "-v en -b 1 --stdin", words]]);
});

test.for([
  ["is missing", undefined, "sudo apt install espeak-ng"],
  ["has no speaker", "echo 'error: No such device' >&2", "(error: No such device)"],
  ["crashes", "exit 3", "(status 3)"],
])("if espeak-ng %s, that is said once, with the cure", async ([, script, told], { room }) => {
  const { voice, pass, warnings } = speakingCheck(room, script);
  voice.start();
  pass("D01AS");
  await expect.poll(() => warnings, PATIENCE).toHaveLength(1);
  pass("D012S");
  await voice.close();
  expect(warnings).toEqual([expect.stringContaining(told)]);
});
