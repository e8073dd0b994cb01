import { createHash, timingSafeEqual } from "node:crypto";

/** A phone's secret as the journal keeps it. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

export function matches(given: string | undefined, right: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given ?? "")), Buffer.from(hashOf(right)));
}
