// The package's node_modules: what the lock file names, for one processor, with nothing left to compile.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles, listPackages, ROOT, run } from "./tools.js";

export const TARGETS = {
  arm64: { cpu: "arm64", prefix: "aarch64-linux-gnu", compilerPackage: "g++-aarch64-linux-gnu" },
  amd64: { cpu: "x64", prefix: "x86_64-linux-gnu", compilerPackage: "g++-x86-64-linux-gnu" },
};

/** The modules that come only as C++, and the name that each gives its binary. */
const COMPILED = { epoll: "epoll", "i2c-bus": "i2c" };

const HEADERS_ONLY = ["nan", "node-addon-api"];

/** Debian wants this licence named, not quoted. */
const APACHE_TEXT = /Apache License\s+Version 2\.0, January 2004[\s\S]*END OF TERMS AND CONDITIONS/;
const APACHE_PLACE = "The Apache licence 2.0 is in /usr/share/common-licenses/Apache-2.0.";
const LICENCE_FILE = /(^|\/)(licen[cs]e|copying|notice)[^/]*$/i;
/** Node never loads these. Every file costs time on an SD card. */
const NOT_LOADED = [
  /\.(map|[cm]?ts|md|markdown|flow|coffee|html|png|jpg|h|cc?|cpp|gypi?|mm|sh|py|ino|yml|lock)$/i,
  /(^|\/)(\.[^/]+|tests?|examples?|integration-test|benchmarks?)(\/|$)/,
];

export function installModules(folder, arch) {
  const { cpu, prefix } = TARGETS[arch];
  const modules = join(folder, "node_modules");
  copyFileSync(join(ROOT, "package-lock.json"), join(folder, "package-lock.json"));
  const quiet = ["--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];
  run(
    folder,
    "npm",
    "ci",
    "--prefix=.",
    "--omit=dev",
    "--ignore-scripts",
    "--no-bin-links",

    ...quiet,
  );
  rmSync(join(folder, "package-lock.json"));

  installLibsqlFor(cpu, modules);
  compileModules(modules, arch);
  removeOtherPlatforms(modules, cpu);
  const licences = listPackages(modules).map(readLicence);
  for (const name of HEADERS_ONLY) rmSync(join(modules, name), { recursive: true });
  for (const path of listFiles(modules)) {
    if (LICENCE_FILE.test(path) || NOT_LOADED.some((pattern) => pattern.test(path)))
      rmSync(join(modules, path));
    else if (path.endsWith(".node")) run(modules, `${prefix}-strip`, "--strip-unneeded", path);
  }
  run(modules, "find", ".", "-type", "d", "-empty", "-delete");
  return licences;
}

/** npm installs the binary for the machine that it runs on, and Debian's npm cannot be told another. */
function installLibsqlFor(cpu, modules) {
  const name = `@libsql/linux-${cpu}-gnu`;
  const { version, integrity } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages[
    `node_modules/${name}`
  ];
  const [packed] = JSON.parse(
    run(modules, "npm", "pack", `${name}@${version}`, "--json", "--prefer-offline", "--loglevel=error"),
  );
  if (packed.integrity !== integrity) throw new Error(`${name} is not the one that package-lock.json names.`);
  const tarball = readdirSync(modules).find((file) => file.endsWith(".tgz"));
  rmSync(join(modules, "@libsql"), { recursive: true, force: true });
  mkdirSync(join(modules, name), { recursive: true });
  run(modules, "tar", "-xf", tarball, "-C", name, "--strip-components=1");
  rmSync(join(modules, tarball));
}

/** These binaries fit one major version of Node, which is why the package asks for Node 20 and no later. */
function compileModules(modules, arch) {
  const headers = join(ROOT, "node_modules/.cache/sabot-headers", arch);
  run(ROOT, "packaging/node-headers.sh", headers, arch);
  const includes = [join(headers, "root/usr/include/node"), join(headers, "root/usr/include"), "../nan"];
  const flags = ["-std=gnu++17", "-O2", "-w", "-shared", "-fPIC", "-fno-rtti", "-fno-exceptions", "-pthread"];
  const hardening = ["-D_FORTIFY_SOURCE=2", "-fstack-protector-strong", "-Wl,-z,relro"];
  for (const [name, binary] of Object.entries(COMPILED)) {
    const folder = join(modules, name);
    mkdirSync(join(folder, "build/Release"), { recursive: true });
    run(
      folder,
      `${TARGETS[arch].prefix}-g++`,
      ...flags,
      ...hardening,
      ...includes.map((path) => `-I${path}`),
      ...["-DBUILDING_NODE_EXTENSION", `-DNODE_GYP_MODULE_NAME=${binary}`],
      ...[`src/${binary}.cc`, "-o", `build/Release/${binary}.node`],
    );
  }
}

function removeOtherPlatforms(modules, cpu) {
  const own = new RegExp(`/linux-${cpu}(-gnu/index|/.*\\.glibc)\\.node$|/build/Release/`);
  for (const path of listFiles(modules))
    if (path.endsWith(".node") && !own.test(path)) rmSync(join(modules, path));
}

function readLicence(folder) {
  const { name, version, license, licenses } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim())
    .map((text) => (APACHE_TEXT.test(text) ? APACHE_PLACE : text));
  return [`== ${name} ${version} (${license ?? licenses?.[0].type ?? "see below"})`, ...texts].join("\n\n");
}
