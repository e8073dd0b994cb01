import type { Context, Hono } from "hono";
import { PHRASES } from "../../../present/i18n/languages.js";
import { hasJournal, journalPath } from "../../../storage/journal/files.js";
import type { HostedTable, Web } from "./hosted.js";
import { Refused } from "./hosted.js";
import { MOST_BACKUP_MEGABYTES } from "./limits.js";
import { orRefuse, requireRestart } from "./requests/upkeep.js";

/** The upkeep that sends or takes a file. It comes before the limit on a request's size. */
export function addUpkeepRoutes(
  app: Hono<Web>,
  table: HostedTable,
  requireDealer: (context: Context<Web>) => void,
): void {
  const { upkeep } = table;
  const words = PHRASES[table.config.language].upkeep;
  const asFile = (name: string, type: string): Record<string, string> => ({
    "Content-Type": type,
    "Content-Disposition": `attachment; filename="${name}"`,
    "Cache-Control": "no-store",
  });

  app.get("/api/backup", async (context) => {
    requireDealer(context);
    await table.saved();
    if (!hasJournal(journalPath(table.data, false)))
      throw new Refused(409, "bad-request", { message: words.nothingToBackUp });
    const { name, bytes } = await orRefuse(table, upkeep.download());
    return context.body(bytes, 200, asFile(name, "application/octet-stream"));
  });
  app.get("/api/report", async (context) => {
    requireDealer(context);
    return context.body(
      await upkeep.faultReport(),
      200,
      asFile("sabot-report.txt", "text/plain; charset=utf-8"),
    );
  });
  app.post("/api/restore", async (context) => {
    // A refusal must not wait for the rest of a large file.
    context.header("Connection", "close");
    requireDealer(context);
    requireRestart(table);
    const size = Number(context.req.header("Content-Length"));
    if (!(size <= MOST_BACKUP_MEGABYTES * 1e6))
      throw new Refused(413, "too-large", { message: words.tooLarge(MOST_BACKUP_MEGABYTES) });
    await orRefuse(table, upkeep.offer(context.env.incoming));
    return context.json({});
  });
}
