// esbuild rewrites newer syntax, but adds no newer function. This finds the calls that an old browser would fail on.
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import { FEATURES, whoLacks } from "./browsers.js";

const { api, javascript } = FEATURES;
const { builtins } = javascript;
const OWNERS = [
  ...["Array", "String", "Map", "Set", "Promise", "RegExp", "Iterator", "Number"].map(
    (name) => builtins[name],
  ),
  ...["Node", "Element", "HTMLElement", "Document", "Navigator", "EventTarget"].map((name) => api[name]),
  ...["HTMLFormElement", "HTMLInputElement", "HTMLDialogElement", "EventSource"].map((name) => api[name]),
];
const GIVES_ITERATOR = ["keys", "values", "entries"];

function own(table, name) {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

function findGlobal(name) {
  return own(builtins, name) ?? own(api, name) ?? own(api.Window, name);
}

/** The feature for `Object`, `Intl.ListFormat` or `crypto`. Undefined for a value of the pages' own. */
function findFeature(node, ownNames) {
  if (node.type === "Identifier") return ownNames.has(node.name) ? undefined : findGlobal(node.name);
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const { object, property } = node;
  if (object.name === "window") return findGlobal(property.name);
  const owner = findFeature(object, ownNames);
  // MDN lists what `crypto` has under `Crypto`.
  const ownerType =
    owner &&
    own(
      api,
      object.name?.replace(/^./, (first) => first.toUpperCase()),
    );
  return own(owner, property.name) ?? own(owner, `${property.name}_static`) ?? own(ownerType, property.name);
}

/** The receiver's type is unknown here, so a method is too new only if it is new on every type that has it. */
function findMethod({ object, property }) {
  const isOnIterator =
    GIVES_ITERATOR.includes(object.callee?.property?.name) && object.arguments.length === 0;
  if (isOnIterator) return own(builtins.Iterator, property.name);
  const methods = OWNERS.map((owner) => own(owner, property.name)).filter(Boolean);
  return methods.every(whoLacks) ? methods[0] : undefined;
}

/** The values that the bundle declares, and the methods that it declares or tests for. */
function listOwnNames(program) {
  const [values, methods] = [new Set(), new Set()];
  walk(program, {
    VariablePattern: ({ name }) => values.add(name),
    MethodDefinition: ({ key }) => methods.add(key.name),
    Property: ({ key, value }) => value.type.includes("Function") && methods.add(key.name),
    // As in `node.moveBefore && ...`, where the code asks whether the browser has it.
    LogicalExpression: ({ operator, left, right }) =>
      operator === "&&" && methods.add(left.property?.name).add(right.property?.name),
  });
  return { values, methods };
}

/**
 * What a bundle that is neither minified nor lowered uses, and the oldest browsers lack. `added` names
 * what the pages bring with them. A call written as `name?.()` is taken to do without.
 */
export function checkScript(bundle, added) {
  const program = parse(bundle, { ecmaVersion: "latest", sourceType: "module" });
  const { values, methods } = listOwnNames(program);
  const problems = new Set();
  const report = (node, what, feature) => {
    if (!whoLacks(feature) || added.includes(what)) return;
    // esbuild begins each file's code with its path.
    const [, file = "the bundle"] = [...bundle.slice(0, node.start).matchAll(/^\/\/ (\S+)$/gm)].at(-1) ?? [];
    problems.add(`${file}: ${what} is not in ${whoLacks(feature)}.`);
  };
  const checkCall = ({ callee, optional }) => {
    if (optional) return;
    const name = callee.property?.name ?? callee.name;
    const feature = findFeature(callee, values);
    if (feature) report(callee, name, feature);
    else if (callee.property && !callee.computed && !methods.has(name))
      report(callee, name, findMethod(callee));
  };
  const checkText = (node) => {
    if (/\(\?<[=!]/.test(node.raw))
      report(node, "A lookbehind", javascript.regular_expressions.lookbehind_assertion);
  };
  walk(program, {
    CallExpression: checkCall,
    NewExpression: checkCall,
    Literal: checkText,
    TemplateElement: (node) => checkText({ ...node, raw: node.value.raw }),
  });
  return [...problems];
}
