import type { Input } from "../../../core/table/inputs.js";
import type { TableEvent, TableState } from "../../../core/table/state.js";
import type { Phrases } from "../../../present/i18n/languages.js";
import type { Config } from "../../../storage/config/resolve.js";
import type { VirtualDealer } from "../../terminal/keys.js";

/** The running table, as its pages need it. */
export interface Hosted {
  readonly config: Config;
  readonly data: string;
  state(): TableState;
  /** Gives what came of the input. */
  ask(input: Input): readonly TableEvent[];
  dealer(): VirtualDealer | undefined;
  /** Whether the journal has no room for anything but the deal. */
  isFull(): boolean;
}

/** A request that is refused with this status. */
export class Refused extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 409 | 413 | 429 | 503,
    readonly code: keyof Phrases["refusals"],
    /** The limit that was met, or else the whole message. */
    readonly detail: {
      readonly amount?: number | undefined;
      readonly seconds?: number;
      readonly message?: string;
    } = {},
  ) {
    super(code);
  }
}

/** Throws if the table refuses. */
export function insist(table: Hosted, input: Input): void {
  if (table.isFull()) throw new Refused(503, "disk-down");
  const refusal = table.ask(input).find((event) => event.type === "refused");
  if (refusal) throw new Refused(409, refusal.refused, { amount: refusal.amount });
}
