import { existsSync } from "node:fs";
import type { Context, Hono } from "hono";
import {
  addToSeason,
  finishedNights,
  leagueTable,
  nightNumbered,
  type Season,
} from "../../../core/wagers/guests/season.js";
import type { Night } from "../../../core/wagers/schema.js";
import { journalPath } from "../../../storage/journal/files.js";
import { JournalReader } from "../../../storage/journal/reader.js";
import { SeasonReader } from "../../../storage/journal/seasons.js";
import { resultsOf } from "../night-parts.js";
import { type HostedTable, Refused, type Web } from "./hosted.js";

function seasonAnswer(season: Season, isDamaged: boolean) {
  const nights = finishedNights(season).map(({ night, began }) => {
    const { number, scoring, style, coups, standings } = resultsOf(night);
    const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
    return { number, began, scoring, style, coups, winners };
  });
  return { league: leagueTable(season), nights: nights.reverse(), isDamaged };
}

function nightAnswer(night: Night) {
  return { night: resultsOf(night), chart: night.chart };
}

export type SeasonAnswer = ReturnType<typeof seasonAnswer>;
export type NightAnswer = ReturnType<typeof nightAnswer>;

/** The past nights, which only the journal has. */
export class PastNights {
  readonly #table: HostedTable;
  readonly #reader = new SeasonReader();
  #reading: Promise<void> | undefined;

  constructor(table: HostedTable) {
    this.#table = table;
  }

  addRoutes(app: Hono<Web>): void {
    app.get("/api/season", async (context) =>
      context.json(seasonAnswer(await this.#season(), this.#reader.isDamaged)),
    );
    app.get("/api/night", async (context) => context.json(nightAnswer(await this.nightAskedFor(context))));
  }

  /** The night that `?night=` names, or else the latest. */
  async nightAskedFor(context: Context<Web>): Promise<Night> {
    const number = context.req.query("night");
    if (number === undefined) return this.#table.state().night;
    const found = nightNumbered(await this.#season(), Number(number));
    if (!found) throw new Refused(404, "no-such-night");
    return found.night;
  }

  /** The table's own night comes last, since its latest facts may not be on the disk yet. */
  async #season(): Promise<Season> {
    this.#reading ??= this.#readJournal().finally(() => {
      this.#reading = undefined;
    });
    await this.#reading;
    return addToSeason(
      this.#reader.season,
      { kind: "checkpoint", night: this.#table.state().night },
      Date.now(),
    );
  }

  async #readJournal(): Promise<void> {
    const path = journalPath(this.#table.data, this.#table.setup.virtualShoe);
    if (!existsSync(path)) return;
    const journal = new JournalReader(path);
    try {
      await this.#reader.readOn(journal);
    } finally {
      journal.close();
    }
  }
}
