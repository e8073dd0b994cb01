// The image on an emulated Pi 3B, with no network. Times are the guest's own, from the log on its card.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { eventually, ImageMachine, rootOf, writeCard } from "../rigs/qemu/image.js";
import { Room } from "../rigs/sabot.js";
import { verdict } from "./process.js";

const AIM = 1.2;
const CONFIG =
  'reader = { kind = "line", path = "/dev/ttyUSB0" }\nweb = { host = "0.0.0.0", scoreboard = false }\n';

function logOn(room, card) {
  const folder = mkdtempSync(join(room.folder, "log-"));
  spawnSync("debugfs", ["-R", `rdump /var/log/journal ${folder}`, rootOf(card)]);
  const args = ["-o", "short-monotonic", "--file", join(folder, "journal/*/*.journal*")];
  const { stdout } = spawnSync("journalctl", args, { encoding: "utf8", maxBuffer: 1 << 26 });
  rmSync(folder, { recursive: true });
  return stdout;
}

/** The seconds from power on until the log has these words. `code` is passed by the reader every second. */
async function secondsUntil(room, card, words, { code = "", more = "" }) {
  const bootsBefore = logOn(room, card).split("Linux version").length;
  const pi = new ImageMachine(room, card, { isPi: true });
  await pi.switchOn(`modprobe.blacklist=cdc_ether,cdc_subset,rndis_host ${more}`);
  const passing = setInterval(() => pi.reader.writableLength || pi.reader.write(`${code}\r`), 1000);
  const line = await eventually(async () => {
    await delay(10_000);
    const boots = logOn(room, card).split("Linux version");
    return (
      boots.length > bootsBefore &&
      boots
        .at(-1)
        .split("\n")
        .find((each) => each.includes(words))
    );
  }).finally(() => clearInterval(passing));
  await pi.guest.cutPower();
  return Number.parseFloat(line.slice(1));
}

export async function reportBoot() {
  const room = new Room();
  try {
    const card = writeCard(room, "card.img");
    const commands = `cd /etc/sabot\nrm config.toml\nwrite ${room.file("config.toml", CONFIG)} config.toml`;
    execFileSync("debugfs", ["-w", "-f", "-", rootOf(card)], { input: commands, stdio: "pipe" });
    // The first boot grows the card, so it is not measured.
    await secondsUntil(room, card, "A♠", { code: "D01AS" });
    const bare = await secondsUntil(room, card, "Startup finished", { more: "systemd.mask=sabot.service" });
    const own = await secondsUntil(room, card, "7♥", { code: "D017H" });
    console.log(
      `\nFrom power on to the first card on an emulated Pi 3B: ${own.toFixed(0)} s. Without Sabot it boots in ${bare.toFixed(0)} s.`,
      `${(own / bare).toFixed(2)} times; ${verdict(own <= AIM * bare)}`,
    );
  } finally {
    await room.clear();
  }
}
