import { expect, test } from "vitest";
import { checkScript } from "../../packaging/pages/check-script.js";
import { addFlexMargins, checkStyles } from "../../packaging/pages/styles.js";

test.for([
  ["list.toSorted()", "toSorted is not in Chrome 79 and Safari 15"],
  ["Object.groupBy(list, kind)", "groupBy"],
  ["structuredClone(list)", "structuredClone"],
  ["crypto.randomUUID()", "randomUUID"],
  ["AbortSignal.timeout(5)", "timeout"],
  ["new Intl.Segmenter()", "Segmenter is not in Chrome 79."],
  ["map.values().map(String)", "map"],
  ["element.replaceChildren()", "replaceChildren"],
  ["/(?<=a)b/", "A lookbehind is not in Safari 15."],
  ['new RegExp("(?<!a)b")', "A lookbehind"],
])("the build refuses %s", ([code, problem]) => {
  expect(checkScript(`// a/file.ts\n${code}`, [])).toEqual([
    expect.stringContaining(`a/file.ts: ${problem}`),
  ]);
});

test("the build takes what is old, added, tested for or the pages' own", () => {
  const code = `Object.values(list).map(String).flatMap(String); list.at(-1); AbortSignal.timeout?.(5);
    node.moveBefore && node.moveBefore(one); const own = { take() {} }; own.take(); /(?<name>a)/`;
  expect(checkScript(code, ["at"])).toEqual([]);
});

test.for([
  [":is(a, b) { color: red }", ":is"],
  ["a { aspect-ratio: 1 }", "aspect-ratio"],
  ["a { height: 100dvh }", "100dvh"],
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  ["a { overflow-wrap: anywhere }", "overflow-wrap: anywhere"],
  ["@container (width > 1px) { a { color: red } }", "@container"],
])("the build refuses the style %s, unless it is guarded", ([css, problem]) => {
  expect(checkStyles(css, "a.css")).toEqual([expect.stringContaining(`a.css:1: ${problem} is not in`)]);
  expect(checkStyles(`@supports (inset: 0) { ${css} }`, "a.css")).toEqual([]);
});

test("a flex box's gap becomes margins where the browser has no such gap", () => {
  const css = addFlexMargins("a, b { display: flex; flex-wrap: wrap; gap: 1px 2px }");
  expect(css).toContain("a > :not(:last-child), b > :not(:last-child) { margin-right: 2px }");
  expect(css).toContain("a > *, b > * { margin-bottom: 1px }");
  expect(addFlexMargins("a { display: grid; gap: 1px }")).not.toContain("margin");
});
