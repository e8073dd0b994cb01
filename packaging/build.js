// Makes sabot_VERSION_ARCH.deb in the current folder, from the built checkout: node build.js [arm64|amd64]
import { createHash } from "node:crypto";
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { PACKAGE, packagedUnit, ruleFor } from "../dist/app/install/unit.js";
import { installModules, TARGETS } from "./modules.js";
import { isInstalled, listFiles, ROOT, run, writeFile } from "./tools.js";

const MAINTAINER = "The Sabot contributors <sabot@example.org>";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const compress = (text) => gzipSync(text, { level: 9 });
const { version } = JSON.parse(read("package.json"));

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function checkTools(arch) {
  if (!Object.hasOwn(TARGETS, arch)) refuse(`There is no package for ${arch}. Name arm64 or amd64.`);
  if (!isInstalled("dpkg-deb")) refuse("The package is built on Debian 12 or later, or on Raspberry Pi OS.");
  const { prefix, compilerPackage } = TARGETS[arch];
  const isNative = run(ROOT, "dpkg", "--print-architecture").trim() === arch;
  if (!isInstalled(`${prefix}-g++`))
    refuse(`This needs a compiler. Run: sudo apt install ${isNative ? "g++" : compilerPackage}`);
}

/** Gives the licences of the modules. */
function addProgram(tree, arch) {
  const folder = join(tree, PACKAGE.program);
  // The install makes a code cache for its own machine, and the copyright file has the licences.
  const filter = (path) => !/\.d\.ts$|\.cache$|bundle\/LICENSES/.test(path);
  for (const path of ["dist", "package.json", "firmware/sabot_shoe.hex"])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true, filter });
  writeFile(join(tree, "usr/bin/sabot"), read("packaging/sabot.sh"));
  return installModules(folder, arch);
}

function addService(tree) {
  writeFile(join(tree, PACKAGE.unit), packagedUnit());
  writeFile(join(tree, "usr/share/polkit-1/rules.d/50-sabot.rules"), ruleFor(PACKAGE.user));
  writeFile(join(tree, "usr/lib/sysusers.d/sabot.conf"), read("packaging/sysusers.conf"));
  writeFile(join(tree, "usr/lib/udev/rules.d/60-sabot.rules"), read("packaging/60-sabot.rules"));
}

function addManual(tree, licences) {
  const folder = join(tree, "usr/share/doc/sabot");
  for (const path of ["README.md", "CHANGELOG.md", "docs"])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  const modules = `The modules in /${PACKAGE.program}/node_modules and dist/bundle have these licences.`;
  writeFile(join(folder, "copyright"), `${[read("LICENSE"), modules, ...licences].join("\n\n")}\n`);
  const date = new Date().toUTCString().replace("GMT", "+0000");
  const changelog = `sabot (${version}) trixie; urgency=medium\n\n  * Sabot ${version}.\n\n -- ${MAINTAINER}  ${date}\n`;
  writeFile(join(folder, "changelog.gz"), compress(changelog));
  writeFile(join(tree, "usr/share/man/man1/sabot.1.gz"), compress(read("packaging/sabot.1")));
}

/** Whatever modes npm and the checkout gave, a file is a program if it begins as a script does. */
function setModes(tree) {
  run(tree, "chmod", "-R", "a-x,a=rX,u+w", ".");
  for (const path of listFiles(tree).map((name) => join(tree, name)))
    if (readFileSync(path, "latin1").startsWith("#!")) chmodSync(path, 0o755);
}

function addControl(tree, arch) {
  const md5 = (path) =>
    createHash("md5")
      .update(readFileSync(join(tree, path)))
      .digest("hex");
  const sums = listFiles(tree).map((path) => `${md5(path)}  ${path}\n`);
  const fields = {
    VERSION: version,
    ARCH: arch,
    MAINTAINER,
    SIZE: Number.parseInt(run(tree, "du", "-sk"), 10),
  };
  const control = read("packaging/debian/control").replace(/@([A-Z]+)@/g, (_, name) => fields[name]);
  writeFile(join(tree, "DEBIAN/control"), control);
  writeFile(join(tree, "DEBIAN/md5sums"), sums.join(""));
  writeFile(join(tree, "DEBIAN/triggers"), read("packaging/debian/triggers"));
  for (const script of ["postinst", "prerm", "postrm"])
    writeFile(join(tree, "DEBIAN", script), read(`packaging/debian/${script}`), 0o755);
}

const [arch = "arm64"] = process.argv.slice(2);
checkTools(arch);
process.umask(0o022);
const tree = mkdtempSync(join(tmpdir(), "sabot-deb-"));
try {
  const licences = addProgram(tree, arch);
  addService(tree);
  addManual(tree, licences);
  setModes(tree);
  addControl(tree, arch);
  const file = resolve(`sabot_${version}_${arch}.deb`);
  run(ROOT, "dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", tree, file);
  console.log(`Wrote ${file}`);
} finally {
  rmSync(tree, { recursive: true });
}
