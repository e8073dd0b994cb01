import { InvalidArgumentError } from "commander";
import { formatClock, localClock, localDate } from "../storage/clock.js";

/** `2026-12-25 21:04:09`, in this machine's time zone. */
export function localTime(at: number): string {
  return formatClock(localClock(at), true);
}

export function parseDate(text: string): string {
  const daysAgo = ["today", "yesterday"].indexOf(text.toLowerCase());
  if (daysAgo >= 0) return localDate(new Date().setDate(new Date().getDate() - daysAgo));
  if (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return text;
  throw new InvalidArgumentError("Give a date as YYYY-MM-DD, or today or yesterday.");
}
