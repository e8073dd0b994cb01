import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Translated } from "../../../core/rules/translated.js";
import type { Output } from "../../../core/table/output.js";
import { codeOf } from "../../../present/error-text.js";
import { translate } from "../../../present/i18n/problem.js";
import type { DealerAccess, GetAccess } from "../../../present/pages-access.js";
import { Admissions } from "./admissions.js";
import { buildApp } from "./app.js";
import { Feeds } from "./feeds.js";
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
  const streams = new Streams();
  const unsaved = new Unsaved(table, () => streams.changed());
  const admissions = new Admissions(table, () => streams.changed());
  const feeds = new Feeds(table, () => dealerAccess, { unsaved, admissions });
  table.guide?.onChange(() => streams.changed());
  table.room?.onRoomChange(() => streams.changed());
  const server = createServer({
    headersTimeout: 10_000,
    requestTimeout: 10_000,
    connectionsCheckingInterval: 5000,
  });
  server.maxConnections = LIMITS.connections;
  let recheck: NodeJS.Timeout | undefined;
  let names = ownNames(host);
  let reported = "";
  let closed = false;
  let dealerAccess: DealerAccess | null = null;

  const report = (url: string | null, detail?: Translated): void => {
    if (reported !== (url ?? detail?.en)) table.send({ type: "pages", url, detail });
    reported = url ?? detail?.en ?? "";
  };
  return {
    name: "web",
    access: () => dealerAccess,
    show: (view, events) => {
      feeds.follow(view, events);
      streams.changed();
    },
    start: async () => {
      const access = await table.access;
      if (closed) return;
      const check = (): void => {
        names = ownNames(host);
        if (!server.listening) {
          server.listen(port, host);
          return;
        }
        const url = publicUrl(host, (server.address() as AddressInfo).port);
        dealerAccess = { link: `${url}?key=${access.key}`, pin: access.pin };
        report(url);
      };
      server.on(
        "request",
        getRequestListener(
          buildApp({ table, access, feeds, streams, unsaved, admissions, names: () => names }).fetch,
        ),
      );
      server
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
