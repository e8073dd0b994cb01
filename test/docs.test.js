import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { drawMovingPicture, PICTURE_PATH } from "../hardware/picture/moving-picture.ts";
import { buildProgram } from "../host/cli/program.ts";
import { actionOf, CONTROLS } from "../host/core/table/dealer/controls.ts";
import * as library from "../host/index.ts";
import { knownKeys } from "../host/storage/config/check-keys.ts";
import { loadConfig } from "../host/storage/config/load.ts";
import { test } from "./rigs/room.js";
import { ROOT } from "./rigs/sabot.js";

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const PAGES = readdirSync(join(ROOT, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const example = (page, language) => read(page).split(`\`\`\`${language}\n`)[1].split("```")[0];

test("the manual's table of buttons is the one in the code", () => {
  const effects = {
    stand: ["skip the burn", "stand", "refuse", "call"],
    void: ["void"],
    hint: ["hint"],
    "open-gap": ["insert"],
    earlier: ["earlier"],
    later: ["later"],
    "end-lesson": ["end"],
    draw: ["reuse it", "draw", "refuse", "call"],
    ok: ["count", "clear", "burn it", "accept it", "turn", "let stand", "call", "-"],
    undo: ["undo", "back"],
    redo: ["redo", "-"],
    new: ["new shoe"],
    "ask-new": ["ask"],
    menu: ["menu"],
    "next-item": ["next"],
    "previous-item": ["previous"],
    pick: ["pick"],
    dismiss: ["close"],
    accept: ["yes"],
    skip: ["skip"],
    finish: ["end"],
    yes: ["yes"],
    no: ["no"],
    "next-deck": ["next deck"],
    wrong: ["wrong"],
    "next-rank": ["rank up"],
    "previous-rank": ["rank down"],
    "next-suit": ["next suit"],
    "pick-card": ["pick a card"],
    "other-number": ["other"],
    "one-more": ["higher"],
    "one-less": ["lower"],
    ...Object.fromEntries([4, 5, 6, 7, 8, 9].map((count) => [`count${count}`, [String(count)]])),
  };
  const rows = [
    ...read("docs/reference/hardware.md")
      .split("## Buttons")[1]
      .split("\n## ")[0]
      .matchAll(/^\| `([a-z-]+)` \| (.*) \|$/gm),
  ];
  expect(rows.map(([, situation]) => situation)).toEqual(Object.keys(CONTROLS));
  for (const [, situation, cells] of rows) {
    for (const [column, press] of [
      "draw",
      "stand",
      "ok",
      "undo",
      "new",
      "long-undo",
      "long-new",
      "long-draw",
    ].entries()) {
      expect(effects[actionOf(situation, press)] ?? ["-"], `${situation}, ${press}`).toContain(
        cells.split(" | ")[column],
      );
    }
  }
});

test("each config key has a row in the manual, with its default and its choices", () => {
  const rows = read("docs/reference/config.md").split("\n");
  for (const [name, key] of knownKeys().filter(([name, key]) => key.takes && !name.includes(".pins."))) {
    const cells = rows.map((row) => row.split("|")).find(([, first]) => first?.includes(`\`${name}\``));
    expect(cells, name).toBeDefined();
    const usual = name === "panel.lcd_address" ? `0x${key.usual.toString(16)}` : key.usual;
    if (usual !== undefined) expect(cells[2].split(/[\s`]+|,/), name).toContain(String(usual));
    if (name.endsWith(".kind")) continue;
    for (const choice of key.takes.choices ?? []) expect(cells.join("|"), name).toContain(String(choice));
  }
});

test("the manual's example of a config loads", ({ room }) => {
  const config = loadConfig({
    config: room.file("config.toml", example("docs/reference/config.md", "toml")),
  });
  expect(config).toMatchObject({ settings: { decks: 6, confirm: true }, panel: { pins: { new: "D9" } } });
});

test("the manual has every export, and its example prints what it says", async ({ room }) => {
  for (const name of Object.keys(library))
    expect(read("docs/programmers/architecture.md")).toContain(`\`${name}\``);
  const code = example("docs/programmers/architecture.md", "js");
  const { stdout } = await room.spawn(process.execPath, "--input-type=module", "-e", code).ended;
  expect(stdout).toBe(code.split("// ")[1]);
});

test("the manual's examples run, and each command and flag in the manual exists", async ({ room }) => {
  const lines = read("docs/reference/commands.md").match(/^sabot [^#\n]+/gm);
  const runs = lines.map((line) =>
    room.sabot(
      line
        .match(/"[^"]*"|\S+/g)
        .slice(1)
        .map((word) => word.replaceAll('"', "")),
    ),
  );
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual([0, 0, 0, 0]);

  const commands = [];
  for (const listed of (await buildProgram([])).commands) {
    const program = await buildProgram([listed.name()]);
    commands.push(program.commands.find((each) => each.name() === listed.name()));
  }
  const manual = ["README.md", ...PAGES].map(read).join("\n");
  for (const [line, name, rest] of manual.matchAll(/(?:^|`|sudo |npx )sabot ([a-z][a-z-]*)([^`#\n]*)/gm)) {
    const command = commands.find((each) => each.name() === name);
    const known = [command, ...command.commands].flatMap(({ options }) => options.map(({ long }) => long));
    expect(known, line).toEqual(expect.arrayContaining(rest.match(/--[a-z-]+/g) ?? []));
  }
  for (const command of commands) expect(manual).toMatch(new RegExp(`(sabot |\`)${command.name()}\\b`));
});

/** The anchors that GitHub gives a page's headings. A repeated heading gets a number. */
function anchorsOf(page) {
  const prose = read(page).replace(/^```[\s\S]*?^```/gm, "");
  const names = [...prose.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((earlier) => earlier === name).length;
    return repeats > 0 ? `${name}-${repeats}` : name;
  });
}

test("every link and picture leads to a file, and every anchor to a heading", () => {
  for (const page of ["README.md", "CHANGELOG.md", ...PAGES]) {
    for (const [, link] of read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)) {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(join(ROOT, target)), `${page}: ${link}`).toBe(true);
      if (anchor) expect.soft(anchorsOf(target), `${page}: ${link}`).toContain(anchor);
    }
  }
});

test("the README links to every page", () => {
  expect(PAGES.filter((page) => !read("README.md").includes(`](${page})`))).toEqual([]);
});

test("the README's moving picture is what the table shows today", () => {
  expect(read(PICTURE_PATH), "Run npm run picture").toBe(drawMovingPicture());
});
