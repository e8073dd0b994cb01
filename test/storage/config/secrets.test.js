import { expect } from "vitest";
import { loadKeys } from "../../../host/storage/config/load.ts";
import { test } from "../../rigs/room.js";

test.for([
  "[mqtt]\npassword = 04816x",
  '[mqtt]\npassword: "04816"',
  '[mqtt]\npassword "04816"',
  "[mqtt]\npassord = 04816",
  '[[mqtt]]\npassword = "04816"',
  "[web]\npin = 04816",
  "web.pin = “04816”",
])("the error about %j does not repeat the secret", (toml, { room }) => {
  const load = () => loadKeys({ config: room.file("config.toml", toml) });
  expect(load).toThrow(/(passw?ord|pin)\W+\.\.\./);
  expect(load).not.toThrow("4816");
});
