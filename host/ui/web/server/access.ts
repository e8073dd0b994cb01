import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { DurableFile } from "../../../storage/files/durable-file.js";
import { parseJson } from "../../../storage/files/json.js";

const STORED = z.object({ secret: z.string().min(32), pin: z.string().regex(/^\d{6}$/) });

export interface Access {
  readonly pin: string;
  /** The secret in the dealer's link and cookie. It changes with the PIN, which shuts old tablets out. */
  readonly key: string;
}

export function sixDigits(): string {
  return String(randomInt(1_000_000)).padStart(6, "0");
}

/** The table's PIN, made once and kept. If it cannot be kept, it holds until the table stops. */
export async function loadAccess(folder: string, configured: string | undefined): Promise<Access> {
  const path = join(folder, "web.json");
  let stored = STORED.safeParse(parseJson(await readFile(path, "utf8").catch(() => ""))).data;
  if (!stored) {
    stored = { secret: randomBytes(32).toString("hex"), pin: sixDigits() };
    await new DurableFile(path, 0o600).save(JSON.stringify(stored));
  }
  const pin = configured ?? stored.pin;
  return { pin, key: createHmac("sha256", stored.secret).update(pin).digest("hex").slice(0, 20) };
}

/** A phone's secret as the journal keeps it. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 22);
}

export function matches(given: string | undefined, right: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given ?? "")), Buffer.from(hashOf(right)));
}
