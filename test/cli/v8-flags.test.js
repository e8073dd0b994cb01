import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";

// It has a process of its own, since V8's flags hold for all of one.
const SCRIPT = `
  const [, heap, disk] = process.argv;
  (async () => {
    const flags = await import(heap);
    flags.allowV8Flags();
    flags.tuneV8ForBatchWork();
    await (await import(disk)).threadedDisk("unused", Promise.resolve()).close();
    const kept = [];
    for (let count = 0; count < 5e6; count++) kept[count % 1e5] = { count };
    const young = v8.getHeapSpaceStatistics().find((space) => space.space_name === "new_space");
    process.stdout.write(String(young.space_size), () => process.exit());
  })();
`;

test("the young heap stays small once the writer's thread has started", async ({ room }) => {
  const modules = ["cli/v8-flags.js", "storage/journal/disk.js"].map((file) => join(ROOT, "dist", file));
  const { stdout, stderr } = await room.spawn(process.execPath, "-e", SCRIPT, ...modules).ended;
  expect([stderr, stdout]).toEqual(["", expect.stringMatching(/^\d+$/)]);
  expect(Number(stdout)).toBeLessThan(20e6);
});

const OPTIMISER_SCRIPT = `
  const [, module, driver] = process.argv;
  import(module).then((flags) => {
    flags.allowV8Flags();
    flags.tuneV8ForTable({ reader: { driver } });
    process.stdout.write(String(%IsTurbofanEnabled()));
  });
`;

test.for([
  ["terminal", "a terminal", false],
  ["terminal", "a file", true],
  ["virtual", "a terminal", true],
  ["decoder", "a file", false],
])("the %s driver, with %s as input, has the optimiser: %s", async ([driver, input, isOn], { room }) => {
  const path = input === "a terminal" ? room.pty("terminal").plug().path : room.file("cards", "");
  const node = [process.execPath, "--allow-natives-syntax", "-e", OPTIMISER_SCRIPT];
  const module = join(ROOT, "dist/cli/v8-flags.js");
  const { stdout } = await room.spawn("sh", "-c", 'exec "$@" <"$0"', path, ...node, module, driver).ended;
  expect(stdout).toBe(String(isOn));
});
