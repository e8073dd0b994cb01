// The image that `npm run image` writes, in QEMU. Only the test of Wi-Fi has a shell, to play the phone and the venue.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { afterAll, beforeAll, expect } from "vitest";
import { browser } from "../rigs/browser.js";
import { ImageMachine, onBootPartition, rootOf, SLOWLY, writeCard } from "../rigs/qemu/image.js";
import { test } from "../rigs/room.js";
import { ROOT, Room } from "../rigs/sabot.js";
import { claim, downloadBackup, playNight, restoreOffered, seasonAt } from "../rigs/upkeep-page.js";
import { Visitor } from "../rigs/web.js";

/** Holds what the first test leaves for the others: its card, its stick, its download and its season. */
const shelf = new Room();
const [stick, download] = ["stick.img", "download.db"].map((name) => join(shelf.folder, name));
let season;
let usedCard;
beforeAll(() => {
  execFileSync(join(ROOT, "test/system/needs.sh"), [
    "qemu-system-aarch64:qemu-system-arm",
    "mcopy:mtools",
    "mkfs.vfat:dosfstools",
    "sfdisk:fdisk",
  ]);
});
afterAll(() => shelf.clear());

async function phoneAt({ origin }) {
  const phone = await (await browser())("phone", "about:blank", origin);
  phone.context().setDefaultTimeout(SLOWLY.timeout / 3);
  await phone.goto(origin);
  return phone;
}

async function shutDown(machine, phone) {
  await phone.goto(`${machine.origin}/upkeep`);
  for (const name of ["Shut down", "Yes"]) await phone.tap(name);
  await machine.guest.qemu.ended;
}

const fileOnCard = (card, path) =>
  execFileSync("debugfs", ["-R", `cat ${path}`, rootOf(card)], {
    encoding: "utf8",
    stdio: "pipe",
  });

test("on the Pi 3B, a phone claims the table and sets it up, a USB reader deals a coup, and the season is backed up", async () => {
  usedCard = writeCard(shelf, "card.img");
  expect(["/etc/machine-id", "/var/lib/sabot/web.json"].map((path) => fileOnCard(usedCard, path))).toEqual([
    "",
    "",
  ]);
  expect(fileOnCard(usedCard, "/etc/shadow").match(/^[^:]+:[^*!]/gm)).toBeNull();
  const pi = await new ImageMachine(shelf, usedCard, { isPi: true }).boot();
  const phone = await phoneAt(pi);
  await claim(phone, "1357", "open sesame");
  const second = await new Visitor(pi.origin).ask("/api/claim", {
    type: "claim",
    pin: "2468",
    hotspot: "open sesame",
    at: Date.now(),
    zone: "UTC",
  });
  expect(second).toMatchObject({ status: 403, code: "claimed" });

  await phone.tap("Begin");
  while (!(await phone.getByText("The settings are saved").isVisible())) {
    await delay(1000);
    if (await phone.getByRole("heading", { name: /^Pass / }).isVisible()) pi.reader.write("D01AS\r\n");
    const question = (filter) => phone.locator("body", filter);
    const others = question({ hasNotText: "Is a panel wired" });
    const answer = question({ hasText: "Is a panel wired" })
      .getByRole("button", { name: "No", exact: true })
      .or(others.locator(".list .main, .ask-one .main"))
      .or(others.locator(".list:not(:has(.main)) button").first());
    await answer.click({ timeout: 2000 }).catch(() => {});
  }
  await phone.goto(`${pi.origin}/dealer`);
  await phone.tap("Devices");
  await phone.locator(".devices li", { hasText: /Reader\s+working/ }).waitFor();
  await playNight(phone, async (cards) => {
    for (const code of [...cards, "COUNT4"]) await delay(3000).then(() => pi.reader.write(`${code}\r\n`));
    await phone.shows("Player wins, 9 over 7.");
  });
  season = await seasonAt(phone);
  expect(season.nights).toHaveLength(1);

  await phone.goto(`${pi.origin}/upkeep`);
  await downloadBackup(phone, download);
  execFileSync("mkfs.vfat", ["-C", stick, "65536"]);
  await pi.plugStick(stick);
  await phone.shows("The last copy went to a USB stick");
  await shutDown(pi, phone);
  const { partitions } = JSON.parse(execFileSync("sfdisk", ["--json", usedCard])).partitiontable;
  expect(512 * (partitions[1].start + partitions[1].size)).toBe(2 ** 32);
});

test("the reset file lets the owner back in, with all the data", async ({ room }) => {
  onBootPartition(usedCard, "mcopy", room.file("reset.txt", ""), "::");
  const machine = await new ImageMachine(room, usedCard).boot();
  const phone = await phoneAt(machine);
  await claim(phone, "8642", "open sesame");
  expect(await seasonAt(phone)).toEqual(season);
  await shutDown(machine, phone);
  expect(onBootPartition(usedCard, "mdir", "::")).not.toMatch(/reset/i);
});

