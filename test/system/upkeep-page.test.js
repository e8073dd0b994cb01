import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { connectAsync } from "mqtt";
import { expect, onTestFinished, vi } from "vitest";
import { runBrokerIfHosting } from "../../host/app/upkeep/image.ts";
import { UPKEEP_REQUESTS } from "../../host/ui/web/server/requests/upkeep.ts";
import { OWN_BROKER } from "../../host/ui/web/server/upkeep.ts";
import { accessibilityFaults, browser } from "../rigs/browser.js";
import { freePort } from "../rigs/free-port.js";
import { fakeMachine } from "../rigs/machine.js";
import { Mosquitto } from "../rigs/mosquitto.js";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";
import { askAs, claim, downloadBackup, playNight, restoreOffered, seasonAt } from "../rigs/upkeep-page.js";
import { guidedTable, Visitor, webTable } from "../rigs/web.js";

const ODD_NAME = '<b>$(reboot)"; -x:ø';
const AIR = { Venue: "right password", [ODD_NAME]: "odd password" };
const PATIENCE = { timeout: 30_000 };

/** The table as the image runs it, on a machine whose programs only note what they are asked. */
function fakeImage(room) {
  const machine = fakeMachine(room);
  const { put, root } = machine;
  for (const name of ["hostnamectl", "timedatectl", "mosquitto_passwd"])
    put(`usr/bin/${name}`, `#!/bin/sh\necho ${name} "$@" >> "${root}/asked"\n`, 0o755);
  put(
    "usr/bin/nmcli",
    `#!/bin/sh\nexec "${process.execPath}" "${ROOT}/test/rigs/fake-nmcli.cjs" "$@"\n`,
    0o755,
  );
  put("usr/bin/journalctl", '#!/bin/sh\necho "Pages: http://sabot.local/?key=abc123  PIN 1357"\n', 0o755);
  put("air.json", JSON.stringify(AIR));
  put("etc/sabot-image", "");
  put("proc/uptime", "30.5 10");
  put("proc/asound/cards", " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n");
  let table;
  const boot = async () => {
    const port = await freePort();
    table = room.start("run", "--json", "--appliance", "--guided", "--set", `web.port=${port}`);
    const origin = `http://127.0.0.1:${port}`;
    await expect
      .poll(
        () =>
          fetch(origin).then(
            ({ ok }) => ok,
            () => false,
          ),
        PATIENCE,
      )
      .toBe(true);
    return { table, origin };
  };
  const network = () => {
    const { profiles, active } = JSON.parse(machine.read(`nm-${table.child.pid}.json`));
    return profiles[active];
  };
  return { ...machine, boot, network };
}

const claimRequest = (pin) => ({
  type: "claim",
  pin,
  hotspot: "open sesame",
  at: Date.now(),
  zone: "Europe/Oslo",
});
const tapCards = (page) => async (cards) => {
  for (const card of cards) await askAs(page, { type: "card", card });
};

