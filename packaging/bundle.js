// Joins the built program into a few files, since finding and reading hundreds of them is most of a start.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const FOLDER = "dist/bundle";
const ENTRIES = {
  launch: "dist/cli/launch.js",
  sabot: "dist/cli/start.js",
  "writer-thread": "dist/storage/journal/writer-thread.js",
  camera: "dist/devices/camera/process.js",
  "mqtt-thread": "dist/devices/mqtt/thread.js",
};
const LEFT_IN_NODE_MODULES = [
  // These read files that lie beside them.
  "libsql",
  "pdfkit",
  // These are large, and most tables never load them.
  "bwip-js",
  "mqtt",
  // johnny-five asks for these only for features that Sabot does not use.
  ...["firmata", "browser-serialport", "temporal"],
];

/** This one file of serialport finds the compiled addon from its own place. */
const serialportAddon = {
  name: "serialport addon",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/serialport-bindings$/ }, () => ({
      path: "@serialport/bindings-cpp/dist/serialport-bindings.js",
      external: true,
    })),
};

/** Every board is made with `repl: false`. Loading Node's REPL all the same would cost a tenth of the start. */
const withoutFiveRepl = {
  name: "without johnny-five's REPL",
  setup: (bundler) => bundler.onLoad({ filter: /johnny-five\/lib\/repl\.js$/ }, () => ({ contents: "" })),
};

function listLicences(inputs) {
  const folders = new Set(inputs.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
    return [`== ${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
  });
}

const { outputFiles, metafile } = await build({
  entryPoints: ENTRIES,
  outdir: FOLDER,
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  // Node 20 can keep compiled code only for CommonJS. A module behind `import()` is still run only when it is needed.
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: '"use strict";const bundleUrl=require("node:url").pathToFileURL(__filename).href;' },
  external: LEFT_IN_NODE_MODULES,
  plugins: [serialportAddon, withoutFiveRepl],
  // The text stays in memory, so it is made small. Names are kept for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: "none",
  logLevel: "warning",
  metafile: true,
  write: false,
});

/** esbuild leaves such letters in regular expressions. With even one, V8 would hold the text at twice the size. */
function escapeNonAscii(text) {
  return text.replace(
    /[\x80-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** host/cli/launch.ts calls the program as a function, and names its code cache after the first line. */
function wrapForLaunch(code) {
  const fingerprint = createHash("sha256").update(code).digest("hex").slice(0, 16);
  return `//${fingerprint}\n(function (require, module, __filename) {${code}})`;
}

mkdirSync(FOLDER, { recursive: true });
for (const { path, text } of outputFiles) {
  const code = escapeNonAscii(text);
  writeFileSync(path, path.endsWith("sabot.cjs") ? wrapForLaunch(code) : code);
}
writeFileSync(join(FOLDER, "LICENSES.txt"), listLicences(Object.keys(metafile.inputs)).join("\n\n"));
