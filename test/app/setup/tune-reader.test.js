import { expect } from "vitest";
import { ConfigDraft } from "../../../host/app/setup/config-draft.ts";
import { Cancelled, PageDialogue } from "../../../host/app/setup/page-dialogue.ts";
import { tuneReader } from "../../../host/app/setup/tune-reader.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { Typist } from "../../rigs/readers/hid.js";
import { test } from "../../rigs/room.js";

const words = PHRASES.en.setup;

/** A dealer who passes the next code whenever asked to, or shown the last pass. `hasAce` answers every question. */
async function tune(room, reader, pass, codes, hasAce = false) {
  const draft = new ConfigDraft(room.file("config.toml", ""), { reader });
  const [left, warnings] = [codes.slice(0, 3), []];
  const say = (text) => {
    if (text === words.passAce) pass(codes[3]);
    else if (left.length > 0) pass(left.shift());
  };
  const dialogue = { words, say, warn: (text) => warnings.push(text), confirm: async () => hasAce };
  await tuneReader(dialogue, draft, room.data, 60_000);
  const { layout, faces } = draft.config.reader;
  return { layout, faces, warnings };
}

test.concurrent.for([
  [{ layout: "fr" }, "D01AS D01KD D017H", { layout: "fr", faces: true }],
  [{ layout: "de" }, "D01AS D01KD D017H", { layout: "us", faces: true }],
  [{ layout: "de" }, "Y1000 Y1001 Y1002", { layout: "auto", faces: true }],
  [{ layout: "alt" }, "D01AS D01KD D017H", { layout: "auto", faces: true }],
  [{ layout: "fr" }, "04A1179A 04A1179B 04A1179C", { layout: "fr", faces: false }],
  [{ layout: "fr", keypad: true }, "D01QS D01KD D017H D01AS", { layout: "fr", faces: true }],
  [{ layout: "us" }, "QS KD JH AS", { layout: "us", faces: true }],
])("a scanner %j that types %s gets %j", async ([scanner, codes, settings], { room }) => {
  const typist = new Typist(room.pipe("reader").plug(), scanner);
  const tuned = await tune(
    room,
    `hid:${typist.line.path}`,
    (code) => typist.pass(code),
    codes.split(" "),
    true,
  );
  expect(tuned).toEqual({ ...settings, warnings: [] });
});

test.concurrent.for(["us", "fr"])(
  "an ace shows the layout %s when the scanner adds a space",
  async (layout, { room }) => {
    const typist = new Typist(room.pipe("reader").plug(), { layout });
    const pass = (code) => typist.pass(`${code} `);
    const tuned = await tune(room, `hid:${typist.line.path}`, pass, ["QS", "KD", "JH", "AS"], true);
    expect(tuned.layout).toBe(layout);
  },
);

test.concurrent("with nobody to say which card is an ace, the layout is not guessed", async ({ room }) => {
  const typist = new Typist(room.pipe("reader").plug(), { layout: "fr" });
  const tuned = await tune(room, `hid:${typist.line.path}`, (code) => typist.pass(code), ["AS", "QS", "KD"]);
  expect(tuned).toMatchObject({ layout: "auto", warnings: [words.layoutUnknown] });
});

test.concurrent.for([
  ["1B\r\n7C\r\n90\r\nE2\r\n", false],
  ["Card UID: 1B 7C 90 E2\r\nCard SAK: 08\r\n", false],
  ["7C\r\n", true],
])("for a line reader that sends %j, reader.faces is %s", async ([sent, faces], { room }) => {
  const pty = room.pty("reader").plug();
  expect(await tune(room, `line:${pty.path}`, (text) => pty.write(text), [sent, sent, sent])).toMatchObject({
    faces,
  });
});

test.concurrent("a reader of faces gets them back after a reader of UIDs", async ({ room }) => {
  const pty = room.pty("reader").plug();
  const draft = new ConfigDraft(room.file("config.toml", "reader.faces = false"), {
    reader: `line:${pty.path}`,
  });
  await tuneReader({ words, say: () => pty.write("KD\r") }, draft, room.data, 60_000);
  expect(draft.config.reader.faces).toBe(true);
});

test.concurrent("a port that is not there is reported, and changes nothing", async ({ room }) => {
  expect(await tune(room, `line:${room.folder}/none`, () => {}, [])).toEqual({
    layout: "auto",
    faces: true,
    warnings: [expect.stringContaining("is not there")],
  });
});

test.for(["before the port opens", "before a card is passed"])(
  "set-up that is cancelled on its page %s ends, and nothing else does",
  async (when, { room }) => {
    const pty = room.pty("reader").plug();
    const draft = new ConfigDraft(room.file("config.toml", ""), { reader: `line:${pty.path}` });
    const dialogue = new PageDialogue("en", () => {
      if (dialogue.remarks[0].text !== words.passMore) return;
      dialogue.cancel();
      pty.write("D01AS\r\n");
    });
    if (when === "before the port opens") dialogue.cancel();
    await expect(tuneReader(dialogue, draft, room.data, 3000)).rejects.toBeInstanceOf(Cancelled);
  },
);
