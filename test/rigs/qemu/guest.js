import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ROOT } from "../sabot.js";

const KERNEL = join(ROOT, "node_modules/.cache/sabot-kernel");
const GIVE_UP_MS = 300_000;

const sh = (script, ...args) =>
  execFileSync("sh", ["-ec", script, "sh", ...args], { encoding: "utf8", maxBuffer: 1 << 26 });

/**
 * Builds a system for QEMU in this room: Debian's 6.12 kernel, busybox, this Node, and the built Sabot
 * with its production modules and these rigs, and any `programs` of this machine. `modules` are loaded at boot. Beside Debian's own there are `gpio-sim` and
 * `i2c-tap`. The first call downloads the kernel.
 */
export function buildSystem(room, modules = [], programs = []) {
  sh('"$1" "$2"', join(ROOT, "test/rigs/qemu/kernel.sh"), KERNEL);
  const release = readFileSync(join(KERNEL, "release"), "utf8").trim();
  const root = join(room.folder, "initrd");
  const put = (from, to = from) => {
    mkdirSync(dirname(join(root, to)), { recursive: true });
    copyFileSync(realpathSync(from), join(root, to));
  };
  put("/bin/busybox");
  put(process.execPath, "/bin/node");
  for (const program of programs) put(program, `/bin/${basename(program)}`);
  for (const program of [process.execPath, ...programs])
    for (const library of sh('ldd "$1"', program).match(/\/\S+/g)) put(library);
  for (const library of ["libutil.so.1", "librt.so.1"]) put(`/lib/x86_64-linux-gnu/${library}`);

  const packages = sh('cd "$1"; npm ls --omit=dev --all --parseable 2>/dev/null || true', ROOT)
    .trim()
    .split("\n")
    .slice(1);
  for (const path of [
    ...["dist", "package.json", "test/rigs"].map((name) => join(ROOT, name)),
    ...packages,
  ]) {
    const filter = (file) => !/\.(map|md|d\.[cm]?ts|o)$/.test(file);
    cpSync(path, join(root, "sabot", path.slice(ROOT.length)), { recursive: true, filter });
  }

  const needed = modules.flatMap(
    (name) =>
      sh('modprobe -d "$1" -S "$2" --show-depends "$3"', join(KERNEL, "root"), release, name).match(
        /\/\S+/g,
      ) ?? [],
  );
  const loads = [...new Set(needed)].map((path) => {
    sh('xz -dcf "$1" > "$2"', path, join(root, basename(path, ".xz")));
    return `insmod /${basename(path, ".xz")}`;
  });
  const init = `#!/bin/busybox sh
    /bin/busybox --install -s /bin
    mkdir -p /proc /sys /dev /tmp /mnt
    mount -t proc proc /proc; mount -t sysfs sys /sys; mount -t devtmpfs dev /dev
    ${loads.join("\n")}
    printf '#!/bin/sh\\nexec node /sabot/dist/cli/main.js "$@"\\n' > /bin/sabot; chmod +x /bin/sabot
    stty -echo -onlcr
    echo "@0 0"
    while read -r line; do eval "$line"; done`;
  writeFileSync(join(root, "init"), init, { mode: 0o755 });
  sh('cd "$1"; find . | cpio --quiet -o -H newc > "$1.cpio"; rm -r "$1"', root);
  return { kernel: join(KERNEL, `root/boot/vmlinuz-${release}`), initrd: `${root}.cpio` };
}

/** An empty ext4 disk, for a guest with the modules `virtio_blk`, `crc32c_generic` and `ext4`. */
export function makeDisk(room, megabytes = 64) {
  const path = join(room.folder, "disk.img");
  sh('mke2fs -q -t ext4 "$1" "$2"M', path, String(megabytes));
  return path;
}

function busyboxCommand({ kernel, initrd }, disk) {
  return [
    // QEMU 7.2 can corrupt the flags in cmpxchg16b, which panics the kernel, so the processor lacks it.
    ...["qemu-system-x86_64", "-accel", "tcg", "-cpu", "max,-cx16", "-m", "1536"],
    ...["-nic", "none", "-no-reboot", "-display", "none", "-monitor", "none", "-serial", "stdio"],
    ...["-kernel", kernel, "-initrd", initrd, "-append", "console=ttyS0 loglevel=1 panic=-1"],
    ...(disk ? ["-drive", `file=${disk},if=virtio,format=raw`] : []),
  ];
}

/**
 * A running system with no network, and a shell on its console. `system` comes from `buildSystem`, or has a
 * QEMU `command` of its own. `disk` appears as /dev/vda.
 */
export class Guest {
  #commands = 0;
  #patienceMs;

  constructor(room, system, { disk, patienceMs = GIVE_UP_MS } = {}) {
    this.#patienceMs = patienceMs;
    this.qemu = room.spawn(...(system.command ?? busyboxCommand(system, disk)));
    this.ready = this.#finished(0);
  }

  /** Runs one line in the guest's shell, which keeps its variables. Gives the output, or throws with it. */
  async sh(line) {
    await this.ready;
    const [from, number] = [this.qemu.stdout.length, ++this.#commands];
    this.qemu.child.stdin.write(`{ ${line}; } 2>&1; echo "@${number} $?"\n`);
    const { index, 1: status } = await this.#finished(number);
    const output = this.qemu.stdout.slice(from, index).trim();
    if (status !== "0") throw new Error(`${line} failed with ${status}:\n${output}`);
    return output;
  }

  /** Stops the machine dead, with whatever it had not written. */
  cutPower() {
    return this.qemu.stop("SIGKILL");
  }

  /** Resolves with the first truthy `check(console)`, tried whenever the guest prints. */
  async until(check) {
    const { qemu } = this;
    const signal = AbortSignal.timeout(this.#patienceMs);
    while (!check(qemu.stdout)) {
      const news = once(qemu, "change", { signal }).catch(() => null);
      if (!Array.isArray(await Promise.race([news, qemu.ended])))
        throw new Error(`The guest has stopped:\n${qemu.stdout.slice(-3000)}${qemu.stderr}`);
    }
    return check(qemu.stdout);
  }

  #finished(number) {
    const mark = new RegExp(`@${number} (\\d+)\\r?\\n`);
    return this.until((printed) => mark.exec(printed));
  }
}
