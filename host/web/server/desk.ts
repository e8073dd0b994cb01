import type { z } from "zod";
import { GAME_DEFAULTS } from "../../config/game-defaults.js";
import { describeIssue } from "../../config/problems.js";
import { keysOf, resolveTable, TABLE_KEYS, tableConflicts } from "../../config/table.js";
import type { Input } from "../../table/inputs.js";
import { present, seatOf } from "../../wagers/night.js";
import { matches, sixDigits } from "./access.js";
import { type Hosted, insist, Refused } from "./hosted.js";
import type { DEALER_REQUEST, GUEST_REQUEST } from "./requests.js";

const CODE_MS = 10 * 60_000;
const MOST_IDS = 200;

/** Carries out the guests' and the dealer's requests. */
export class Desk {
  readonly #table: Hosted;
  /** The code that hands each seat to another phone. */
  readonly #codes = new Map<number, { readonly code: string; readonly until: number }>();
  #done: string[] = [];

  constructor(table: Hosted) {
    this.#table = table;
  }

  /** Whether the code was right. */
  claim(key: string, typed: string): boolean {
    const [seat] =
      [...this.#codes].find(
        ([, { code, until }]) => matches(typed.replace(/\s/g, ""), code) && performance.now() < until,
      ) ?? [];
    if (seat === undefined) return false;
    insist(this.#table, { type: "night", action: { do: "hand-over", seat, key } });
    return this.#codes.delete(seat);
  }

  /** The seat comes from the phone's key, and never from the request. */
  guest(key: string, request: Exclude<z.output<typeof GUEST_REQUEST>, { type: "claim" }>): void {
    const table = this.#table;
    const seat = present(table.state().night).find((each) => each.key === key)?.id;
    if (request.type === "join")
      insist(table, { type: "night", action: { do: "join", name: request.name, key } });
    else if (seat === undefined) throw new Refused(403, "no-seat");
    else if (request.type === "choose") insist(table, { ...request, seat });
    else
      insist(table, {
        type: "night",
        id: request.id && `${seat}/${request.id}`,
        action: { ...request.action, seat },
      });
  }

  dealer(request: z.output<typeof DEALER_REQUEST>): object {
    if (request.id && this.#done.includes(request.id)) return {};
    const answer = this.#obey(request);
    if (request.id && !answer) this.#done = [...this.#done, request.id].slice(-MOST_IDS);
    return answer ?? {};
  }

  #obey(request: z.output<typeof DEALER_REQUEST>): object | undefined {
    const table = this.#table;
    const id = request.id && `dealer/${request.id}`;
    if (request.type === "hand-over") {
      if (!seatOf(table.state().night, request.seat)) throw new Refused(409, "no-seat");
      const code = sixDigits();
      this.#codes.set(request.seat, { code, until: performance.now() + CODE_MS });
      return { code };
    }
    if (request.type === "press") table.ask({ type: "press", press: request.press });
    if (request.type === "command")
      table.ask({ type: "entered", reading: { type: "command", command: request.command } });
    if (request.type === "card")
      table.ask({ type: "entered", reading: { type: "card", card: request.card } });
    if (request.type === "draw-card") table.dealer()?.drawCard();
    if (request.type === "auto") table.dealer()?.toggleAuto();
    if (request.type === "night") insist(table, { type: "night", id, action: request.action });
    if (request.type === "act")
      insist(table, { type: "night", id, action: { ...request.action, seat: request.seat } });
    if (request.type === "amend") insist(table, { type: "amend", id: request.result, hands: request.hands });
    if (request.type === "rules") insist(table, this.#rulesFrom(request.keys));
    if (request.type === "job") {
      if (table.state().job && request.request.type !== "job-command") throw new Refused(409, "busy");
      table.ask(request.request);
    }
    return undefined;
  }

  /** The keys are checked as the config's are, since they are saved there. */
  #rulesFrom(typed: unknown): Input {
    const { dealing, house } = this.#table.state();
    const { kind } = this.#table.config.reader;
    const { data, error } = TABLE_KEYS.omit({ preset: true, remind_seconds: true }).safeParse(typed, {
      reportInput: true,
    });
    const keys = {
      ...(data?.game && data.game !== dealing.settings.game ? GAME_DEFAULTS[data.game] : {}),
      ...data,
    };
    const table = { ...keysOf(dealing.settings, house), ...keys };
    const problems = error?.issues.flatMap(describeIssue) ?? tableConflicts(table, kind);
    if (problems.length > 0) throw new Refused(400, "bad-request", { message: problems.join(" ") });
    const resolved = resolveTable(table, kind);
    return { type: "set-rules", settings: resolved.settings, house: resolved.house, keys };
  }
}