test("only the first phone claims a table, only for ten minutes, and the reset file lets the owner back in", async ({
  room,
}) => {
  const image = fakeImage(room);
  image.put("proc/uptime", "601 10");
  let site = await image.boot();
  const [first, second] = [new Visitor(site.origin), new Visitor(site.origin)];
  expect(await first.ask("/api/claim", claimRequest("1357"))).toMatchObject({
    status: 403,
    code: "claim-closed",
  });
  expect((await first.ask("/api/login", { pin: "" })).status).toBe(403);
  image.put("proc/uptime", "599 10");
  const answers = await Promise.all(
    [first, second].map((phone, at) => phone.ask("/api/claim", claimRequest(`135${at}`))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
  const owner = answers[0].status === 200 ? first : second;
  for (const card of ["9S", "5D", "KH", "2C"]) await owner.ask("/api/dealer", { type: "card", card });
  await expect.poll(image.network, PATIENCE).toMatchObject({ isHotspot: true, password: "open sesame" });
  await site.table.stop();

  writeFileSync(join(room.data, "reset"), "");
  site = await image.boot();
  await expect.poll(image.network, PATIENCE).toMatchObject({ isHotspot: true, password: null });
  const back = Object.assign(new Visitor(site.origin), { cookies: owner.cookies });
  expect((await back.ask("/api/backup")).status).toBe(401);
  await back.ask("/api/claim", claimRequest("2468"));
  expect((await back.watch("dealer")).parts.history).toHaveLength(1);
});

test("without the PIN, every upkeep request is refused, and an upload past its limit is refused at once", async ({
  room,
}) => {
  const site = await guidedTable(room);
  const visitor = new Visitor(site.origin);
  const bytes = { "Content-Type": "application/octet-stream" };
  const answers = await Promise.all([
    ...UPKEEP_REQUESTS.filter(({ route }) => route === "upkeep").map(({ type }) =>
      visitor.ask("/api/upkeep", { type }),
    ),
    ...["/api/backup", "/api/report"].map((path) => visitor.ask(path)),
    visitor.ask("/api/restore", "a backup", bytes),
  ]);
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([401]));
  expect((await visitor.ask("/api/claim", claimRequest("1357"))).code).toBe("claimed");
  expect((await visitor.watch("upkeep")).parts.upkeep).toBeNull();

  await visitor.ask(site.link);
  const headers = {
    ...bytes,
    "Content-Length": 200_000_001,
    Cookie: `sabot_dealer=${visitor.cookies.sabot_dealer}`,
  };
  const response = await new Promise((resolve) =>
    request(`${site.origin}/api/restore`, { method: "POST", headers }, resolve)
      .on("error", () => {})
      .write("x"),
  );
  expect(response.statusCode).toBe(413);
  await visitor.ask("/api/restore", "no backup", bytes);
  await (await visitor.watch("upkeep")).until(() => visitor.parts.upkeep?.offer === "unusable");
});

test("a new PIN ends the old logins, also of open pages, and another table's login stays", async ({
  room,
}) => {
  const site = await webTable(room, { set: ["web.pin=1111"] });
  const [owner, old] = [new Visitor(site.origin), new Visitor(site.origin)];
  owner.cookies.sabot_dealer = "another-tables-key";
  for (const phone of [owner, old]) await phone.ask("/api/login", { pin: "1111" });
  await old.watch("dealer");
  expect((await owner.ask("/api/upkeep", { type: "pin", pin: "12" })).status).toBe(400);
  await owner.ask("/api/upkeep", { type: "pin", pin: "2222" });
  await old.until(() => old.parts.dealer === null);
  expect((await owner.watch("dealer")).parts.dealer.pin).toBe("2222");
  const statuses = [
    await old.ask("/api/backup"),
    await old.ask("/api/login", { pin: "1111" }),
    await owner.ask("/api/backup"),
  ];
  expect([statuses.map(({ status }) => status), owner.cookies.sabot_dealer]).toEqual([
    [401, 403, 200],
    expect.stringContaining("another-tables-key"),
  ]);
});

test("a season leaves the card by download and by stick, and each comes back on a new card", async ({
  room,
}) => {
  const image = fakeImage(room);
  const open = await browser();
  const newCard = async (pin) => {
    for (const folder of [room.data, join(room.folder, "config")])
      rmSync(folder, { recursive: true, force: true });
    const site = await image.boot();
    const phone = await open("phone", site.origin);
    await claim(phone, pin, "open sesame");
    await phone.getByText("Or restore a backup").click();
    return [site.table, phone];
  };
  let [table, phone] = await newCard("1357");
  await phone.shows("No backup has left this card yet.");
  await playNight(phone, tapCards(phone));
  const season = await seasonAt(phone);
  expect(season.nights).toHaveLength(1);
  const file = await downloadBackup(phone, join(room.folder, "downloaded.db"));
  await phone.shows("The last copy was downloaded");
  mkdirSync(join(image.root, "media/sabot/sda1"), { recursive: true });
  image.put("proc/mounts", "/dev/sda1 /media/sabot/sda1 vfat rw 0 0\n");
  await phone.shows("The last copy went to a USB stick");
  const [onStick] = readdirSync(join(image.root, "media/sabot/sda1/Sabot"));

  for (const offer of [
    () => phone.tap(`Restore ${onStick} from the stick`),
    () => phone.locator("[type=file]").setInputFiles(file),
  ]) {
    await table.stop();
    [table, phone] = await newCard("9999");
    await offer();
    await phone.shows("This backup has");
    await restoreOffered(phone, "1357");
    expect(await seasonAt(phone)).toEqual(season);
  }
});

test("on a phone, the table is moved to a network, named, given a speaker and a room, checked and shut down", async ({
  room,
}) => {
  const image = fakeImage(room);
  image.put("sys/class/drm/card0-HDMI-A-1/status", "connected\n");
  const site = await image.boot();
  const open = await browser();
  const [phone, tv] = [await open("small", site.origin), await open("tv", `${site.origin}/board?own-screen`)];
  await tv.shows(/Wi-Fi: Sabot-\w{4}$/);
  // This network comes on the air after the hotspot has begun.
  image.put("air.json", JSON.stringify({ ...AIR, Late: "late password" }));
  await claim(phone, "1357", "open sesame");
  await tv.shows("Password: open sesame");
  await phone.goto(`${site.origin}/upkeep`);
  await phone.shows("Late");
  for (const [password, told] of [
    ["wrong password", "the table could not join"],
    ["odd password", `The table is on ${ODD_NAME}`],
  ]) {
    await phone.tap(ODD_NAME);
    await phone.enter("Network's password", password);
    await phone.shows(told);
    expect(image.network()).toMatchObject(
      password === "odd password" ? { ssid: ODD_NAME } : { isHotspot: true },
    );
  }

  await phone.getByLabel("Speak the calls on").selectOption("Headphones");
  await phone.enter("The table's name", "Blå stue");
  await expect.poll(() => image.read("asked"), PATIENCE).toContain("hostname sabot-bla-stue");
  await phone.reload();
  await phone.tap("Join a room");
  await phone.getByLabel("The hosting table's address").fill("not an address");
  await phone.enter("The room's password, of 8 to 16 characters", "room secret");
  await phone.shows("such as sabot.local");
  expect(readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8")).toMatch(
    /speaker = "Headphones"/,
  );

  await phone.tap("Look for faults");
  await phone.shows("MiB are free");
  const report = await (await phone.request.get(`${site.origin}/api/report`)).text();
  expect([report, report.match(/1357|abc123|sesame|odd password/)]).toEqual([
    expect.stringMatching(/Doctor.*Blå stue.*Pages/s),
    null,
  ]);
  expect([
    await accessibilityFaults(phone),
    await phone.evaluate("document.documentElement.scrollWidth - innerWidth"),
  ]).toEqual([[], 0]);
  for (const name of ["Shut down", "Yes"]) await phone.tap(name);
  await expect.poll(() => image.read("asked"), PATIENCE).toMatch(/start sabot-scoreboard.*poweroff/s);

  await phone.clock.setFixedTime(Date.now() + 86_400_000);
  await phone.reload();
  await phone.tap("Use this device's time");
  await expect
    .poll(() => image.read("asked"), PATIENCE)
    .toMatch(/set-ntp false\n.*set-time @\d+\n.*set-ntp true/);
});

test("a backup is not restored on an offer that is older than the table's play", async ({ room }) => {
  const site = await guidedTable(room);
  const dealer = new Visitor(site.origin);
  await dealer.ask(site.link);
  await dealer.watch("upkeep");
  const dealCoup = async () => {
    for (const card of ["9S", "5D", "KH", "2C"]) await dealer.ask("/api/dealer", { type: "card", card });
  };
  await dealCoup();
  const headers = { Cookie: `sabot_dealer=${dealer.cookies.sabot_dealer}` };
  const backup = await (await fetch(`${site.origin}/api/backup`, { headers })).arrayBuffer();
  const offer = async () => {
    const upload = { ...headers, "Content-Type": "application/octet-stream" };
    await fetch(`${site.origin}/api/restore`, { method: "POST", headers: upload, body: backup });
    return dealer.until(() => dealer.parts.upkeep.offer?.results && dealer.parts.upkeep.offer);
  };
  expect(await offer()).toMatchObject({ dropsPlay: false });
  await dealer.ask("/api/dealer", { type: "command", command: "ok" });
  await dealCoup();
  expect(await dealer.ask("/api/upkeep", { type: "restore" })).toMatchObject({
    message: expect.stringContaining("Choose it again"),
  });
  await dealer.until(() => dealer.parts.upkeep.offer === null);
  expect(await offer()).toMatchObject({ dropsPlay: true, dropped: 1 });
  expect((await dealer.ask("/api/upkeep", { type: "restore" })).status).toBe(200);
});

test("the clock is set even from a phone whose time zone the machine lacks", async ({ room }) => {
  const image = fakeImage(room);
  const script = `#!/bin/sh\necho "$@" >> "${image.root}/asked"\n[ "$2" != set-timezone ]\n`;
  image.put("usr/bin/timedatectl", script);
  const owner = new Visitor((await image.boot()).origin);
  await owner.ask("/api/claim", claimRequest("1357"));
  const tomorrow = { type: "clock", at: Date.now() + 86_400_000, zone: "Asia/Calcutta" };
  expect((await owner.ask("/api/upkeep", tomorrow)).code).toBe("machine-failed");
  expect(image.read("asked")).toMatch(/set-time @\d+/);
});

test("the room's broker takes a password with any sign in it", async ({ room }) => {
  const { put, root } = fakeMachine(room);
  put("usr/bin/mosquitto_passwd", '#!/bin/sh\nexec mosquitto_passwd "$@"\n', 0o755);
  vi.stubEnv("SABOT_SYSTEM_ROOT", root);
  const broker = await Mosquitto.start(room.folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    return broker.stop();
  });
  const login = { username: OWN_BROKER.username, password: "-at 20:30 #1" };
  await runBrokerIfHosting({ mqtt: { ...OWN_BROKER, ...login } }, room.folder);
  await broker.stop();
  copyFileSync(join(room.folder, "room-passwords"), join(dirname(broker.conf), "passwords"));
  await broker.run();
  await (await connectAsync(broker.url, { ...login, reconnectPeriod: 0 })).endAsync();
});
