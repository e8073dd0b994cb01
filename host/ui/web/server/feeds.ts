import { randomUUID } from "node:crypto";
import type { PublicEvent } from "../../../core/table/events.js";
import type { View } from "../../../core/table/view/view.js";
import { viewOf } from "../../../core/table/view/view-of.js";
import { PHRASES, type Phrases } from "../../../present/i18n/languages.js";
import { isTrouble } from "../../../present/lines.js";
import type { GetAccess } from "../../../present/pages-access.js";
import { Remarks } from "../../../present/remarks.js";
import { readClocks } from "../../../storage/clock.js";
import { joiningPart, nightPart, seasonPart } from "../night-parts.js";
import { instructorParts, traineeParts } from "../school-views.js";
import { screenPart } from "../screen-part.js";
import { dealerPart, type Parts, seatPart, shoePart, tablePart } from "../views.js";
import type { Admissions } from "./admissions.js";
import { CountdownClock } from "./countdown-clock.js";
import { NOTHING_HEARD, updateHeard } from "./heard.js";
import type { HostedTable } from "./hosted.js";
import { roomParts } from "./room-parts.js";
import { rulesPart } from "./rules.js";
import type { Unsaved } from "./unsaved.js";
import { claimPart, clockPart, upkeepPart } from "./upkeep-parts.js";

/** Who is looking. `key` is their phone's. */
export interface Viewer {
  readonly key: string;
  readonly isDealer: boolean;
}

export const PAGES = [
  "home",
  "board",
  "seat",
  "dealer",
  "summary",
  "season",
  "school",
  "class",
  "room",
  "setup",
  "camera",
  "upkeep",
] as const;
export type PageName = (typeof PAGES)[number];

/** Each page's parts. One that many browsers share is made once for each change. */
export class Feeds {
  readonly #table: HostedTable;
  readonly #getAccess: GetAccess;
  readonly #unsaved: Unsaved;
  readonly #admissions: Admissions;
  readonly #phrases: Phrases;
  readonly #remarks: Remarks;
  readonly #made = new Map<string, string>();
  readonly #lastJson = new Map<string, string>();
  readonly #countdown = new CountdownClock();
  readonly #rules: ReturnType<typeof rulesPart>;
  /** New each time that the table starts. */
  readonly #run = randomUUID();
  #view: View | undefined;
  #heard = NOTHING_HEARD;

  constructor(
    table: HostedTable,
    getAccess: GetAccess,
    { unsaved, admissions }: { unsaved: Unsaved; admissions: Admissions },
  ) {
    this.#admissions = admissions;
    this.#unsaved = unsaved;
    this.#getAccess = getAccess;
    this.#table = table;
    this.#rules = rulesPart(table.config);
    this.#phrases = PHRASES[table.config.language];
    this.#remarks = new Remarks(this.#phrases);
  }

  follow(view: View, events: readonly PublicEvent[]): void {
    this.#heard = updateHeard(this.#heard, { view, before: this.#view, events }, this.#phrases);
    this.#view = view;
    this.#remarks.update(view, events);
    this.#countdown.follow(this.#table.state().night);
    this.#made.clear();
  }

  *partsFor(page: PageName, { key, isDealer }: Viewer): Generator<readonly [string, string]> {
    const [state, phrases] = [this.#table.state(), this.#phrases];
    const view = this.#view ?? viewOf(state);
    const part = <Name extends keyof Parts>(name: Name, make: () => Parts[Name]): [Name, string] => {
      if (!this.#made.has(name)) {
        // An unchanged part keeps its very string, which each browser then compares at no cost.
        const json = JSON.stringify(make());
        if (json !== this.#lastJson.get(name)) this.#lastJson.set(name, json);
        this.#made.set(name, this.#lastJson.get(name) ?? json);
      }
      return [name, this.#made.get(name) ?? ""];
    };
    yield ["isSaving", String(this.#unsaved.has(key))];
    yield ["isDealer", String(isDealer)];
    const admits = isDealer && (page === "dealer" || page === "class");
    yield ["waiting", JSON.stringify(this.#admissions.waiting(admits ? undefined : key))];
    if (page === "seat") yield ["joining", JSON.stringify(joiningPart(state.night, key))];
    if (page === "season" || page === "summary") yield part("season", () => seasonPart(state.night));
    yield part("table", () => tablePart(state, view, phrases));
    if (page === "board" || (page === "dealer" && isDealer)) yield part("heard", () => this.#heard);
    yield part("shoe", () => shoePart(state));
    yield part("night", () => nightPart(state));
    yield ["countdown", JSON.stringify(this.#countdown.part())];
    if (page === "summary") yield part("chart", () => state.night.chart);
    if (page === "room") yield* roomParts(this.#table, isDealer);
    if (page === "seat") yield ["seat", JSON.stringify(seatPart(state, view, phrases, key))];
    if (page === "school") yield ["run", JSON.stringify(this.#run)];
    if (page === "school") yield* traineeParts(state, key, readClocks().steady);
    if (page === "class") yield* isDealer ? instructorParts(state) : [["class", "null"] as const];
    yield ["claim", JSON.stringify(claimPart(this.#table))];
    if (isDealer && ["dealer", "class", "upkeep"].includes(page))
      yield ["clock", JSON.stringify(clockPart())];
    if (page === "upkeep") yield ["upkeep", JSON.stringify(isDealer ? upkeepPart(this.#table) : null)];
    const { guide } = this.#table;
    if (guide) yield ["setup", JSON.stringify(guide.status())];
    if (guide && page === "setup")
      yield ["setupProgress", JSON.stringify(isDealer ? guide.progress() : null)];
    if (page !== "dealer" && page !== "class" && page !== "setup" && page !== "camera") return;
    yield part("history", () => state.dealing.shoe.results);
    if (!isDealer) yield ["dealer", "null"];
    else {
      yield part("dealer", () => ({
        ...dealerPart(state, view, phrases, this.#getAccess()?.pin),
        rules: this.#rules,
        readsTags: this.#table.setup.readsTags,
        hasCamera: this.#table.camera !== undefined,
        virtual: this.#table.dealer() !== undefined,
        screen: screenPart(state, view, this.#table.setup, phrases),
        remarks: this.#remarks
          .lines(view)
          .map((line) => ({ trouble: isTrouble(line), text: line.message ?? "" })),
      }));
    }
  }
}
