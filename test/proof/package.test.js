// The Debian package, on Debian 13: in a bare chroot, on an emulated Raspberry Pi 3B, and on an emulated PC.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { run } from "../rigs/installed.js";
import { DealerInside } from "../rigs/qemu/dealer-inside.js";
import { buildPackage, DebianMachine } from "../rigs/qemu/debian.js";
import { test } from "../rigs/room.js";
import { ROOT, Room } from "../rigs/sabot.js";
import { LONG, NATURAL } from "../rigs/table.js";

/** The BCM numbers in the manual's wiring table. */
const PINS = { "PLAYER DRAW": 17, "PLAYER STAND": 27, "BANKER DRAW": 22, "BANKER STAND": 23, ALERT: 24 };
const POLL = { timeout: 300_000, interval: 1000 };

const workshop = new Room();
const built = {};
beforeAll(() => {
  run(ROOT, [
    "test/system/needs.sh",
    "lintian:lintian",
    "mmdebstrap:mmdebstrap",
    "aarch64-linux-gnu-g++:g++-aarch64-linux-gnu",
  ]);
});
afterAll(() => workshop.clear());

function packageFor(arch) {
  built[arch] ??= buildPackage(workshop, arch);
  return built[arch];
}

function withLaterVersion(deb) {
  const script = `dpkg-deb -R "$0" later; sed -i '/^Version/s/$/.1/' later/DEBIAN/control; dpkg-deb -Znone -b later`;
  run(workshop.folder, ["sh", "-ec", script, deb]);
  return join(workshop.folder, "later.deb");
}

const install = (machine, deb) => machine.sh(`apt-get install -qq /root/${basename(deb)} </dev/null`);

async function winnersOn(machine, sabot = "sabot export --json") {
  return (await machine.sh(sabot)).split("\n").map((line) => JSON.parse(line).winner);
}

test.for(["arm64", "amd64"])("lintian finds no error in the %s package", (arch) => {
  const { status, stdout } = spawnSync("lintian", ["--fail-on", "error", packageFor(arch)], {
    encoding: "utf8",
  });
  expect([status, stdout.match(/^E: .*/gm)]).toEqual([0, null]);
});

test("on a bare Debian 13, apt brings Node and no compiler, and every module loads", ({ room }) => {
  const inside = `apt-get install -qq --no-install-recommends /sabot.deb >/dev/null
    cd /usr/lib/sabot
    node --input-type=commonjs -p 'typeof require("onoff").Gpio + " " + typeof require("i2c-bus").open'
    node --input-type=commonjs -e 'require("johnny-five"), require("serialport")'
    sabot labels --output /tmp/labels.pdf --decks 1
    sabot run --json --seed 3 --coups 1 --set virtual.firmware=true --set virtual.pace_seconds=0 --set web.enabled=false
    echo "Caches: $(ls dist/bundle/*.cache | wc -l)."
    echo "Tools: $(command -v npm c++ make)."`;
  const hooks = [
    `upload ${packageFor("amd64")} /sabot.deb`,
    `upload ${room.file("inside.sh", inside)} /inside.sh`,
    `chroot "$1" sh -e /inside.sh >${room.folder}/printed`,
  ];
  const flags = [
    "--quiet",
    "--variant=apt",
    "--format=null",
    ...hooks.map((hook) => `--customize-hook=${hook}`),
  ];
  run(room.folder, [
    "unshare",
    "--mount",
    "mmdebstrap",
    ...flags,
    "trixie",
    "-",
    "http://deb.debian.org/debian",
  ]);
  expect(readFileSync(join(room.folder, "printed"), "utf8")).toMatch(
    /function function\nWrote .*"type":"result".*Caches: 1\.\nTools: \.\n$/s,
  );
});

test("on the Pi, the installed table is set up from its pages, deals, lights its lamps, and has the coup after a reboot", async ({
  room,
}) => {
  const pi = new DebianMachine(room, "arm64", [packageFor("arm64")]);
  const dealer = new DealerInside(pi);
  const lampsAre = (...names) =>
    expect.poll(() => pi.highPins(), POLL).toEqual(names.map((name) => PINS[name]).sort());
  await pi.boot();
  const [, pin] = /Open http:.*\s+The dealer's PIN is (\d{6})/.exec(await install(pi, packageFor("arm64")));
  await dealer.logIn(pin);

  const triedLamps = [];
  const answer = async ({ text, choices, usual }) => {
    const [, lamp] = /Is the (.*) lamp lit/.exec(text) ?? [];
    if (lamp) await lampsAre(lamp).then(() => triedLamps.push(lamp));
    // QEMU has no I2C, and so no LCD.
    return text.includes("Which LCD") ? "none" : (usual ?? choices[0][0]);
  };
  const remarks = await dealer.setUp(answer, (remark) => remark.startsWith("Pass ") && pi.pass("D01AS"));
  expect([remarks[0].text, triedLamps]).toEqual([expect.stringContaining("saved"), Object.keys(PINS)]);
  await dealer.until("dealer", (parts) => parts.dealer.online.reader && parts.dealer.online.panel);
  expect(await pi.sh("stat -c %U /proc/$(systemctl show -P MainPID sabot)/fd; readlink /proc/1/exe")).toMatch(
    /^sabot\n.*systemd$/,
  );

  await pi.pass("2S", "AD", "2H", "3C");
  await lampsAre("PLAYER DRAW");
  await pi.pass("7H");
  await lampsAre("BANKER DRAW", "PLAYER STAND");
  await pi.pass("4S");
  await lampsAre("BANKER STAND", "PLAYER STAND");
  await pi.pass("COUNT6");
  await dealer.until("dealer", ({ history }) => history.length === 1);
  await pi.sh("systemctl stop sabot");
  expect([await pi.highPins(), await pi.sh("systemctl show -P Result sabot")]).toEqual([[], "success"]);
  expect(await pi.sh("journalctl -u sabot -o cat")).toContain("coup 1: Banker wins, 8 over 1.");

  await pi.reboot();
  await dealer.logIn(pin);
  expect((await dealer.until("dealer", (parts) => parts.dealer.online.reader)).history).toMatchObject([
    { winner: "banker" },
  ]);
  // A pipe ends at once, while the journal's writer is still starting.
  await pi.sh("systemctl stop sabot");
  await pi.sh(`echo ${NATURAL} | sabot run --reader keyboard --panel none --set web.enabled=false`);
  expect(await winnersOn(pi)).toEqual(["banker", "player"]);
  console.log(await pi.sh("node --version; uname -r; systemctl --version | head -n 1"));
});

