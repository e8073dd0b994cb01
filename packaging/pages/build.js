// Bundles the pages into dist, and fails if they use anything that the oldest browsers lack.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { OLDEST } from "./browsers.js";
import { checkScript } from "./check-script.js";
import { addFlexMargins, checkStyles } from "./styles.js";

const [PAGES, PUBLIC] = ["host/ui/web/pages", "dist/ui/web/public"];
const ADDITIONS = `${PAGES}/old-browsers.ts`;
const BUNDLED_LIBRARIES = ["preact", "uqr", "core-js"];

const read = (path) => readFileSync(path, "utf8");
const problems = [];

const styles = {
  name: "styles",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => {
      problems.push(...checkStyles(read(path), relative(".", path)));
      // The build gives out names of one or two letters, so a plain name must be longer.
      for (const [name] of read(path).matchAll(/\.[a-z]\w?(?![\w-])/gi))
        problems.push(`${relative(".", path)}: the class ${name} needs a longer name`);
      return {
        contents: addFlexMargins(read(path)),
        loader: path.endsWith(".module.css") ? "local-css" : "css",
      };
    }),
};

/** Makes each `.module.css` export the `css` that `css-modules.d.ts` describes. */
const classNames = {
  name: "class-names",
  setup(bundler) {
    bundler.onResolve({ filter: /\.module\.css$/, namespace: "file" }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      namespace: "class-names",
    }));
    bundler.onLoad({ filter: /./, namespace: "class-names" }, ({ path }) => ({
      resolveDir: "packaging/pages",
      contents: `import sheet from ${JSON.stringify(path)};
        import { classesOf } from "./classes.js";
        export const css = classesOf(sheet);`,
    }));
  },
};

/** `es.array.find-last` adds `findLast`. */
function listAddedNames() {
  return [...read(ADDITIONS).matchAll(/core-js\/modules\/.*\.([a-z-]+)\.js/g)].map(([, name]) =>
    name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  );
}

const common = { bundle: true, format: "esm", logLevel: "warning" };
const forBrowsers = {
  ...common,
  target: Object.entries(OLDEST).map((pair) => pair.join("")),
  minify: true,
  plugins: [classNames, styles],
};
const [APP, PRACTICE] = [`${PAGES}/app.tsx`, `${PAGES}/practice/main.tsx`];
const [plain, practice] = await Promise.all([
  build({
    ...common,
    entryPoints: [APP, PRACTICE],
    external: ["core-js", "*.css"],
    outdir: PUBLIC,
    write: false,
  }),
  build({ ...forBrowsers, entryPoints: [PRACTICE], outdir: PUBLIC, write: false }),
  build({ ...forBrowsers, entryPoints: [APP], outdir: PUBLIC }),
]);
for (const { text } of plain.outputFiles) problems.push(...checkScript(text, listAddedNames()));
const licences = BUNDLED_LIBRARIES.map((name) => read(`node_modules/${name}/LICENSE`));
writeFileSync(`${PUBLIC}/LICENSES.txt`, licences.join("\n"));

const inlined = (ending) => practice.outputFiles.find(({ path }) => path.endsWith(ending)).text;
mkdirSync("dist/practice", { recursive: true });
copyFileSync("packaging/pages/offline.js", "dist/practice/offline.js");
writeFileSync(
  "dist/practice/index.html",
  `<!doctype html>
<html lang="en" data-page="school">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sabot</title>
<link rel="icon" href="data:,">
<style>${inlined(".css")}</style>
<script type="application/json" id="table">null</script>
<script type="module">${inlined(".js")}</script>
<body></body>
<!-- ${licences.join("\n").replaceAll("--", "-")} -->
</html>
`,
);

if (problems.length > 0) {
  console.error([...new Set(problems)].join("\n"));
  console.error(`Do without it. Or add a function to ${ADDITIONS}, and put a style inside @supports.`);
  process.exitCode = 1;
}
