import { once } from "node:events";
import { expect } from "vitest";
import { serialOpener } from "../../../host/devices/serial/serial-port.ts";
import { test } from "../../rigs/room.js";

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
