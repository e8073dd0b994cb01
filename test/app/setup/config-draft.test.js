import { expect } from "vitest";
import { ConfigDraft } from "../../../host/app/setup/config-draft.ts";
import { test } from "../../rigs/room.js";

const FRENCH = 'reader = { kind = "hid", path = "/old", layout = "fr" }';
const TAPPED = 'reader.kind = "none"\ntable.suits = false';

test.for([
  [FRENCH, { reader: "hid:/old" }, { reader: { layout: "fr" } }],
  [FRENCH, { reader: "hid:/new" }, { reader: { layout: "auto" } }],
  [FRENCH, { reader: "hid:/new", set: ["reader.layout=fr"] }, { reader: { layout: "fr" } }],
  [
    'reader = { kind = "pn532", path = "/old", baud = 57600 }',
    { reader: "line:/new" },
    { reader: { baud: 9600 } },
  ],
  [TAPPED, {}, { settings: { suits: false } }],
  [TAPPED, { reader: "line:/new" }, { settings: { suits: true } }],
])("the config %j with the flags %j becomes %j", ([toml, flags, config], { room }) => {
  expect(new ConfigDraft(room.file("config.toml", toml), flags).config).toMatchObject(config);
});
