import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createWriteStream, readFileSync } from "node:fs";
import { createConnection } from "node:net";
import { basename, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { ROOT } from "../sabot.js";
import { Guest } from "./guest.js";

const SYSTEMS = join(ROOT, "node_modules/.cache/sabot-debian");
/** Beside Node and systemd. The PC also gets what the scoreboard needs. */
const PACKAGES = { arm64: "", amd64: "cage,chromium,libpam-systemd,sudo,fonts-dejavu-core" };
/** An emulated Pi on a busy machine can take this long over one command. */
const PATIENCE_MS = 1_500_000;
/** The levels of the Pi's first 32 pins. */
const GPLEV0 = "0x3f200034";

const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });

/** Builds the package into the room, and gives its path. */
export function buildPackage(room, arch) {
  const build = [join(ROOT, "packaging/build.js"), arch];
  return /Wrote (.*)/.exec(execFileSync(process.execPath, build, { cwd: room.folder, encoding: "utf8" }))[1];
}

/**
 * A machine with Debian 13, systemd and no network: QEMU's Raspberry Pi 3B for arm64, and a PC for amd64.
 * `files` are put in /root. A serial adapter is in its USB port, and `pass` sends a barcode through that.
 */
export class DebianMachine {
  #room;
  #arch;
  #guest;
  #reader;

  constructor(room, arch, files) {
    [this.#room, this.#arch] = [room, arch];
    run(join(ROOT, "test/rigs/qemu/debian.sh"), this.#system(""), arch, PACKAGES[arch]);
    run("cp", "--sparse=always", this.#system("disk.img"), this.#own("disk.img"));
    for (const file of files)
      run("debugfs", "-w", "-R", `write ${file} /root/${basename(file)}`, this.#own("disk.img"));
  }

  async boot() {
    const [isPi, disk] = [this.#arch === "arm64", `file=${this.#own("disk.img")},format=raw`];
    const pi = [
      "qemu-system-aarch64",
      "-M",
      "raspi3b",
      "-dtb",
      this.#system("pi.dtb"),
      "-drive",
      `${disk},if=sd`,
    ];
    const pc = [
      ...["qemu-system-x86_64", "-accel", "tcg", "-cpu", "max,-cx16", "-m", "2048", "-vga", "std"],
      ...["-drive", `${disk},if=virtio`, "-device", "qemu-xhci"],
    ];
    const kernelWords = [
      isPi ? "console=ttyAMA0,115200 modprobe.blacklist=vc4,hci_uart,snd_bcm2835" : "console=ttyS0",
      "loglevel=1 panic=-1 systemd.show_status=false systemd.default_timeout_start_sec=900",
    ];
    const command = [
      ...(isPi ? pi : pc),
      ...[
        "-kernel",
        this.#system("vmlinuz"),
        "-initrd",
        this.#system("initrd"),
        "-append",
        kernelWords.join(" "),
      ],
      ...["-nic", "none", "-display", "none", "-no-reboot", "-serial", "stdio"],
      ...["-monitor", `unix:${this.#own("monitor")},server=on,wait=off`],
      ...["-chardev", `socket,id=reader,path=${this.#own("reader")},server=on,wait=off`],
      ...["-device", "usb-serial,chardev=reader,always-plugged=on"],
    ];
    this.#guest = new Guest(this.#room, { command }, { patienceMs: PATIENCE_MS });
    // For whoever wants to follow a long run.
    this.#guest.qemu.child.stdout.pipe(createWriteStream(this.#own("console.log"), { flags: "a" }));
    await this.#guest.ready;
    this.#reader = createConnection(this.#own("reader"))
      .on("error", () => {})
      .resume();
  }

  async reboot() {
    void this.sh("systemctl reboot").catch(() => {});
    await this.stopped;
    await this.boot();
  }

  /** Runs a line as root, and gives its output. */
  sh(line) {
    return this.#guest.sh(line);
  }

  /** Runs the line until it succeeds. */
  waitFor(line) {
    return this.sh(`until { ${line}; } >/dev/null 2>&1; do sleep 5; done`);
  }

  /** An emulated machine can be slow to take a code, so these come a second apart. */
  async pass(...codes) {
    for (const code of codes) {
      this.#reader.write(`${code}\r\n`);
      await delay(1000);
    }
  }

  /** Resolves when the machine has switched itself off, or has gone down for a reboot. */
  get stopped() {
    return this.#guest.qemu.ended;
  }

  /** The pins that are high, read from the emulated chip and not from the kernel. */
  async highPins() {
    const levels = Number(/: (0x[0-9a-f]{8})/.exec(await this.#askQemu(`xp /1wx ${GPLEV0}`))[1]);
    return Array.from({ length: 28 }, (_, pin) => pin).filter((pin) => (levels >>> pin) & 1);
  }

  /** What is on the machine's screen, as red, green and blue. */
  async screenPixels() {
    await this.#askQemu(`screendump ${this.#own("screen.ppm")}`);
    const picture = readFileSync(this.#own("screen.ppm"));
    const bytes = picture.subarray(picture.indexOf("\n255\n") + 5);
    return Array.from({ length: bytes.length / 3 }, (_, pixel) => bytes.subarray(3 * pixel, 3 * pixel + 3));
  }

  async #askQemu(line) {
    const monitor = createConnection(this.#own("monitor")).setEncoding("utf8");
    monitor.write(`${line}\n`);
    let answer = "";
    monitor.on("data", (text) => {
      answer += text;
    });
    while (answer.split("(qemu)").length < 3) await once(monitor, "data");
    monitor.destroy();
    return answer;
  }

  #system(name) {
    return join(SYSTEMS, this.#arch, name);
  }

  #own(name) {
    return join(this.#room.folder, name);
  }
}
