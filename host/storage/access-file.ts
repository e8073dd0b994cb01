import { createHmac, randomBytes, randomInt } from "node:crypto";
import { z } from "zod";
import type { Translated } from "../core/rules/translated.js";
import { translate } from "../present/i18n/problem.js";
import type { Kept } from "./mending/kept-file.js";
import { KeptFile } from "./mending/kept-file.js";

const SECRETS = z.object({ secret: z.string().min(32), pin: z.string().regex(/^\d{6}$/) });

export const ACCESS_FILE: Kept<z.infer<typeof SECRETS>> = {
  name: "web.json",
  schema: SECRETS,
  mode: 0o600,
  mayBeDeleted: true,
};

export interface Access {
  readonly pin: string;
  /** The secret in the dealer's link and cookie. It changes with the PIN, which shuts old tablets out. */
  readonly key: string;
}

export function sixDigits(): string {
  return String(randomInt(1_000_000)).padStart(6, "0");
}

/** The table's PIN, made once and kept. If it cannot be kept, it holds until the table stops. */
export function openAccess(
  folder: string,
  configured: string | undefined,
): { access: Promise<Access>; report: Translated | undefined } {
  const file = new KeptFile(
    folder,
    ACCESS_FILE,
    translate((_, { storage }) => storage.newPin),
  );
  const stored = file.value ?? { secret: randomBytes(32).toString("hex"), pin: sixDigits() };
  const pin = configured ?? stored.pin;
  const key = createHmac("sha256", stored.secret).update(pin).digest("hex").slice(0, 20);
  const saved = file.value ? file.flush() : file.save(stored);
  return { access: saved.then(() => ({ pin, key })), report: file.report };
}
