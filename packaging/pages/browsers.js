import { createRequire } from "node:module";

/** MDN's record of which browser has had which feature since when. */
export const FEATURES = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that the pages work in: a TV of 2021, and an iPhone that gets no newer system. */
export const OLDEST = { chrome: 79, safari: 15 };

function hasFeature(browser, support) {
  return [support[browser] ?? []].flat().some((entry) => {
    const isPlain = !entry.flags && !entry.prefix && !entry.alternative_name;
    const since = Number.parseFloat(String(entry.version_added).replace("≤", ""));
    const until = Number.parseFloat(entry.version_removed ?? "Infinity");
    return isPlain && since <= OLDEST[browser] && OLDEST[browser] < until;
  });
}

/** The oldest browsers that lack this entry of `FEATURES`, as words. Empty if both have it, or if it is unknown. */
export function whoLacks(feature) {
  const support = feature?.__compat?.support;
  if (!support) return "";
  return Object.keys(OLDEST)
    .filter((browser) => !hasFeature(browser, support))
    .map((browser) => `${FEATURES.browsers[browser].name} ${OLDEST[browser]}`)
    .join(" and ");
}
