import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { inspect } from "node:util";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getCookie, setCookie } from "hono/cookie";
import { secureHeaders } from "hono/secure-headers";
import * as z from "zod";
import { overviewAtTable } from "../../../core/room/class.js";
import { lessonAtTable } from "../../../core/table/state.js";
import { sittingIn } from "../../../core/training/school/classroom.js";
import { classCsv, csvDelimiter, standingsCsv } from "../../../present/csv.js";
import type { Language } from "../../../present/i18n/languages.js";
import { PHRASES } from "../../../present/i18n/languages.js";
import { formatChips } from "../../../present/numbers.js";
import { printable } from "../../../present/printable.js";
import type { RoomClassRow } from "../../../present/room-parts.js";
import { sayRefusal } from "../../../present/sentences.js";
import { parseJson } from "../../../storage/files/json.js";
import { installedPath } from "../../../storage/installed.js";
import { COOKIE, hashOf, isLoggedIn, logIn, matches } from "./access.js";
import type { Admissions } from "./admissions.js";
import { addCameraRoutes } from "./camera-routes.js";
import { type Feeds, PAGES, type PageName } from "./feeds.js";
import { type HostedTable, Refused, type Web } from "./hosted.js";
import { isOwnName } from "./hosts.js";
import { Guesses, LIMITS, RateLimit } from "./limits.js";
import { parseOrRefuse, Requests } from "./requests/all.js";
import type { Route } from "./requests/row.js";
import { ROUTES } from "./requests/row.js";
import { PastNights } from "./season-routes.js";
import type { Streams } from "./streams.js";
import type { Unsaved } from "./unsaved.js";
import { addUpkeepRoutes } from "./upkeep-routes.js";

const ASSETS = { "app.js": "text/javascript", "app.css": "text/css" };

export interface Site {
  readonly table: HostedTable;
  readonly feeds: Feeds;
  readonly streams: Streams;
  readonly unsaved: Unsaved;
  readonly admissions: Admissions;
  /** The host names that are this machine's. */
  names(): ReadonlySet<string>;
}

const addressOf = (context: Context<Web>): string => context.env.incoming.socket.remoteAddress ?? "";

const bodyOf = async ({ req }: Context<Web>): Promise<unknown> => parseJson(await req.text().catch(() => ""));

