import { randomUUID } from "node:crypto";
import type { PublicEvent } from "../../../core/table/events.js";
import type { View } from "../../../core/table/view/view.js";
import { viewOf } from "../../../core/table/view/view-of.js";
import { PHRASES } from "../../../present/i18n/languages.js";
import type { GetAccess } from "../../../present/pages-access.js";
import { Remarks } from "../../../present/remarks.js";
import { readClocks } from "../../../storage/clock.js";
import { joiningPart, nightPart, seasonPart } from "../night-parts.js";
import { instructorParts, traineeParts } from "../school-views.js";
import { dealersPagePart, type Parts, seatPart, shoePart, tablePart } from "../views.js";
import type { Admissions } from "./admissions.js";
import { CountdownClock } from "./countdown-clock.js";
import { NOTHING_HEARD, updateHeard } from "./heard.js";
import type { HostedTable } from "./hosted.js";
import { roomParts } from "./room-parts.js";
import { rulesPart } from "./rules.js";
import type { Unsaved } from "./unsaved.js";
import { claimPart, clockPart, upkeepPart } from "./upkeep-parts.js";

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

export interface Sources {
  readonly table: HostedTable;
  readonly unsaved: Unsaved;
  readonly admissions: Admissions;
}

type Part = readonly [name: string, json: string];

export interface Feeds {
  follow(view: View, events: readonly PublicEvent[]): void;
  /** `key` is that of the phone that is looking. */
  partsFor(page: PageName, viewer: { key: string; isDealer: boolean }): Iterable<Part>;
}

/** A part that is made for each browser. */
function own<Name extends keyof Parts>(name: Name, value: Parts[Name]): Part {
  return [name, JSON.stringify(value)];
}

/** Each page's parts. */
export function feedsOf({ table, unsaved, admissions }: Sources, getAccess: GetAccess): Feeds {
  const phrases = PHRASES[table.config.language];
  const remarks = new Remarks(phrases);
  const countdown = new CountdownClock();
  const rules = rulesPart(table.config);
  /** New each time that the table starts. */
  const run = randomUUID();
  const [lastJson, upToDate] = [new Map<string, string>(), new Set<string>()];
  let lastView: View | undefined;
  let lastPin: string | undefined;
  let heard = NOTHING_HEARD;

  /** A part that many browsers share is made once for each change. */
  function shared<Name extends keyof Parts>(name: Name, make: () => Parts[Name]): Part {
    if (!upToDate.has(name)) {
      // An unchanged part keeps its very string, which each browser then compares at no cost.
      const json = JSON.stringify(make());
      if (json !== lastJson.get(name)) lastJson.set(name, json);
      upToDate.add(name);
    }
    return [name, lastJson.get(name) ?? ""];
  }

  return {
    follow(view, events) {
      heard = updateHeard(heard, { view, before: lastView, events }, phrases);
      lastView = view;
      remarks.update(view, events);
      countdown.follow(table.state().night);
      upToDate.clear();
    },
    *partsFor(page, { key, isDealer }) {
      const state = table.state();
      const view = lastView ?? viewOf(state);
      const isOn = (...pages: PageName[]): boolean => pages.includes(page);
      const { guide } = table;
      yield own("isSaving", unsaved.has(key));
      yield own("isDealer", isDealer);
      yield own("waiting", admissions.waiting(isDealer && isOn("dealer", "class") ? undefined : key));
      yield own("countdown", countdown.part());
      yield own("claim", claimPart(table));
      yield shared("table", () => tablePart(state, view, phrases));
      yield shared("shoe", () => shoePart(state));
      yield shared("night", () => nightPart(state));
      if (guide) yield own("setup", guide.status());
      if (guide && isOn("setup")) yield own("setupProgress", isDealer ? guide.progress() : null);
      if (isOn("board") || (isDealer && isOn("dealer"))) yield shared("heard", () => heard);
      if (isOn("seat")) yield own("joining", joiningPart(state.night, key));
      if (isOn("seat")) yield own("seat", seatPart(state, view, phrases, key));
      if (isOn("season", "summary")) yield shared("season", () => seasonPart(state.night));
      if (isOn("summary")) yield shared("chart", () => state.night.chart);
      if (isOn("room")) yield* roomParts(table, isDealer);
      if (isOn("school")) yield* [own("run", run), ...traineeParts(state, key, readClocks().steady)];
      if (isOn("class")) yield* isDealer ? instructorParts(state) : [own("class", null)];
      if (isOn("upkeep")) yield own("upkeep", isDealer ? upkeepPart(table) : null);
      if (isDealer && isOn("dealer", "class", "upkeep")) yield own("clock", clockPart());
      if (isOn("dealer")) yield shared("history", () => state.dealing.shoe.results);
      if (!isOn("dealer", "class", "setup", "camera")) return;
      // A new PIN is no step of the table's.
      const pin = getAccess()?.pin;
      if (pin !== lastPin) upToDate.delete("dealer");
      lastPin = pin;
      yield isDealer
        ? shared("dealer", () => dealersPagePart(table, { view, remarks, rules, pin }))
        : own("dealer", null);
    },
  };
}
