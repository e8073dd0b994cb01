import { createHash, timingSafeEqual } from "node:crypto";
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import type { DealersLock } from "../../../storage/access-file.js";
import type { Web } from "./hosted.js";

/** A phone's secret as the journal keeps it. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

export function matches(given: string | undefined, right: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given ?? "")), Buffer.from(hashOf(right)));
}

const YEAR = 365 * 24 * 3600;
/** Not Strict: a phone that opens the page from its camera app would then lose its seat. */
export const COOKIE = { httpOnly: true, sameSite: "Lax", path: "/", maxAge: YEAR } as const;

const MOST_TABLES = 8;

/** A browser gives one cookie to every port of a machine, so it holds the key of each table there. */
function keysIn(context: Context<Web>): string[] {
  return getCookie(context, "sabot_dealer")?.split(".", MOST_TABLES) ?? [];
}

export function isLoggedIn(context: Context<Web>, { access }: DealersLock): boolean {
  return access !== null && keysIn(context).some((key) => matches(key, access.key));
}

export function logIn(context: Context<Web>, { access }: DealersLock): void {
  if (access)
    setCookie(
      context,
      "sabot_dealer",
      [...new Set([access.key, ...keysIn(context)])].slice(0, MOST_TABLES).join("."),
      COOKIE,
    );
}
