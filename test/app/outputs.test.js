import { expect, onTestFinished, vi } from "vitest";
// The built file, since the journal starts a thread that cannot run TypeScript.
import { openTable } from "../../dist/app/running-table.js";
import { resolveConfig } from "../../host/storage/config/resolve.ts";
import { buildApp } from "../../host/ui/web/server/app.ts";
import { test } from "../rigs/room.js";
import { cardsOf } from "../rigs/sabot.js";
import { Visitor } from "../rigs/web.js";

test("an output that throws costs no move and no other output, is logged once, and gets a page a 500", async ({
  room,
}) => {
  const logged = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => logged.mockRestore());
  const seen = [];
  let served;
  const access = new Promise((resolve) => {
    served = resolve;
  });
  const displays = (getAccess) => ({
    panels: [],
    outputs: [
      {
        name: "faulty",
        show: (_, events) => {
          if (events.some(({ type }) => type === "dealt")) throw new Error("out of order");
        },
        close: () => Promise.reject(new Error("will not close")),
      },
      {
        name: "sound",
        show: (view, events) => {
          seen.push({ view, events });
          if (view.pagesUrl) served(getAccess());
        },
      },
    ],
  });
  const config = resolveConfig({ reader: { kind: "none" }, web: { port: 0 } });
  const table = await openTable(config, { data: room.data, configFile: "", purpose: "dealing", displays });
  const { link, pin } = await access;
  const dealer = new Visitor(new URL(link).origin);
  await dealer.ask(link);

  const tap = (card) => dealer.ask("/api/dealer", { type: "card", card, id: card });
  for (const card of ["2S", "AD"])
    expect(await tap(card)).toMatchObject({ status: 500, code: "output-failed" });
  expect(await tap("AD")).toMatchObject({ status: 200 });
  expect(seen.at(-1).view.coup.hands.map(({ cards }) => cards)).toEqual([["2S"], ["AD"]]);
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${pin}|key=`));

  expect(await table.close()).toBeNull();
  expect(logged.mock.calls.map(([text]) => text.split("\n")[0])).toEqual([
    "The faulty output failed. Dealing and logging go on. Error: out of order",
    "The faulty output failed. Dealing and logging go on. Error: will not close",
  ]);
  expect(cardsOf((await room.deal("")).all("prompt")[0])).toBe("2S | AD");
});

test("any other exception in a request is logged, and answered with a 500", async () => {
  const log = [];
  const state = vi
    .fn(() => {
      throw new Error("no state");
    })
    .mockReturnValueOnce({ night: { requests: [] } });
  const table = { config: resolveConfig({}), state, log: (message) => log.push(message) };
  const app = buildApp({ table, names: () => new Set(["localhost"]) });
  const incoming = { socket: { remoteAddress: "127.0.0.1" } };
  const response = await app.request("/summary.csv", { headers: { Host: "localhost" } }, { incoming });
  expect([response.status, (await response.json()).code]).toEqual([500, "internal-error"]);
  expect(log).toEqual([expect.stringMatching(/summary.csv failed.*no state/)]);
});