export function buildApp({ table, feeds, streams, unsaved, admissions, names }: Site): Hono<Web> {
  const { language } = table.config;
  const phrases = PHRASES[language];
  const app = new Hono<Web>();
  const rate = new RateLimit();
  const guesses = new Guesses();
  const requests = new Requests(table, admissions);
  const isDealer = (context: Context<Web>): boolean => isLoggedIn(context, table.lock);
  const requireDealer = (context: Context<Web>): void => {
    if (!isDealer(context)) throw new Refused(401, "not-dealer");
  };
  const keyOf = (context: Context<Web>): string => {
    const secret = getCookie(context, "sabot_seat");
    return secret ? hashOf(secret) : "";
  };
  const checkGuess = (context: Context<Web>, isRight: () => boolean, forgivesEarlier: boolean): void => {
    const seconds = guesses.wait(addressOf(context));
    if (seconds > 0) throw new Refused(429, "slow-down", { seconds });
    const right = isRight();
    if (forgivesEarlier || !right) guesses.note(addressOf(context), right);
    if (!right) throw new Refused(403, "wrong-code");
  };

  app.onError((error, context) => {
    if (!(error instanceof Refused))
      table.log(`A request for ${printable(context.req.path)} failed. ${inspect(error)}`);
    const { status, code, detail } = error instanceof Refused ? error : new Refused(500, "internal-error");
    const limit =
      detail.amount === undefined ? String(detail.seconds ?? "") : formatChips(detail.amount, language);
    return context.json({ code, message: detail.message ?? sayRefusal(code, language, limit) }, status);
  });
  app.use(async (context, next) => {
    const { req } = context;
    if (!rate.allows(addressOf(context))) throw new Refused(429, "too-fast");
    const host = (req.header("Host") ?? "").toLowerCase();
    const foreign =
      !isOwnName(host, names()) ||
      (req.header("Origin") ?? `http://${host}`).toLowerCase() !== `http://${host}`;
    const embedded = /-site$/.test(req.header("Sec-Fetch-Site") ?? "") && req.path.startsWith("/api/");
    if (foreign || embedded) throw new Refused(403, "foreign");
    // Another site's form can post text with no Origin, but not JSON.
    const type = req.path === "/api/restore" ? "application/octet-stream" : "application/json";
    if (req.method === "POST" && !req.header("Content-Type")?.startsWith(type))
      throw new Refused(400, "bad-request");
    await next();
  });

  app.get("/api/events", (context) => {
    const page = PAGES.find((each) => each === context.req.query("page"));
    if (!page || context.req.raw.method !== "GET") throw new Refused(400, "bad-request");
    if (!streams.hasSpaceFor(addressOf(context))) throw new Refused(503, "too-many-pages");
    const key = keyOf(context);
    // A new PIN ends the logins of pages that are open, too.
    const login = isDealer(context) ? table.lock.access : undefined;
    streams.add(context.env.outgoing, addressOf(context), () =>
      feeds.partsFor(page, { key, isDealer: login === table.lock.access }),
    );
    return RESPONSE_ALREADY_SENT;
  });

  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        frameAncestors: ["'none'"],
      },
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
      referrerPolicy: "same-origin",
    }),
  );
  addUpkeepRoutes(app, table, requireDealer);
  app.post(
    "*",
    bodyLimit({
      maxSize: LIMITS.bodyBytes,
      onError: () => {
        throw new Refused(413, "too-large");
      },
    }),
  );

  for (const page of PAGES.filter((each) => each !== "setup" || table.guide)) {
    app.get(page === "home" ? "/" : `/${page}`, (context) => {
      setCookie(
        context,
        "sabot_seat",
        getCookie(context, "sabot_seat") || randomBytes(18).toString("base64url"),
        COOKIE,
      );
      const key = context.req.query("key");
      if (key === undefined) return context.html(shell(page, language), 200, { "Cache-Control": "no-store" });
      if (table.lock.access && matches(key, table.lock.access.key)) logIn(context, table.lock);
      // The key must not stay in the address bar, where a guest could read it.
      return context.redirect(context.req.path);
    });
  }
  for (const [name, type] of Object.entries(ASSETS)) {
    let text: string | undefined;
    app.get(`/${name}`, async (context) => {
      text ??= await readFile(installedPath(`dist/ui/web/public/${name}`), "utf8");
      return context.body(text, 200, {
        "Content-Type": `${type}; charset=utf-8`,
        "Cache-Control": "no-cache",
      });
    });
  }
  // One file with all that it needs, which knows this table's language, house and address.
  app.get("/practice.html", async (context) => {
    const { house, classroom, pagesUrl } = table.state();
    const from = { language, house: { ...house, ...classroom.school.procedure }, url: pagesUrl };
    const page = await readFile(installedPath("dist/practice/index.html"), "utf8");
    context.header("Content-Disposition", 'attachment; filename="sabot-practice.html"');
    return context.html(
      page.replace(/(id="table">)null/, (_, tag) => tag + JSON.stringify(from).replaceAll("<", "\\u003c")),
    );
  });

  const pastNights = new PastNights(table);
  pastNights.addRoutes(app);
  addCameraRoutes(app, table, requireDealer);
  app.get("/summary.csv", async (context) => {
    const night = await pastNights.nightAskedFor(context);
    return csv(context, `${phrases.csv.files.night}-${night.number}`, (delimiter) =>
      standingsCsv(night, delimiter, phrases),
    );
  });

  app.get("/class.csv", (context) => {
    requireDealer(context);
    const state = table.state();
    const sitting = sittingIn(state.classroom, lessonAtTable(state));
    return csv(context, phrases.csv.files.class, (delimiter) =>
      classCsv(
        state.classroom.school.trainees.map((each) => overviewAtTable(each, sitting)),
        delimiter,
        phrases,
      ),
    );
  });

  app.get("/room.csv", (context) => {
    requireDealer(context);
    const rows: RoomClassRow[] = JSON.parse(table.room?.parts.roomClass ?? "[]");
    return csv(context, phrases.csv.files.room, (delimiter) => classCsv(rows, delimiter, phrases));
  });

  app.post("/api/login", async (context) => {
    const { pin } = parseOrRefuse(z.object({ pin: z.string() }), await bodyOf(context));
    const { access } = table.lock;
    checkGuess(context, () => access !== null && matches(pin.replace(/\s/g, ""), access.pin), true);
    logIn(context, table.lock);
    return context.json({});
  });
  for (const route of Object.keys(ROUTES) as Route[]) {
    app.post(`/api/${route}`, async (context) => {
      const key = keyOf(context);
      if (ROUTES[route] === "dealer") requireDealer(context);
      const body = await bodyOf(context);
      if (route === "seat" && !key) throw new Refused(403, "bad-request");
      const guess = (isRight: () => boolean): void => checkGuess(context, isRight, false);
      const answer = await requests.answer(route, body, {
        key,
        address: addressOf(context),
        guess,
        logIn: () => logIn(context, table.lock),
      });
      if (route === "upkeep" || route === "claim") streams.changed();
      if (answer !== undefined) return context.json(answer);
      if (context.req.header("Prefer") === "respond-async") {
        void unsaved.add(key);
        return context.json({}, 202);
      }
      if (!(await table.saved())) throw new Refused(503, "not-on-disk");
      return context.json({});
    });
  }
  const { guide } = table;
  if (guide) {
    app.get("/labels.pdf", async (context) => {
      requireDealer(context);
      const pdf = await guide.labelsPdf(context.req.query("paper") === "letter" ? "letter" : "a4");
      return context.body(pdf, 200, {
        "Content-Type": "application/pdf",
        "Content-Disposition": 'attachment; filename="sabot-labels.pdf"',
      });
    });
  }
  app.notFound((context) => context.html(shell("home", language), 404));
  return app;

  function csv(context: Context<Web>, name: string, make: (delimiter: string) => string): Response {
    const headers = {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="sabot-${name}.csv"`,
    };
    // A Norwegian spreadsheet has a decimal comma.
    return context.body(make(csvDelimiter(language)), 200, headers);
  }
}

function shell(page: PageName, language: Language): string {
  return `<!doctype html>
<html lang="${language}" data-page="${page}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sabot</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/app.css">
<script type="module" src="/app.js"></script>
<body></body>
</html>`;
}
