import { createHmac, randomBytes, randomInt } from "node:crypto";
import * as z from "zod";
import type { Translated } from "../core/rules/translated.js";
import { translate } from "../present/i18n/problem.js";
import { type Kept, KeptFile } from "./mending/kept-file.js";

export const PIN = /^\d{4,8}$/;
/** The PIN is null while a table waits to be claimed. */
const SECRETS = z.object({ secret: z.string().min(32), pin: z.string().regex(PIN).nullable() });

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
export class DealersLock {
  /** Null until the table is claimed. */
  access: Access | null = null;
  readonly report: Translated | undefined;
  /** Resolves when the PIN is on disk, or has failed to get there. */
  readonly ready: Promise<unknown>;
  readonly #file: KeptFile<z.infer<typeof SECRETS>>;

  /** A table that `mayBeClaimed` makes no PIN of its own, since it may have no screen to show it on. */
  constructor(folder: string, configured: string | undefined, mayBeClaimed = false) {
    this.#file = new KeptFile(
      folder,
      ACCESS_FILE,
      translate((_, { storage }) => storage.newPin),
    );
    this.report = this.#file.report;
    const old = this.#file.value;
    const stored = old && (old.pin || mayBeClaimed) ? old : secretsFor(mayBeClaimed ? null : sixDigits());
    this.ready = stored === old ? this.#file.flush() : this.#file.save(stored);
    this.access = accessOf({ ...stored, pin: configured ?? stored.pin });
  }

  /** Ends every login. Resolves with why the PIN is not on disk, if it is not. */
  change(pin: string | null): Promise<Error | null> {
    const secrets = secretsFor(pin);
    this.access = accessOf(secrets);
    return this.#file.save(secrets);
  }
}

function secretsFor(pin: string | null): z.infer<typeof SECRETS> {
  return { secret: randomBytes(32).toString("hex"), pin };
}

function accessOf({ secret, pin }: z.infer<typeof SECRETS>): Access | null {
  return pin === null
    ? null
    : { pin, key: createHmac("sha256", secret).update(pin).digest("hex").slice(0, 20) };
}
