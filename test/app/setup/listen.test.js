import { chmodSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { listenForPasses } from "../../../host/app/setup/pass-listener.ts";
import { explainPass, formatBytes } from "../../../host/app/setup/pass-report.ts";
import { loadConfig } from "../../../host/storage/config/load.ts";
import { Em4100 } from "../../rigs/readers/em4100.js";
import { Typist } from "../../rigs/readers/hid.js";
import { Pn532 } from "../../rigs/readers/pn532.js";
import { test } from "../../rigs/room.js";
import { enrolIn, uidOf } from "../../rigs/tagged.js";

/** Listens in this process. `hear` does something to the reader, and gives the next pass in words. */
async function listenTo(room, reader, onTestFinished) {
  const config = loadConfig({ config: room.file("config.toml", ""), reader });
  let [online, heard] = [];
  const opened = new Promise((resolve) => {
    online = resolve;
  });
  const source = await listenForPasses(config, room.data, { status: online, pass: (pass) => heard(pass) });
  onTestFinished(() => source.close());
  expect(await opened).toBe(true);
  return async (act) => {
    const pass = await new Promise((resolve) => {
      heard = resolve;
      act();
    });
    return [formatBytes(pass, config.reader), ...explainPass(pass, config.reader)];
  };
}
const cure = (text) => ({ cure: expect.stringContaining(text) });

test("each pass of a text reader has its bytes, its meaning, and a cure if it had none", async ({
  room,
  onTestFinished,
}) => {
  enrolIn(room, 7, 1);
  const pty = room.pty("reader").plug();
  const hear = await listenTo(room, `line:${pty.path}`, onTestFinished);
  const send = (text) => hear(() => pty.write(Buffer.from(text, "latin1")));
  expect(await send("\xf8\x80\x00\xfex\xe6")).toMatchObject([
    "\\xF8\\x80\\x00\\xFEx\\xE6",
    cure("reader.baud"),
  ]);
  expect(await send("\x1b[2JD019S\x13")).toMatchObject(["\\x1B[2JD019S\\x13", { card: "9S" }]);
  expect(await send("Hello there\r\n")).toMatchObject(["Hello there\\r\\n", cure("on one line")]);
  expect(await send("UID: AA BB CC 01\r\n")).toMatchObject([
    expect.anything(),
    { uid: "AABBCC01", ...cure("sabot enrol") },
  ]);
  expect(await send(`88${uidOf("D01AS").slice(0, 6)}\r\n`)).toMatchObject([
    expect.anything(),
    cure("cuts UIDs short"),
  ]);
  expect((await send(`Card UID: ${uidOf("D01AS")}\r\nCard SAK: 00\r\n`)).slice(1)).toEqual([
    { card: "AS", uid: uidOf("D01AS"), message: `the ace of spades (D01AS, tag ${uidOf("D01AS")})` },
  ]);
});

test.for([
  ["pn532", 7, (pty) => new Pn532(pty)],
  ["em4100", 5, (pty) => new Em4100(pty)],
])(
  "a %s reader, which never falls quiet, gives one pass for each card",
  async ([kind, bytes, attach], { room, onTestFinished }) => {
    enrolIn(room, bytes, 1);
    const pty = room.pty("reader").plug();
    const device = attach(pty);
    const hear = await listenTo(room, `${kind}:${pty.path}`, onTestFinished);
    for (const card of ["AS", "KD"]) {
      const [sent, first] = await hear(() => device.hold(uidOf(`D01${card}`, bytes)));
      expect([sent, first.card]).toEqual([expect.stringMatching(/^(\w\w ?)+$/), card]);
      device.lift();
    }
  },
);

test("doctor --listen grabs a scanner that types, and shows its keys and the setting that it needs", async ({
  room,
}) => {
  const typist = new Typist(room.pipe("reader").plug(), { layout: "fr" });
  chmodSync(
    room.file("perl", `#!/bin/sh\necho "$2" "$(readlink /proc/$$/fd/3)" > ${room.folder}/grabbed\n`),
    0o755,
  );
  room.env.PATH = `${room.folder}:${room.env.PATH}`;
  const doctor = room.start(
    "doctor",
    "--listen",
    "--passes",
    "2",
    "--json",
    "--reader",
    `hid:${typist.line.path}`,
  );
  await doctor.online("reader");
  expect(readFileSync(`${room.folder}/grabbed`, "utf8")).toMatch(/ioctl\(F, 0x40044590, 1\).*\/reader\n/);
  typist.pass("AS");
  expect(await doctor.next("pass")).toMatchObject({
    sent: 'Shift+16 Shift+31 "\\r"',
    findings: [cure("reader.layout")],
  });
  typist.pass("D01AS");
  expect(await doctor.next("pass")).toMatchObject({ findings: [{ card: "AS" }] });
  expect((await doctor.ended).status).toBe(0);
});
