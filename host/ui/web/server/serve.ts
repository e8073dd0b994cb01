import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Translated } from "../../../core/rules/translated.js";
import type { Output } from "../../../core/table/output.js";
import { codeOf } from "../../../present/error-text.js";
import { translate } from "../../../present/i18n/problem.js";
import type { GetAccess } from "../../../present/pages-access.js";
import { Admissions } from "./admissions.js";
import { buildApp } from "./app.js";
import { feedsOf } from "./feeds.js";
import type { HostedTable } from "./hosted.js";
import { ownNames, publicUrl } from "./hosts.js";
import { LIMITS } from "./limits.js";
import { Streams } from "./streams.js";
import { Unsaved } from "./unsaved.js";

/** Wi-Fi can come up after the table has, or give it another address. */
const RECHECK_MS = 5000;

/** `start` begins serving. A port that cannot be had is tried again until it can. */
export interface Pages extends Output {
  readonly access: GetAccess;
}

export function pagesFor(table: HostedTable): Pages {
  const { host, port } = table.config.web;
  const streams = new Streams(table.log);
  const changed = (): void => streams.changed();
  const sources = { table, unsaved: new Unsaved(table, changed), admissions: new Admissions(table, changed) };
  const feeds = feedsOf(sources, () => getAccess());
  table.guide?.onChange(changed);
  table.room?.onRoomChange(changed);
  table.upkeep.onChange(() => {
    changed();
    if (server.listening) check();
  });
  const server = createServer({
    headersTimeout: 10_000,
    // Only an upload may take long, and `limitTime` ends every other request.
    requestTimeout: 900_000,
    connectionsCheckingInterval: 5000,
  });
  server.maxConnections = LIMITS.connections;
  let recheck: NodeJS.Timeout | undefined;
  let names = ownNames(host);
  let reported = "";
  let closed = false;
  let ownUrl: string | null = null;

  const report = (url: string | null, detail?: Translated): void => {
    ownUrl = url;
    const input = { type: "pages", url, hotspot: table.upkeep.hotspot, detail } as const;
    if (reported !== JSON.stringify(input)) table.send(input);
    reported = JSON.stringify(input);
  };
  const check = (): void => {
    names = ownNames(host);
    if (server.listening) report(publicUrl(host, (server.address() as AddressInfo).port));
    else server.listen(port, host);
  };
  const getAccess: GetAccess = () => {
    const { access } = table.lock;
    return access && ownUrl ? { link: `${ownUrl}?key=${access.key}`, pin: access.pin } : null;
  };
  return {
    name: "web",
    access: getAccess,
    show: (view, events) => {
      feeds.follow(view, events);
      changed();
    },
    start: async () => {
      await table.lock.ready;
      if (closed) return;
      const app = buildApp({ ...sources, feeds, streams, names: () => names });
      server
        .on("request", getRequestListener(app.fetch))
        .on("request", limitTime)
        .on("listening", check)
        .on("error", (error) => server.listening || report(null, explain(error, host, port)));
      recheck = setInterval(check, RECHECK_MS);
      check();
    },
    close: () => {
      closed = true;
      clearInterval(recheck);
      streams.close();
      server.close().closeAllConnections();
    },
  };
}

function explain(error: Error, host: string, port: number): Translated {
  return translate((says) => {
    if (codeOf(error) === "EADDRINUSE") return says.webPortIsTaken(port);
    return codeOf(error) === "EACCES" ? says.webPortNotAllowed(port) : says.webHostIsForeign(host);
  });
}

function limitTime(request: IncomingMessage): void {
  if (request.method !== "POST" || request.url === "/api/restore") return;
  setTimeout(() => request.complete || request.destroy(), 10_000).unref();
}
