import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";

/** A copy of the built program, whose code cache a test may spoil. */
function copyProgram(room) {
  for (const name of ["package.json", "dist/bundle", "dist/cli", "dist/storage/installed.js"])
    cpSync(join(ROOT, name), join(room.folder, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(room.folder, "node_modules"));
  const bundle = join(room.folder, "dist/bundle");
  const run = (file, ...args) =>
    room.spawn(process.execPath, join(room.folder, "dist/cli", file), ...args).ended;
  return {
    cache: () =>
      join(
        bundle,
        readdirSync(bundle).find((name) => name.endsWith(".cache")),
      ),
    check: () => run("main.js", "check", "2S 2H 7H", "AD 3C 4S"),
    /** The table is rehearsed only when V8 has no cache that it accepts. */
    rehearses: async () => (await run("write-code-cache.js")).stdout.includes('"type":"result"'),
  };
}

test("V8 accepts the code cache that the build made", async ({ room }) => {
  expect(await copyProgram(room).rehearses()).toBe(false);
});

test.for([
  ["missing", (path) => rmSync(path)],
  ["partly zeroed", (path) => writeFileSync(path, readFileSync(path).fill(0, 200_000, 204_096))],
  ["cut short", (path) => truncateSync(path, 100_000)],
])(
  "with a code cache that is %s, a command works the same, and the cache can be made again",
  async ([, spoil], { room }) => {
    const program = copyProgram(room);
    const { stdout } = await program.check();
    spoil(program.cache());
    expect(await program.check()).toMatchObject({ status: 0, stdout, stderr: "" });
    expect([await program.rehearses(), await program.rehearses()]).toEqual([true, false]);
  },
);
