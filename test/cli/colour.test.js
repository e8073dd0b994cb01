import { expect } from "vitest";
import { test } from "../rigs/room.js";

const ESCAPE = "\x1b[";

test.for([
  [{}, false],
  [{ CI: "true" }, false],
  [{ FORCE_COLOR: "0" }, false],
  [{ FORCE_COLOR: "false" }, false],
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
])("with %j, colour in a pipe is %s", async ([env, coloured], { room }) => {
  Object.assign(room.env, env);
  const { stdout } = await room.sabot(["roads", "BBTP"]);
  expect(stdout).toContain("Big road");
  expect(stdout.includes(ESCAPE)).toBe(coloured);
});
