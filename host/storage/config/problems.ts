import { distance } from "fastest-levenshtein";
import type * as z from "zod";
import { printable } from "../../present/printable.js";
import { knownKeys } from "./schema.js";

export function describeIssue(issue: z.core.$ZodIssue): string[] {
  const path = issue.path.map(String);
  if (issue.code !== "unrecognized_keys") {
    const quoted = typeof issue.input === "string" && /^([\d.]+|0x\w+|true|false)$/.test(issue.input);
    if (path.at(-1) === "password") return [`${path.join(".")} must be ${issue.message}.`];
    const value = printable(hidePassword(JSON.stringify(issue.input) ?? ""));
    return [`${path.join(".")} is ${value}; it must be ${issue.message}${quoted ? ", without quotes" : ""}.`];
  }
  return issue.keys.map((key) => {
    const dotted = printable([...path, key].join("."), 60);
    return `${dotted} is not a setting. Did you mean ${nearestKey(dotted)}?`;
  });
}

/** Errors end up in the system's log, and in what users paste when they ask for help. */
export function hidePassword(text: string): string {
  return text
    .replace(/(password\W*?=).*/i, "$1 ...")
    .replace(/\/\/.*@/, "//...@")
    .replace(/(:\/\/[^?]*)\?.*/, "$1?...");
}

/** The key that was most likely meant: after a typing slip, in the wrong section, or with its ending left off. */
function nearestKey(wrong: string): string {
  const nameOf = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
  const typed = wrong.toLowerCase().replace(/^(reader|panel)\.(port|device)$/, "$1.path");
  const cost = (key: string): number => {
    const asSlip = distance(typed, key);
    const inWrongSection = distance(nameOf(typed), nameOf(key)) + 1;
    const withoutEnding = nameOf(key).startsWith(`${nameOf(typed)}_`) ? 2 : asSlip;
    // The last term decides between keys that are equally near.
    return Math.min(asSlip, inWrongSection, withoutEnding) + asSlip / 100;
  };
  return knownKeys()
    .map(([name]) => name)
    .reduce((best, key) => (cost(key) < cost(best) ? key : best));
}
