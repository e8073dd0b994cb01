import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import type { Context, Hono } from "hono";
import { overviewAtTable } from "../../../core/room/class.js";
import { lessonAtTable } from "../../../core/table/state.js";
import { sittingIn } from "../../../core/training/school/classroom.js";
import { classCsv, csvDelimiter, standingsCsv } from "../../../present/csv.js";
import { PHRASES } from "../../../present/i18n/languages.js";
import type { RoomClassRow } from "../../../present/room-parts.js";
import { installedPath } from "../../../storage/installed.js";
import { hasJournal, journalPath } from "../../../storage/journal/files.js";
import { requireDealer } from "./access.js";
import { type HostedTable, Refused, type Web } from "./hosted.js";
import { MOST_BACKUP_MEGABYTES } from "./limits.js";
import { orRefuse, requireRestart } from "./requests/upkeep.js";
import type { PastNights } from "./season-routes.js";

const TYPES: Readonly<Record<string, string>> = {
  ".csv": "text/csv; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".pdf": "application/pdf",
};

function download(context: Context<Web>, name: string, body: string | Uint8Array<ArrayBuffer>): Response {
  return context.body(body, 200, {
    "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    "Content-Disposition": `attachment; filename="${name}"`,
    "Cache-Control": "no-store",
  });
}

/** The routes that send or take a file. They come before the limit on a request's size. */
export function addFileRoutes(app: Hono<Web>, table: HostedTable, pastNights: PastNights): void {
  const { upkeep, guide, lock } = table;
  const { language } = table.config;
  const phrases = PHRASES[language];
  const { files } = phrases.csv;
  // A Norwegian spreadsheet has a decimal comma.
  const delimiter = csvDelimiter(language);

  // One file with all that it needs, which knows this table's language, house and address.
  app.get("/practice.html", async (context) => {
    const { house, classroom, pagesUrl } = table.state();
    const from = { language, house: { ...house, ...classroom.school.procedure }, url: pagesUrl };
    const json = JSON.stringify(from).replaceAll("<", "\\u003c");
    const blank = await readFile(installedPath("dist/practice/index.html"), "utf8");
    const page = blank.replace(/(id="table">)null/, (_, tag) => tag + json);
    return download(context, "sabot-practice.html", page);
  });
  app.get("/summary.csv", async (context) => {
    const night = await pastNights.nightAskedFor(context);
    const name = `sabot-${files.night}-${night.number}.csv`;
    return download(context, name, standingsCsv(night, delimiter, phrases));
  });
  app.get("/class.csv", (context) => {
    requireDealer(context, lock);
    const state = table.state();
    const sitting = sittingIn(state.classroom, lessonAtTable(state));
    const rows = state.classroom.school.trainees.map((each) => overviewAtTable(each, sitting));
    return download(context, `sabot-${files.class}.csv`, classCsv(rows, delimiter, phrases));
  });
  app.get("/room.csv", (context) => {
    requireDealer(context, lock);
    const rows: RoomClassRow[] = JSON.parse(table.room?.parts.roomClass ?? "[]");
    return download(context, `sabot-${files.room}.csv`, classCsv(rows, delimiter, phrases));
  });
  if (guide)
    app.get("/labels.pdf", async (context) => {
      requireDealer(context, lock);
      const paper = context.req.query("paper") === "letter" ? "letter" : "a4";
      return download(context, "sabot-labels.pdf", await guide.labelsPdf(paper));
    });
  app.get("/api/report", async (context) => {
    requireDealer(context, lock);
    return download(context, "sabot-report.txt", await upkeep.faultReport());
  });
  app.get("/api/backup", async (context) => {
    requireDealer(context, lock);
    await table.saved();
    if (!hasJournal(journalPath(table.data, false)))
      throw new Refused(409, "bad-request", { message: phrases.upkeep.nothingToBackUp });
    const { name, bytes } = await orRefuse(table, upkeep.download());
    return download(context, name, bytes);
  });
  app.post("/api/restore", async (context) => {
    // A refusal must not wait for the rest of a large file.
    context.header("Connection", "close");
    requireDealer(context, lock);
    requireRestart(table);
    const size = Number(context.req.header("Content-Length"));
    if (!(size <= MOST_BACKUP_MEGABYTES * 1e6))
      throw new Refused(413, "too-large", { message: phrases.upkeep.tooLarge(MOST_BACKUP_MEGABYTES) });
    await orRefuse(table, upkeep.offer(context.env.incoming));
    return context.json({});
  });
}
