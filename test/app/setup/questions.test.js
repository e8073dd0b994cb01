import { expect } from "vitest";
import { ConfigDraft } from "../../../host/app/setup/config-draft.ts";
import { askAfterReader } from "../../../host/app/setup/questions.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { test } from "../../rigs/room.js";

test.for([
  ["127.0.0.1", undefined, "127.0.0.1"],
  ["localhost", undefined, "localhost"],
  ["::1", undefined, "::1"],
  ["192.168.1.5", undefined, "192.168.1.5"],
  ["localhost", true, "0.0.0.0"],
  ["192.168.1.5", false, "127.0.0.1"],
])(
  "web.host %s, with the answer %s about the network, becomes %s",
  async ([host, answer, after], { room }) => {
    const draft = new ConfigDraft(room.file("config.toml", `web.host = "${host}"`));
    const dialogue = {
      language: "en",
      words: PHRASES.en.setup,
      confirm: async (_, usual) => answer ?? usual,
    };
    const given = { decks: 8, reshuffle: "announced", language: "en", pin: "1234" };
    await askAfterReader(dialogue, draft, { before: draft.config, isPanelKnown: true, given });
    expect(draft.config.web.host).toBe(after);
  },
);

test.for([
  [true, "firmata"],
  [false, "none"],
])("a panel that is not found, with the answer %s, becomes %s", async ([keeps, kind], { room }) => {
  const draft = new ConfigDraft(room.file("config.toml", 'panel = { kind = "firmata", path = "gone" }'));
  const words = PHRASES.en.setup;
  const dialogue = {
    language: "en",
    words,
    confirm: async (question) => question === words.keepPanel && keeps,
    select: async (_question, _choices, usual) => usual,
  };
  const given = { decks: 8, reshuffle: "announced", language: "en", lan: false, pin: "1234" };
  await askAfterReader(dialogue, draft, { before: draft.config, isPanelKnown: false, given });
  expect(draft.config.panel.kind).toBe(kind);
});