test("a fresh card takes the season from the stick, and hosts a room", async ({ room }) => {
  const machine = await new ImageMachine(room, writeCard(room, "card.img")).boot();
  await machine.plugStick(stick);
  const phone = await phoneAt(machine);
  await claim(phone, "9999", "open sesame");
  await phone.getByText("Or restore a backup").click();
  await phone.tap(/from the stick$/);
  await restoreOffered(phone, "1357");
  expect(await seasonAt(phone)).toEqual(season);

  await phone.tap("Host the room");
  await phone.enter("The room's password, of 8 to 16 characters", "room secret");
  await phone.locator("a[href='/room']").click();
  await phone.locator(".room-table").waitFor();
  await shutDown(machine, phone);
  expect(fileOnCard(machine.card, "/etc/machine-id")).not.toBe(fileOnCard(usedCard, "/etc/machine-id"));
});

test("with simulated radios, a phone finds the table on its hotspot, at a venue, and after a wrong password", async ({
  room,
}) => {
  const machine = await new ImageMachine(room, writeCard(room, "card.img"), { hasShell: true }).boot();
  const sh = (line) => machine.guest.sh(line);
  const put = (path, text) => sh(`echo ${Buffer.from(text).toString("base64")} | base64 -d >${path}`);
  const joinAs = async (ssid, password, address) => {
    await put(
      "/run/phone.conf",
      `network={\nssid="${ssid}"\n${password ? `psk="${password}"` : "key_mgmt=NONE"}\n}`,
    );
    await sh(
      "[ ! -e /run/phone.pid ] || { kill $(cat /run/phone.pid); while [ -e /run/phone.pid ]; do sleep 1; done; }",
    );
    await sh(
      `ip netns exec phone sh -c 'ip addr flush wlan1; wpa_supplicant -B -P /run/phone.pid -i wlan1 -c /run/phone.conf; ip addr add ${address}/24 dev wlan1; ip link set wlan1 up; ip route replace 224.0.0.0/4 dev wlan1'`,
    );
    await expect.poll(() => machine.answers(), SLOWLY).toBe(true);
  };
  // The browser's cable now ends in the phone, so it reaches the table only over the air.
  await put("/run/relay.cjs", readFileSync(join(ROOT, "test/rigs/qemu/phone-relay.cjs")));
  await put(
    "/run/venue.conf",
    'network={\nssid="Café; <b>"\nmode=2\nfrequency=2412\nkey_mgmt=WPA-PSK\nproto=RSN\npairwise=CCMP\npsk="right password"\n}',
  );
  await sh(
    "modprobe mac80211_hwsim radios=3; udevadm settle; ip netns add phone; ip netns add venue; iw phy phy1 set netns name phone; iw phy phy2 set netns name venue",
  );
  await sh(
    "ip netns exec venue sh -c 'wpa_supplicant -B -i wlan2 -c /run/venue.conf; ip addr add 192.168.7.1/24 dev wlan2; dnsmasq --port=0 --leasefile-ro --pid-file --dhcp-range=192.168.7.10,192.168.7.50'",
  );
  await sh(
    "ip link set eth0 netns phone; ip -n phone addr add 10.0.2.15/24 dev eth0; ip -n phone link set eth0 up; (ip netns exec phone node /run/relay.cjs </dev/null &)",
  );
  const hotspot = await sh("until iw dev wlan0 info | grep -o 'Sabot-....'; do sleep 3; done");

  await joinAs(hotspot, null, "10.42.0.99");
  const phone = await phoneAt(machine);
  await claim(phone, "9999", "open sesame", () => joinAs(hotspot, "open sesame", "10.42.0.99"));
  const moveTo = async (password, state) => {
    await phone.goto(`${machine.origin}/upkeep`);
    await phone.tap("Café; <b>");
    await phone.enter("Network's password", password);
    await phone.shows(/The table is moving|The table is on Café/);
    await sh(
      `until nmcli -t -f NAME connection | grep -q trial; do sleep 1; done; until nmcli -t -f STATE,CONNECTION device | grep -q ^connected:sabot-${state}; do sleep 3; done`,
    );
  };
  await moveTo("right password", "wifi");
  await joinAs("Café; <b>", "right password", "192.168.7.99");
  await moveTo("wrong password", "hotspot");
  await joinAs(hotspot, "open sesame", "10.42.0.99");
  await phone.goto(`${machine.origin}/upkeep`);
  await phone.shows("the table could not join");

  await phone.locator("[type=file]").setInputFiles(download);
  await restoreOffered(phone, "1357");
  expect(await seasonAt(phone)).toEqual(season);
  await phone.enter("The table's name", "Window");
  await sh(
    "until [ $(hostname) = sabot-window ]; do sleep 3; done; ls /etc/NetworkManager/system-connections/*",
  );
});
