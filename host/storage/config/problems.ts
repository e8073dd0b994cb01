import { distance } from "fastest-levenshtein";
import type { z } from "zod";
import { printable } from "../../present/printable.js";
import { knownKeys } from "./schema.js";

export function describeIssue(issue: z.core.$ZodIssue): string[] {
  const path = issue.path.map(String);
  if (issue.code !== "unrecognized_keys") {
    const quoted = typeof issue.input === "string" && /^([\d.]+|0x\w+|true|false)$/.test(issue.input);
    const value = printable(JSON.stringify(issue.input) ?? "");
    return [`${path.join(".")} is ${value}; it must be ${issue.message}${quoted ? ", without quotes" : ""}.`];
  }
  return issue.keys.map((key) => {
    const dotted = printable([...path, key].join("."), 60);
    return `${dotted} is not a setting. Did you mean ${nearestKey(dotted)}?`;
  });
}

/** A right name in the wrong section counts as near, as well as a slip of the fingers. */
function nearestKey(wrong: string): string {
  const last = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
  const typed = wrong.toLowerCase().replace(/^(reader|panel)\.(port|device)$/, "$1.path");
  const cost = (key: string): number => {
    const begun = last(key).startsWith(`${last(typed)}_`) ? 2 : Number.POSITIVE_INFINITY;
    return (
      Math.min(distance(typed, key), distance(last(typed), last(key)) + 1, begun) + distance(typed, key) / 100
    );
  };
  return knownKeys().reduce((best, key) => (cost(key) < cost(best) ? key : best));
}
