import type { z } from "zod";
import type { Input } from "../../../core/table/inputs.js";
import { NO_PROGRESS } from "../../../core/training/progress.js";
import { traineeOf } from "../../../core/training/school.js";
import { present, seatOf } from "../../../core/wagers/night.js";
import { PHRASES } from "../../../present/i18n/languages.js";
import { sayWrongRule } from "../../../present/rule-fields.js";
import { translateAnswer } from "../../../present/typed-answers.js";
import { findConflicts, resolveTable, TABLE_KEYS, type TableSection } from "../../../storage/config/table.js";
import { deskPart } from "../views.js";
import { matches, sixDigits } from "./access.js";
import { type HostedTable, Refused, sendIfRoom, sendOrRefuse } from "./hosted.js";
import type { DEALER_REQUEST, GUEST_REQUEST } from "./requests.js";

const CODE_MS = 10 * 60_000;
const MOST_IDS = 200;

/** Carries out the guests' and the dealer's requests. */
export class Desk {
  readonly #table: HostedTable;
  /** The code that hands each seat or trainee to another browser. */
  readonly #codes = new Map<string, { readonly code: string; readonly until: number }>();
  #done: string[] = [];

  constructor(table: HostedTable) {
    this.#table = table;
  }

  /** Whether the code was right. */
  claim(key: string, typed: string): boolean {
    const code = typed.replace(/\s/g, "");
    const [whose] =
      [...this.#codes].find(([, each]) => matches(code, each.code) && performance.now() < each.until) ?? [];
    if (whose === undefined) return false;
    const [kind, id] = whose.split(" ");
    const action = { do: "hand-over", key } as const;
    sendIfRoom(
      this.#table,
      kind === "seat"
        ? { type: "night", action: { ...action, seat: Number(id) } }
        : { type: "school", action: { ...action, trainee: Number(id) } },
    );
    return this.#codes.delete(whose);
  }

  /** The seat comes from the phone's key, and never from the request. */
  guest(key: string, request: Exclude<z.output<typeof GUEST_REQUEST>, { type: "claim" }>): void {
    const table = this.#table;
    const seat = present(table.state().night).find((each) => each.key === key)?.id;
    if (request.type === "join")
      sendIfRoom(table, { type: "night", action: { do: "join", name: request.name, key } });
    else if (request.type === "enrol")
      sendIfRoom(table, { type: "school", action: { do: "enrol", name: request.name, key } });
    else if (request.type === "study") {
      const own = deskPart(table.state(), key);
      const action = { ...request.action, trainee: own?.id ?? 0 };
      if (action.do === "answer" && own?.desk?.question)
        action.text = translateAnswer(own.desk.question, action.text);
      sendIfRoom(table, { type: "school", action });
    } else if (seat === undefined) throw new Refused(403, "no-seat");
    else if (request.type === "choose") sendIfRoom(table, { ...request, seat });
    else
      sendIfRoom(table, {
        type: "night",
        id: request.id && `${seat}/${request.id}`,
        action: { ...request.action, seat },
      });
  }

  dealer(request: z.output<typeof DEALER_REQUEST>): object {
    if (request.id && this.#done.includes(request.id)) return {};
    try {
      const answer = this.#obey(request);
      if (!answer) this.#noteDone(request.id);
      return answer ?? {};
    } catch (error) {
      // The request took effect, so a second try must not repeat it.
      if (error instanceof Refused && error.code === "output-failed") this.#noteDone(request.id);
      throw error;
    }
  }

  #noteDone(id: string | undefined): void {
    if (id) this.#done = [...this.#done, id].slice(-MOST_IDS);
  }

  #obey(request: z.output<typeof DEALER_REQUEST>): object | undefined {
    const table = this.#table;
    const id = request.id && `dealer/${request.id}`;
    if (request.type === "hand-over") {
      const { night, classroom } = table.state();
      if (!(request.trainee ? traineeOf(classroom.school, request.seat) : seatOf(night, request.seat)))
        throw new Refused(409, "no-seat");
      const code = sixDigits();
      this.#codes.set(`${request.trainee ? "trainee" : "seat"} ${request.seat}`, {
        code,
        until: performance.now() + CODE_MS,
      });
      return { code };
    }
    if (request.type === "record") {
      const { progress, exams } = traineeOf(table.state().classroom.school, request.trainee) ?? {
        progress: NO_PROGRESS,
        exams: [],
      };
      return { progress, exams };
    }
    if (request.type === "teach") sendIfRoom(table, request.request);
    if (request.type === "press") sendOrRefuse(table, { type: "press", press: request.press });
    if (request.type === "command")
      sendOrRefuse(table, { type: "entered", reading: { type: "command", command: request.command } });
    if (request.type === "card")
      sendOrRefuse(table, { type: "entered", reading: { type: "card", card: request.card } });
    if (request.type === "draw-card") table.dealer()?.drawCard();
    if (request.type === "auto") table.dealer()?.toggleAuto();
    if (request.type === "night") sendIfRoom(table, { type: "night", id, action: request.action });
    if (request.type === "act")
      sendIfRoom(table, { type: "night", id, action: { ...request.action, seat: request.seat } });
    if (request.type === "amend")
      sendIfRoom(table, { type: "amend", id: request.result, hands: request.hands });
    if (request.type === "rules") sendIfRoom(table, this.#rulesFrom(request.keys));
    if (request.type === "job") sendOrRefuse(table, request.request);
    return undefined;
  }

  /** The keys are checked as the config's are, since they are saved there. */
  #rulesFrom(typed: Record<string, unknown>): Input {
    const { reader, language } = this.#table.config;
    const phrases = PHRASES[language];
    const { data: keys, error } = TABLE_KEYS.omit({ preset: true, remind_seconds: true }).safeParse(typed);
    if (error) {
      const fields = Object.keys(phrases.rules.labels) as (keyof typeof phrases.rules.labels)[];
      const wrong = fields.filter((key) => error.issues.some(({ path }) => path[0] === key));
      const message = wrong.map((key) => sayWrongRule(key, typed[key], phrases)).join(" ");
      throw new Refused(400, "bad-request", message ? { message } : {});
    }
    const table: TableSection = { ...this.#table.state().given, ...keys };
    const [conflict] = findConflicts(table, reader.kind);
    if (conflict) throw new Refused(400, "bad-request", { message: phrases.rules.conflicts[conflict] });
    const { settings, house } = resolveTable(table, reader.kind);
    return { type: "set-rules", settings, house, keys };
  }
}
