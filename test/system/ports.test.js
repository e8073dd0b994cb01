import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, realpathSync } from "node:fs";
import { SerialPort } from "serialport";
import { expect } from "vitest";
import { Scanner } from "../rigs/readers/scanner.js";
import { test } from "../rigs/room.js";
import { cardsOf, UNCHECKED } from "../rigs/sabot.js";
import { usbBus } from "../rigs/usb.js";

const run = (room, reader, ...flags) =>
  room.start("run", "--json", "--reader", reader, ...UNCHECKED, ...flags);
const says = (table, text) => table.until(() => table.stderr.includes(text));

test("field fault: a frame in pieces, and two in one chunk", async ({ room }) => {
  const pty = room.pty("reader").plug();
  const table = run(room, `line:${pty.path}`);
  await table.next("device", { online: true });
  for (const piece of ["D0", "1A", "S\rD01KD\rD0", "12H\r"]) await pty.write(piece);
  await table.until(() => table.all("prompt").length === 4);
  expect(cardsOf(table.all("prompt").at(-1))).toBe("AS 2H | KD");
});

test("field fault: unplugged in mid-frame and back under another name, with no by-id", async ({ room }) => {
  const plug = usbBus(room);
  const first = plug("ttyUSB0");
  const table = run(room, `line:${first.path}`);
  await table.next("device", { online: true });
  await first.write("D01AS\rD01");
  await table.next("prompt");
  first.remove();
  await table.next("device", { online: false });

  // Another kind of device has taken the old name.
  const second = plug("ttyUSB1", { socket: "1-2" });
  plug("ttyUSB0", { socket: "1-3", product: "0043" });
  await table.next("device", { online: true });
  await second.write("D01KD\r");
  expect(cardsOf(await table.next("prompt"))).toBe("AS | KD");

  await table.stop();
  const later = run(room, `line:${first.path}`);
  await later.next("device", { online: true });
  await second.write("D012H\r");
  expect(cardsOf(await later.next("prompt"))).toBe("AS 2H | KD");
});

test("field fault: ports are found where udevadm is missing", async ({ room }) => {
  const pty = usbBus(room)("ttyACM0", { serial: "A1" });
  room.env.PATH = room.folder;
  const table = run(room, `line:${pty.path}`);
  await table.next("device", { online: true });
  await pty.write("AS\r");
  expect(cardsOf(await table.next("prompt"))).toBe("AS |");
});

test('field fault: the first opens fail with "Cannot lock port"', async ({ room }) => {
  const pty = room.pty("reader").plug();
  const holder = new SerialPort({ path: pty.path, baudRate: 9600 });
  await once(holder, "open");
  const table = run(room, `line:${pty.path}`);
  await table.next("device", { online: false });
  await says(table, "Another program holds");
  holder.close();
  expect(await table.next("device")).toMatchObject({ online: true });
});

test("field fault: permission denied, as when the login console owns the port", async ({ room }) => {
  const pty = room.pty("reader").plug();
  chmodSync(realpathSync(pty.path), 0);
  // Root would open it all the same.
  const wrapper = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : [];
  const table = room.under(wrapper, "run", "--json", "--reader", `line:${pty.path}`);
  await table.next("device", { online: false });
  await says(table, "usermod -aG dialout");
  expect(table.stderr).toContain("login console");
  chmodSync(realpathSync(pty.path), 0o600);
  await table.next("device", { online: true });
});

test("field fault: the port opens and stays silent while a card is awaited", async ({ room }) => {
  const doctor = room.start("doctor", "--listen", "--reader", `line:${room.pty("reader").plug().path}`);
  await says(doctor, "has sent nothing yet");
  expect(doctor.stderr).toMatch(/keyboard mode.*serial login off.*Pi 5/);
});

test("nonsense on the line is put down to the baud rate", async ({ room }) => {
  const pty = room.pty("reader").plug();
  const table = run(room, `em4100:${pty.path}`);
  await table.online("reader");
  await pty.write(Buffer.alloc(10_000, 0xf8));
  await says(table, "Check reader.baud");
  expect(table.all("prompt")).toHaveLength(1);
});

test("the baud rate is set, and the set-up bytes are sent, whose reply spoils no code", async ({ room }) => {
  const scanner = new Scanner(room.pty("reader").plug());
  const heard = once(scanner.line, "data");
  const table = run(
    room,
    `line:${scanner.line.path}`,
    "--set",
    "reader.baud=115200",
    "--set",
    "reader.setup=7E 00 08 01 00 05 01 9B 4D",
  );
  await Promise.all([heard, table.next("device", { online: true })]);
  expect(Buffer.from(scanner.commands).toString("hex")).toBe("7e0008010005019b4d");
  expect(String(execFileSync("stty", ["-F", scanner.line.path, "speed"]))).toBe("115200\n");
  scanner.pass("AS");
  expect(cardsOf(await table.next("prompt"))).toBe("AS |");
});

test.for([
  ["line", "a serial port"],
  ["hid", "an input event device"],
])("%s: a plain file is not %s", async ([kind, noun], { room }) => {
  const table = run(room, `${kind}:${room.file("notes.txt", "AS")}`);
  await says(table, `is not ${noun}`);
  expect(table.all("device")).toMatchObject([{ online: false }]);
});
