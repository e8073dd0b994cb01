import type { Context, Hono } from "hono";
import { asKnownToday, seasonOf } from "../../../core/wagers/guests/season.js";
import { isTakenOut } from "../../../core/wagers/night.js";
import type { Night, NightSummary } from "../../../core/wagers/schema.js";
import { readPastNight, readSummaries } from "../../../storage/journal/seasons.js";
import { resultsOf } from "../night-parts.js";
import { type HostedTable, Refused, readTableJournal, type Web } from "./hosted.js";

function nightAnswer(night: Night) {
  const takenOut = night.seats
    .filter(({ person, turns }) => turns > 0 && isTakenOut(night.season, night.number, person))
    .map(({ person, name }) => ({ person, name }));
  return { night: resultsOf(night), chart: night.chart, takenOut };
}

export type NightAnswer = ReturnType<typeof nightAnswer>;

/** The past nights, which only the journal has. They never change, so what was read last is kept. */
export class PastNights {
  readonly #table: HostedTable;
  #summaries: { readonly before: number; readonly all: NightSummary[] } | undefined;
  #night: Night | undefined;

  constructor(table: HostedTable) {
    this.#table = table;
  }

  addRoutes(app: Hono<Web>): void {
    app.get("/api/season", async (context) => {
      const asked = Number(context.req.query("season")) || undefined;
      const season = seasonOf(await this.#earlier(), this.#table.state().night, asked);
      if (!Number.isInteger(season.number) || season.number < 1 || season.number > season.seasons)
        throw new Refused(404, "no-such-night");
      return context.json({ ...season, nights: season.nights.toReversed() });
    });
    app.get("/api/night", async (context) => context.json(nightAnswer(await this.nightAskedFor(context))));
  }

  /** The night that `?night=` names, or else the latest. */
  async nightAskedFor(context: Context<Web>): Promise<Night> {
    const [asked, latest] = [context.req.query("night"), this.#table.state().night];
    if (asked === undefined || (Number(asked) === latest.number && latest.number > 0)) return latest;
    const summary = (await this.#earlier()).find(({ number }) => number === Number(asked));
    if (!summary) throw new Refused(404, "no-such-night");
    if (this.#night?.number !== summary.number)
      this.#night = readTableJournal(this.#table, (journal) => readPastNight(journal, summary));
    return asKnownToday(this.#night, summary, latest);
  }

  async #earlier(): Promise<NightSummary[]> {
    const before = this.#table.state().night.number;
    if (before <= 1) return [];
    if (this.#summaries?.before === before) return this.#summaries.all;
    const isComplete = await this.#table.saved();
    const all = readTableJournal(this.#table, (journal) => readSummaries(journal, before));
    if (isComplete) this.#summaries = { before, all };
    return all;
  }
}
