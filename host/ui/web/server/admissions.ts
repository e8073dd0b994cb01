import { randomInt } from "node:crypto";
import type { Input } from "../../../core/table/inputs.js";
import { traineeNamed } from "../../../core/training/school/enrolling.js";
import { tidyName } from "../../../core/wagers/guests/names.js";
import { guestNamed } from "../../../core/wagers/guests/seating.js";
import { sixDigits } from "../../../storage/access-file.js";
import { matches } from "./access.js";
import { type HostedTable, Refused, sendUnlessJournalFull } from "./hosted.js";
import { isLoopback } from "./hosts.js";

const VALID_MS = 10 * 60_000;
/** One other machine may bring in so many new names in this time. After that, the dealer is asked. */
const [FREE_NAMES, FREE_NAMES_MS] = [4, 6 * 3_600_000];
/** In all, and from one other machine. */
const [MOST_ASKS, MOST_ASKS_EACH] = [30, 3];

type Place = "seat" | "school";

type Owner = { readonly seat: number } | { readonly trainee: number };

interface Sender {
  readonly key: string;
  readonly address: string;
  /** The request's. */
  readonly id?: string | undefined;
}

interface Ask extends Sender {
  /** The phone and the dealer both see it, so two phones that ask for one name can be told apart. */
  readonly number: number;
  readonly place: Place;
  readonly name: string;
  readonly until: number;
}

/** Which phone may be which guest or trainee. A known name needs the dealer's tap, or a code from the dealer. */
export class Admissions {
  readonly #table: HostedTable;
  readonly #changed: () => void;
  readonly #codes = new Map<string, { owner: Owner; code: string; until: number }>();
  #asks: Ask[] = [];
  #newNames: { readonly address: string; readonly until: number }[] = [];

  constructor(table: HostedTable, changed: () => void) {
    this.#table = table;
    this.#changed = changed;
  }

  /** Lets a phone in under this name, or else asks the dealer and throws. */
  enter(place: Place, name: string, { key, address, id }: Sender): void {
    const known = this.#named(place, name);
    const isNew = !known && tidyName(name) !== undefined;
    this.#newNames = this.#newNames.filter(isValid);
    const isOverLimit =
      !isLoopback(address) && this.#newNames.filter((each) => each.address === address).length >= FREE_NAMES;
    try {
      if (isNew && isOverLimit) throw new Refused(409, "dealer-asked");
      sendUnlessJournalFull(this.#table, joiningInput(place, name, key, id));
    } catch (error) {
      if (error instanceof Refused && (error.code === "name-taken" || error.code === "dealer-asked"))
        this.#addAsk({ place, name: known?.name ?? tidyName(name) ?? "", key, address });
      throw error;
    }
    if (isNew && !isLoopback(address))
      this.#newNames.push({ address, until: performance.now() + FREE_NAMES_MS });
    this.#dropAsks((ask) => ask.key === key && ask.place === place);
  }

  /** The dealer's answer to a phone that asked. */
  answer(number: number, isLetIn: boolean): void {
    const ask = this.#asks.filter(isValid).find((each) => each.number === number);
    if (ask && isLetIn) {
      const known = this.#named(ask.place, ask.name);
      if (known) this.#handOver(ask.place === "seat" ? { seat: known.id } : { trainee: known.id }, ask.key);
      else sendUnlessJournalFull(this.#table, joiningInput(ask.place, ask.name, ask.key));
    }
    this.#dropAsks((each) => each === ask);
  }

  /** All that wait, or those of one phone. */
  waiting(key?: string): { number: number; place: Place; name: string; hasPhone: boolean }[] {
    return this.#asks
      .filter((ask) => isValid(ask) && (key === undefined || ask.key === key))
      .map(({ number, place, name }) => ({
        number,
        place,
        name,
        hasPhone: Boolean(this.#named(place, name)?.key),
      }));
  }

  /** A code works once, for ten minutes. It replaces any earlier one for the same guest or trainee. */
  makeCode(owner: Owner): string {
    const code = sixDigits();
    this.#codes.set(JSON.stringify(owner), { owner, code, until: performance.now() + VALID_MS });
    return code;
  }

  /** Gives the guest or the trainee to the browser with this key. False if the code is wrong. */
  claim(key: string, typed: string): boolean {
    const given = typed.replace(/\s/g, "");
    const found = [...this.#codes.values()].find((each) => matches(given, each.code) && isValid(each));
    if (found) this.#handOver(found.owner, key);
    return found !== undefined && this.#codes.delete(JSON.stringify(found.owner));
  }

  #handOver(owner: Owner, key: string): void {
    if ("seat" in owner)
      sendUnlessJournalFull(this.#table, { type: "night", action: { do: "hand-over", key, ...owner } });
    else sendUnlessJournalFull(this.#table, { type: "school", action: { do: "hand-over", key, ...owner } });
  }

  #named(place: Place, name: string): { id: number; name: string; key: string | null } | undefined {
    const { night, classroom } = this.#table.state();
    return place === "seat" ? guestNamed(night, name) : traineeNamed(classroom.school, name);
  }

  #addAsk(ask: Omit<Ask, "number" | "until">): void {
    const others = this.#asks.filter(
      (each) => isValid(each) && (each.key !== ask.key || each.place !== ask.place),
    );
    const fromThere = isLoopback(ask.address) ? [] : others.filter(({ address }) => address === ask.address);
    if (others.length >= MOST_ASKS || fromThere.length >= MOST_ASKS_EACH) throw new Refused(429, "too-fast");
    let number = this.#asks.find(
      (each) => !others.includes(each) && each.key === ask.key && each.name === ask.name,
    )?.number;
    while (!number || others.some((each) => each.number === number)) number = randomInt(100, 1000);
    this.#asks = [...others, { ...ask, number, until: performance.now() + VALID_MS }];
    setTimeout(this.#changed, VALID_MS + 1).unref();
    this.#changed();
  }

  #dropAsks(isDone: (ask: Ask) => boolean): void {
    this.#asks = this.#asks.filter((ask) => !isDone(ask));
    this.#changed();
  }
}

function isValid({ until }: { readonly until: number }): boolean {
  return performance.now() < until;
}

function joiningInput(place: Place, name: string, key: string, id?: string): Input {
  return place === "seat"
    ? { type: "night", id, action: { do: "join", name, key } }
    : { type: "school", action: { do: "enrol", name, key } };
}
