import { readFile } from "node:fs/promises";
import { inspect } from "node:util";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono, type HonoRequest } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import * as z from "zod";
import type { Language } from "../../../present/i18n/languages.js";
import { formatChips } from "../../../present/numbers.js";
import { printable } from "../../../present/printable.js";
import { sayRefusal } from "../../../present/sentences.js";
import { parseJson } from "../../../storage/files/json.js";
import { installedPath } from "../../../storage/installed.js";
import { isLoggedIn, logIn, markPhone, matches, phoneKeyOf, requireDealer } from "./access.js";
import { addCameraRoutes } from "./camera-routes.js";
import { type Feeds, PAGES, type PageName, type Sources } from "./feeds.js";
import { addFileRoutes } from "./file-routes.js";
import { Refused, type Web } from "./hosted.js";
import { isOwnName } from "./hosts.js";
import { Guesses, LIMITS, RateLimit } from "./limits.js";
import { answererAt, parseOrRefuse } from "./requests/all.js";
import { ROUTES, type Route } from "./requests/row.js";
import { PastNights } from "./season-routes.js";
import type { Streams } from "./streams.js";

const ASSETS = { "app.js": "text/javascript", "app.css": "text/css" };

const SECURE_HEADERS = secureHeaders({
  contentSecurityPolicy: { defaultSrc: ["'self'"], imgSrc: ["'self'", "data:"], frameAncestors: ["'none'"] },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: "same-origin",
});

const BODY_LIMIT = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError: () => {
    throw new Refused(413, "too-large");
  },
});

interface Site extends Sources {
  readonly feeds: Feeds;
  readonly streams: Streams;
  /** The host names that are this machine's. */
  names(): ReadonlySet<string>;
}

const addressOf = (context: Context<Web>): string => context.env.incoming.socket.remoteAddress ?? "";

const bodyOf = async ({ req }: Context<Web>): Promise<unknown> => parseJson(await req.text().catch(() => ""));

/** The order matters: each guard holds for the routes that come after it. */
export function buildApp(site: Site): Hono<Web> {
  const { table, feeds, streams, names } = site;
  const { lock } = table;
  const { language } = table.config;
  const app = new Hono<Web>();
  const rate = new RateLimit();
  const pastNights = new PastNights(table);

  app.onError((error, context) => {
    if (!(error instanceof Refused))
      table.log(`A request for ${printable(context.req.path)} failed. ${inspect(error)}`);
    const { status, code, detail } = error instanceof Refused ? error : new Refused(500, "internal-error");
    const limit =
      detail.amount === undefined ? String(detail.seconds ?? "") : formatChips(detail.amount, language);
    return context.json({ code, message: detail.message ?? sayRefusal(code, language, limit) }, status);
  });
  app.use((context, next) => {
    if (!rate.allows(addressOf(context))) throw new Refused(429, "too-fast");
    refuseOtherSites(context.req, names());
    return next();
  });
  app.get("/api/events", (context) => {
    const page = PAGES.find((each) => each === context.req.query("page"));
    if (!page || context.req.raw.method !== "GET") throw new Refused(400, "bad-request");
    if (!streams.hasSpaceFor(addressOf(context))) throw new Refused(503, "too-many-pages");
    const key = phoneKeyOf(context);
    // A new PIN ends the logins of pages that are open, too.
    const login = isLoggedIn(context, lock) ? lock.access : undefined;
    streams.add(context.env.outgoing, addressOf(context), () =>
      feeds.partsFor(page, { key, isDealer: login === lock.access }),
    );
    return RESPONSE_ALREADY_SENT;
  });
  app.use(SECURE_HEADERS);
  addFileRoutes(app, table, pastNights);
  app.post("*", BODY_LIMIT);
  addPages(app, site);
  addRequests(app, site);
  pastNights.addRoutes(app);
  addCameraRoutes(app, table);
  return app;
}

function refuseOtherSites(request: HonoRequest, names: ReadonlySet<string>): void {
  const host = (request.header("Host") ?? "").toLowerCase();
  const origin = request.header("Origin")?.toLowerCase() ?? `http://${host}`;
  const isEmbedded =
    /-site$/.test(request.header("Sec-Fetch-Site") ?? "") && request.path.startsWith("/api/");
  if (!isOwnName(host, names) || origin !== `http://${host}` || isEmbedded) throw new Refused(403, "foreign");
  // Another site's form can post text with no Origin, but not JSON.
  const type = request.path === "/api/restore" ? "application/octet-stream" : "application/json";
  if (request.method === "POST" && !request.header("Content-Type")?.startsWith(type))
    throw new Refused(400, "bad-request");
}

function addPages(app: Hono<Web>, { table: { lock, guide, config } }: Site): void {
  for (const page of PAGES.filter((each) => each !== "setup" || guide)) {
    app.get(page === "home" ? "/" : `/${page}`, (context) => {
      markPhone(context);
      const key = context.req.query("key");
      if (key === undefined)
        return context.html(shell(page, config.language), 200, { "Cache-Control": "no-store" });
      if (lock.access && matches(key, lock.access.key)) logIn(context, lock);
      // The key must not stay in the address bar, where a guest could read it.
      return context.redirect(context.req.path);
    });
  }
  for (const [name, type] of Object.entries(ASSETS)) {
    const headers = { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-cache" };
    let text: string | undefined;
    app.get(`/${name}`, async (context) => {
      text ??= await readFile(installedPath(`dist/ui/web/public/${name}`), "utf8");
      return context.body(text, 200, headers);
    });
  }
  app.notFound((context) => context.html(shell("home", config.language), 404));
}

function addRequests(app: Hono<Web>, { table, streams, unsaved, admissions }: Site): void {
  const { lock } = table;
  const guesses = new Guesses();
  const answerTo = answererAt(table);
  const checkGuess = (context: Context<Web>, isRight: () => boolean, forgivesEarlier: boolean): void => {
    const seconds = guesses.wait(addressOf(context));
    if (seconds > 0) throw new Refused(429, "slow-down", { seconds });
    const right = isRight();
    if (forgivesEarlier || !right) guesses.note(addressOf(context), right);
    if (!right) throw new Refused(403, "wrong-code");
  };

  app.post("/api/login", async (context) => {
    const { pin } = parseOrRefuse(z.object({ pin: z.string() }), await bodyOf(context));
    checkGuess(context, () => lock.access !== null && matches(pin.replace(/\s/g, ""), lock.access.pin), true);
    logIn(context, lock);
    return context.json({});
  });
  for (const route of Object.keys(ROUTES) as Route[]) {
    app.post(`/api/${route}`, async (context) => {
      const key = phoneKeyOf(context);
      if (ROUTES[route] === "dealer") requireDealer(context, lock);
      const body = await bodyOf(context);
      if (route === "seat" && !key) throw new Refused(403, "bad-request");
      const answer = await answerTo(route, body, {
        admissions,
        key,
        address: addressOf(context),
        guess: (isRight) => checkGuess(context, isRight, false),
        logIn: () => logIn(context, lock),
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
