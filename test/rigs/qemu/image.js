import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createWriteStream, existsSync, readFileSync, truncateSync } from "node:fs";
import { createConnection } from "node:net";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { freePort } from "../free-port.js";
import { ROOT } from "../sabot.js";
import { Guest } from "./guest.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const IMAGE = join(ROOT, `sabot_${version}.img.xz`);
export const SLOWLY = { timeout: 900_000, interval: 2000 };

/** The first truthy answer. An emulated machine sends no event to wait on. */
export async function eventually(ask) {
  for (const end = Date.now() + SLOWLY.timeout; Date.now() < end; await delay(SLOWLY.interval)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${ask}`);
}

const sh = (script, ...args) => execFileSync("sh", ["-ec", script, "sh", ...args], { encoding: "utf8" });

/** An SD card of 4 GiB with the image on it. The image is built if it is not there. */
export function writeCard(room, name) {
  if (!existsSync(IMAGE)) sh('cd "$1"; npm run image >&2', ROOT);
  const card = join(room.folder, name);
  sh('xz -dc "$1" > "$2"', IMAGE, card);
  truncateSync(card, 2 ** 32);
  return card;
}

/** The card's root partition, as debugfs takes it. */
export const rootOf = (card) => `${card}?offset=${260 * 2 ** 20}`;

/** Runs one of mtools on the card's boot partition. */
export const onBootPartition = (card, tool, ...args) =>
  execFileSync(tool, ["-i", `${card}@@4M`, ...args], { encoding: "utf8" });

/**
 * The card in QEMU's Pi 3B, or in its quicker `virt` board. QEMU cannot run the Pi's own boot loader, so it is given
 * the kernel, the initrd and the command line from the card. Its network reaches nothing but `origin`.
 */
export class ImageMachine {
  #room;
  #name;

  constructor(room, card, { isPi = false, hasShell = false } = {}) {
    [this.#room, this.#name] = [room, `machine-${Math.random().toString(36).slice(2, 8)}`];
    Object.assign(this, { card, isPi, hasShell });
  }

  /** Switches on, and waits for nothing. `more` is added to the kernel's command line. */
  async switchOn(more = "") {
    const { card, isPi, hasShell } = this;
    const config = onBootPartition(card, "mtype", "::config.txt");
    const files = {
      kernel: /^kernel=(.*)/m.exec(config)[1],
      initrd: /^initramfs (\S+)/m.exec(config)[1],
      dtb: "bcm2837-rpi-3-b.dtb",
    };
    for (const [name, file] of Object.entries(files))
      onBootPartition(card, "mcopy", "-n", `::${file}`, this.#own(name));
    const words = [
      onBootPartition(card, "mtype", "::cmdline.txt").trim(),
      // QEMU's Pi has no graphics, sound or Bluetooth, and is many times slower than a real one.
      "modprobe.blacklist=vc4,hci_uart,snd_bcm2835 systemd.default_timeout_start_sec=900 systemd.default_device_timeout_sec=900",
      hasShell ? "systemd.debug_shell=ttyAMA0 systemd.getty_auto=0" : "",
      more,
    ];
    const port = await freePort();
    this.origin = `http://127.0.0.1:${port}`;
    const pi = [
      "-M",
      "raspi3b",
      "-dtb",
      this.#own("dtb"),
      "-drive",
      `file=${card},format=raw,if=sd`,
      "-device",
      "usb-net,netdev=net",
      "-object",
      `filter-dump,id=dump,netdev=net,maxlen=64,file=${this.#own("packets")}`,
    ];
    const virt = [
      "-M",
      "virt",
      "-cpu",
      "cortex-a53",
      "-smp",
      "2",
      "-m",
      "1024",
      "-drive",
      `file=${card},format=raw,if=virtio,cache=unsafe`,
      "-device",
      "qemu-xhci",
      "-device",
      "virtio-net-pci,netdev=net,romfile=",
    ];
    const command = [
      ...[
        "qemu-system-aarch64",
        ...(isPi ? pi : virt),
        "-kernel",
        this.#own("kernel"),
        "-initrd",
        this.#own("initrd"),
        "-append",
        words.join(" "),
      ],
      ...[
        "-netdev",
        `user,id=net,restrict=on,${isPi ? "net=169.254.0.0/16" : `hostfwd=tcp:127.0.0.1:${port}-:8089`}`,
        "-display",
        "none",
        "-no-reboot",
        "-serial",
        "stdio",
      ],
      ...["-monitor", `unix:${this.#own("monitor")},server=on,wait=off`],
      ...[
        "-chardev",
        `socket,id=reader,path=${this.#own("reader")},server=on,wait=off`,
        "-device",
        "usb-serial,chardev=reader,always-plugged=on",
      ],
    ];
    this.guest = new Guest(this.#room, { command }, { patienceMs: 3_000_000 });
    this.guest.ready.catch(() => {});
    this.guest.qemu.child.stdout.pipe(createWriteStream(this.#own("console.log")));
    await eventually(() => existsSync(this.#own("reader")));
    this.reader = createConnection(this.#own("reader"))
      .on("error", () => {})
      .resume();
  }

  /** Resolves when the pages answer. */
  async boot() {
    await this.switchOn();
    const { isPi, hasShell } = this;
    const { port } = new URL(this.origin);
    if (isPi) await this.#tellQemu(`hostfwd_add net tcp:127.0.0.1:${port}-${await this.#ownAddress()}:8089`);
    await eventually(() => this.answers());
    if (hasShell)
      this.guest.qemu.child.stdin.write(
        'stty -echo -onlcr; PS1=; export TERM=dumb SYSTEMD_PAGER=; echo "@0 $?"; while read -r line; do eval "$line"; done\n',
      );
    return this;
  }

  answers() {
    return fetch(this.origin, { signal: AbortSignal.timeout(20_000) }).then(
      ({ ok }) => ok,
      () => false,
    );
  }

  plugStick(path) {
    return this.#tellQemu(
      `drive_add 0 if=none,id=stick,format=raw,file=${path}\ndevice_add usb-storage,drive=stick`,
    );
  }

  /** Debian takes QEMU's USB network for a cable between two computers. So it asks for no address, but announces one by ARP. */
  async #ownAddress() {
    const announced = () =>
      existsSync(this.#own("packets")) &&
      /0806000108000604000.{13}(a9fe.{4})/.exec(readFileSync(this.#own("packets"), "hex"))?.[1];
    return Buffer.from(await eventually(announced), "hex").join(".");
  }

  async #tellQemu(commands) {
    const monitor = createConnection(this.#own("monitor")).resume();
    monitor.end(`${commands}\n`);
    await once(monitor, "close");
  }

  #own(name) {
    return join(this.#room.folder, `${this.#name}-${name}`);
  }
}
