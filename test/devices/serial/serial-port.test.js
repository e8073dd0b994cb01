import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { expect } from "vitest";
import { serialOpener } from "../../../host/devices/serial/serial-port.ts";
import { test } from "../../rigs/room.js";
import { ROOT } from "../../rigs/sabot.js";

/** Far more than a port holds. No two neighbouring pieces are alike. */
const PIECES = Array.from({ length: 300 }, (_, index) => Buffer.alloc(1000, index % 251));
const ALL = Buffer.concat(PIECES);

test("writes that overfill the port all arrive, in order", async ({ room }) => {
  const line = room.pty("line").plug();
  const port = await serialOpener(9600)(line.path);
  const got = [];
  line.on("data", (bytes) => got.push(bytes));
  for (const piece of PIECES) port.write(piece);
  while (Buffer.concat(got).length < ALL.length) await once(line, "data");
  await port.close();
  expect(Buffer.concat(got).equals(ALL)).toBe(true);
});

test("a flood is read whole and in order, and then the unplugging is noticed", async ({ room }) => {
  const line = room.pty("line").plug();
  const port = await serialOpener(9600)(line.path);
  const got = [];
  await new Promise((gone) => {
    port.listen((bytes) => {
      got.push(bytes);
      if (Buffer.concat(got).length === ALL.length) line.unplug();
    }, gone);
    line.write(ALL);
  });
  await port.close();
  expect(Buffer.concat(got).equals(ALL)).toBe(true);
});

test("a device that has stopped taking bytes is still heard, and is given up when too much waits for it", async ({
  room,
}) => {
  const line = room.pty("line").plug().stopReading();
  const port = await serialOpener(9600)(line.path);
  const events = new EventEmitter();
  port.listen(
    (bytes) => events.emit("data", bytes),
    () => events.emit("gone"),
  );
  port.write(ALL);
  line.write("D01AS");
  expect(String(await once(events, "data"))).toBe("D01AS");
  for (let count = 0; count < 3; count++) port.write(ALL);
  await once(events, "gone");
  await port.close();
});

test("an exception while a card is handled is an ordinary one, with its stack trace", async ({ room }) => {
  const line = room.pty("line").plug();
  const script = `const { serialOpener } = await import(process.argv[1]);
    (await serialOpener(9600)(process.argv[2])).listen(() => { throw new Error("a fault of ours"); }, () => {});
    console.log("open");`;
  const module = join(ROOT, "dist/devices/serial/serial-port.js");
  const program = room.spawn(process.execPath, "--input-type=module", "-e", script, module, line.path);
  await program.until(() => program.stdout);
  line.write("D01AS");
  expect(await program.ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("keep-reading.js"),
  });
});
