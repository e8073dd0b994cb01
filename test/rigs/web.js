import { EventEmitter } from "node:events";
import { request } from "node:http";
import { freePort } from "./free-port.js";
import { until } from "./until.js";

/** The built `sabot` with its pages on a free port, or on this one. */
export async function webTable(room, { port = 0, reader = "keyboard", set = [] } = {}) {
  const flags = [`web.port=${port}`, "table.hold_seconds=0", ...set].flatMap((pair) => ["--set", pair]);
  const table = room.start("run", "--json", "--reader", reader, ...flags);
  const [, link, pin] = await table.until(() => /: (http\S+) +PIN (\d+)/.exec(table.stderr));
  const { origin } = new URL(link);
  return {
    table,
    link,
    pin,
    origin,
    port: new URL(link).port,
    deal: (cards) => table.child.stdin.write(`${cards}\n`),
  };
}

/** The table as the package's service runs it, with no reader set unless the config has one. */
export async function guidedTable(room) {
  const table = room.start(
    "run",
    "--json",
    "--appliance",
    "--guided",
    "--set",
    `web.port=${await freePort()}`,
  );
  const [, link, pin] = await table.until(() => /: (http\S+) +PIN (\d+)/.exec(table.stderr));
  return { table, link, pin, origin: new URL(link).origin };
}

/** A browser without the pages: its cookies, its requests, and the parts that it is sent. */
export class Visitor extends EventEmitter {
  cookies = {};
  parts = {};
  /** Every byte of its event stream. */
  heard = "";

  constructor(origin) {
    super();
    this.origin = origin;
  }

  #open(path, { body, headers } = {}) {
    const Cookie = Object.entries(this.cookies)
      .map((pair) => pair.join("="))
      .join("; ");
    const options = {
      method: body === undefined ? "GET" : "POST",
      headers: { Cookie, "Content-Type": "application/json", ...headers },
    };
    return new Promise((resolve, reject) => {
      request(new URL(path, this.origin), options, resolve)
        .on("error", reject)
        .end(typeof body === "object" ? JSON.stringify(body) : body);
    });
  }

  async ask(path, body, headers) {
    const response = await this.#open(path, { body, headers });
    for (const cookie of response.headers["set-cookie"] ?? [])
      Object.assign(this.cookies, Object.fromEntries([cookie.split(";")[0].split("=")]));
    const text = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, text, ...(text.startsWith("{") ? JSON.parse(text) : {}) };
  }

  async watch(page) {
    this.stream = (await this.#open(`/api/events?page=${page}`)).setEncoding("utf8").on("error", () => {});
    let rest = "";
    this.stream.on("data", (text) => {
      this.heard = (this.heard + text).slice(-200_000);
      const messages = (rest + text).split("\n\n");
      rest = messages.pop();
      for (const message of messages)
        if (message.startsWith("data: ")) Object.assign(this.parts, JSON.parse(message.slice(6)));
      this.emit("change");
    });
    await this.until(() => this.parts.table);
    return this;
  }

  until(check) {
    return until(this, check, () => JSON.stringify(this.parts).slice(0, 2000));
  }

  async join(name) {
    await this.ask("/seat");
    await this.ask("/api/seat", { type: "join", name });
    return this.watch("seat");
  }

  bet(on, stake, more = {}) {
    return this.ask("/api/seat", {
      type: "act",
      action: { do: "bet", round: this.parts.night.round, on, stake },
      ...more,
    });
  }
}

/** The dealer's browser, with a night started unless one is running. */
export async function dealerAt({ origin, link }) {
  const dealer = new Visitor(origin);
  await dealer.ask(link);
  await dealer.ask("/api/dealer", {
    type: "night",
    action: { do: "start", scoring: "chips", chips: 1000, coups: 10 },
  });
  return dealer.watch("dealer");
}
