// A browser skips a style that it does not know, and says nothing. This finds those that the oldest would skip.
import postcss from "postcss";
import { FEATURES, whoLacks } from "./browsers.js";

const { properties, selectors, types, "at-rules": atRules } = FEATURES.css;

/** Without these, a page only looks a little plainer. */
const DECORATION = ["accent-color", "color-scheme", "print-color-adjust", "text-wrap", "page"];

const NEWER_UNITS = [
  [/\d[dsl]v(h|w|i|b|min|max)\b/, types.length.viewport_percentage_units_dynamic],
  [/\dcq(h|w|i|b|min|max)\b/, types.length.container_query_length_units],
  [/\dr?lh\b/, types.length.lh],
];

/** True in just those browsers that have no `gap` in a flex box. */
const NO_FLEX_GAP = "not ((appearance: auto) or (inset: 0))";

function isGuarded(node) {
  return Boolean(node.parent) && (node.parent.name === "supports" || isGuarded(node.parent));
}

/** Each feature that a declaration uses, with the words that ask for it. */
function listFeatures({ prop, value }) {
  const words = value.replace(/"[^"]*"|--[\w-]+/g, "");
  const functions = [...words.matchAll(/([a-z-]+)\(/g)].map(([text, name]) => [
    `${text})`,
    types[name] ?? types.color[name] ?? types.gradient[name],
  ]);
  const keywords = words.split(/[\s,]+/).map((word) => [`${prop}: ${word}`, properties[prop]?.[word]]);
  const units = NEWER_UNITS.filter(([pattern]) => pattern.test(words)).map(([, unit]) => [value, unit]);
  return [[prop, properties[prop]], ...functions, ...keywords, ...units];
}

/** A newer feature may stand inside `@supports`, or right after an older value for the same property. */
export function checkStyles(css, file) {
  const problems = [];
  const report = (node, what, feature) => {
    if (whoLacks(feature) && !isGuarded(node))
      problems.push(`${file}:${node.source.start.line}: ${what} is not in ${whoLacks(feature)}.`);
  };
  const sheet = postcss.parse(css);
  sheet.walkAtRules((rule) => {
    if (!DECORATION.includes(rule.name)) report(rule, `@${rule.name}`, atRules[rule.name]);
  });
  sheet.walkRules((rule) => {
    for (const [text, name] of rule.selector.matchAll(/::?([a-z-]+)/g)) report(rule, text, selectors[name]);
  });
  sheet.walkDecls((declaration) => {
    if (DECORATION.includes(declaration.prop) || declaration.prev()?.prop === declaration.prop) return;
    for (const [what, feature] of listFeatures(declaration)) report(declaration, what, feature);
  });
  return problems;
}

/** Each margin, with the children that get it. */
function marginsForGap(style) {
  const [betweenRows, betweenColumns = betweenRows] = postcss.list.space(style.gap);
  const direction = style["flex-direction"] ?? "row";
  const below = `margin-bottom: ${betweenRows}`;
  if (direction === "column") return [[":not(:last-child)", below]];
  const beside = [":not(:last-child)", `margin-${direction === "row" ? "right" : "left"}: ${betweenColumns}`];
  return style["flex-wrap"] === "wrap" ? [beside, ["*", below]] : [beside];
}

/** Chromium 79 has `gap` only in a grid. So each rule that makes a flex box with a gap gets margins there instead. */
export function addFlexMargins(css) {
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    const style = Object.fromEntries(rule.nodes.map(({ prop, value }) => [prop, value]));
    if (!style.display?.endsWith("flex") || !style.gap) return;
    for (const [children, margin] of marginsForGap(style)) {
      const selector = rule.selectors.map((parent) => `${parent} > ${children}`).join(", ");
      rule.after(`@supports ${NO_FLEX_GAP} { ${selector} { ${margin} } }`);
    }
  });
  return sheet.toString();
}
