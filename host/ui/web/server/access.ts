import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { DealersLock } from "../../../storage/access-file.js";
import { Refused, type Web } from "./hosted.js";

/** A phone's secret as the journal keeps it. */
function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

export function matches(given: string | undefined, right: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given ?? "")), Buffer.from(hashOf(right)));
}

const YEAR = 365 * 24 * 3600;
/** Not Strict: a phone that opens the page from its camera app would then lose its seat. */
const COOKIE = { httpOnly: true, sameSite: "Lax", path: "/", maxAge: YEAR } as const;

/** Gives a new phone its secret, and renews an old one's. */
export function markPhone(context: Context<Web>): void {
  const secret = getCookie(context, "sabot_seat") || randomBytes(18).toString("base64url");
  setCookie(context, "sabot_seat", secret, COOKIE);
}

/** Empty for a phone that has opened no page. */
export function phoneKeyOf(context: Context<Web>): string {
  const secret = getCookie(context, "sabot_seat");
  return secret ? hashOf(secret) : "";
}

const MOST_TABLES = 8;

/** A browser gives one cookie to every port of a machine, so it holds the key of each table there. */
function keysIn(context: Context<Web>): string[] {
  return getCookie(context, "sabot_dealer")?.split(".", MOST_TABLES) ?? [];
}

export function isLoggedIn(context: Context<Web>, { access }: DealersLock): boolean {
  return access !== null && keysIn(context).some((key) => matches(key, access.key));
}

export function requireDealer(context: Context<Web>, lock: DealersLock): void {
  if (!isLoggedIn(context, lock)) throw new Refused(401, "not-dealer");
}

export function logIn(context: Context<Web>, { access }: DealersLock): void {
  if (!access) return;
  const keys = [...new Set([access.key, ...keysIn(context)])].slice(0, MOST_TABLES);
  setCookie(context, "sabot_dealer", keys.join("."), COOKIE);
}