test("on a PC, the package takes an earlier service's backup, upgrades, shuts down from its menu, and is removed", async ({
  room,
}) => {
  const [deb, later] = [packageFor("amd64"), withLaterVersion(packageFor("amd64"))];
  const pc = new DebianMachine(room, "amd64", [deb, later]);
  const dealer = new DealerInside(pc);
  const deal = async (cards, coups) => {
    await dealer.logIn("2468");
    await dealer.until("dealer", (parts) => parts.dealer.online.reader);
    await pc.pass(...cards.split(" "), `COUNT${cards.split(" ").length}`);
    await dealer.until("dealer", ({ history }) => history.length === coups);
  };
  await pc.boot();
  await pc.sh(
    `systemd-sysusers --inline "u ada 1000 - /home/ada /bin/sh" "m ada adm"; mkdir -p /home/ada/.config/sabot`,
  );
  await pc.sh(
    `printf 'reader = { kind = "line", path = "/dev/ttyUSB0" }\\nweb.pin = "2468"' >/home/ada/.config/sabot/config.toml`,
  );
  await pc.sh(`chown -R ada /home/ada; dpkg-deb -x /root/${basename(deb)} /opt`);
  await pc.sh("node /opt/usr/lib/sabot/dist/cli/main.js service --user ada");
  await deal(LONG, 1);

  await pc.sh(
    'su ada -c "node /opt/usr/lib/sabot/dist/cli/main.js backup /tmp/ada.db"; chmod a+r /tmp/ada.db',
  );
  expect(await install(pc, deb)).toContain("hides the package's service");
  await pc.sh("sabot service --remove && sabot restore /tmp/ada.db && sabot service");
  await deal(NATURAL, 2);
  await install(pc, later);
  await deal(LONG, 3);
  expect(await pc.sh("systemctl show -P User sabot")).toBe("sabot");
  expect(await winnersOn(pc, 'su ada -c "sabot export --json"')).toEqual(["banker", "player", "banker"]);
  expect(await pc.sh("sabot backup >/dev/null; find /var/lib/sabot /etc/sabot ! -user sabot")).toBe("");

  for (const press of ["long-new", "stand", "ok"]) await dealer.post("/api/dealer", { type: "press", press });
  void dealer.post("/api/dealer", { type: "press", press: "ok" }).catch(() => {});
  expect((await pc.stopped).stdout).toContain("Power down");

  await pc.boot();
  await pc.sh(
    "apt-get remove -qq sabot </dev/null; ! systemctl is-active sabot && test ! -e /usr/lib/sabot && test -e /etc/sabot/config.toml",
  );
  await pc.sh("apt-get purge -qq sabot </dev/null; test ! -e /etc/sabot");
  await install(pc, deb);
  expect([await winnersOn(pc), await pc.sh("systemctl is-enabled sabot")]).toEqual([
    ["banker", "player", "banker"],
    "enabled",
  ]);
});

test("on a PC, one option puts the scoreboard on the machine's own screen at boot", async ({ room }) => {
  const pc = new DebianMachine(room, "amd64", [packageFor("amd64")]);
  await pc.boot();
  await install(pc, packageFor("amd64"));
  await pc.sh("sabot service --scoreboard");
  await pc.reboot();
  // The heads of the two hands, in the colours of base.css, each cover much of the screen's width.
  const showsHands = async () => {
    const pixels = await pc.screenPixels();
    const count = (matches) => pixels.filter(matches).length;
    return (
      count(([red, , blue]) => blue > 150 && red < 70) > 5000 &&
      count(([red, , blue]) => red > 150 && blue < 70) > 5000
    );
  };
  await expect.poll(showsHands, { timeout: 1_500_000, interval: 5000 }).toBe(true);
  await pc.sh("apt-get remove -qq sabot </dev/null; ! systemctl is-active sabot-scoreboard");
});
