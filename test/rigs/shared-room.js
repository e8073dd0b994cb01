import { join } from "node:path";
import { onTestFinished } from "vitest";
import { dealtShoe } from "./croupier.js";
import { Mosquitto } from "./mosquitto.js";
import { Visitor, webTable } from "./web.js";

export async function brokerFor(room, options) {
  const broker = await Mosquitto.start(room.folder, options);
  onTestFinished(() => broker.stop());
  return broker;
}

/** The built `sabot` on a broker, in a data folder of its own, with its dealer's browser logged in. */
export async function tableOn(room, broker, name, { folder = name, set = [], reader } = {}) {
  const data = join(room.folder, folder);
  const inFolder = { start: (...args) => room.start(...args, "--data", data) };
  const started = await webTable(inFolder, { reader, set: [...broker.keysFor(name), ...set] });
  const dealer = new Visitor(started.origin);
  await dealer.ask(started.link);
  return { ...started, name, data, dealer };
}

/** Deals these coups of a seeded shoe, and resolves when they are logged. */
export async function dealCoups({ table, deal }, seed, from, to) {
  const { labels, coups } = dealtShoe(8, seed);
  const cardsBefore = (coup) => coups.slice(0, coup).flatMap(({ steps }) => steps).length;
  const logged = table.all("result").length;
  deal(labels.slice(cardsBefore(from), cardsBefore(to)).join(" "));
  await table.until(() => table.all("result").length === logged + to - from);
}

/** A trainee's phone at this table, which answers a drill of this many questions. */
export async function drill({ origin }, name, questions, phone = new Visitor(origin)) {
  const study = async (action) => {
    const { status, text } = await phone.ask("/api/seat", { type: "study", action });
    if (status !== 200) throw new Error(text);
  };
  phone.origin = origin;
  await phone.ask("/school");
  await phone.ask("/api/seat", { type: "enrol", name });
  await study({ do: "drill", drill: "third-card", questions });
  for (let turn = 0; turn < questions; turn++) await study({ do: "answer", turn, text: "draw" });
  return phone;
}

/** Resolves when the room's page has these coups for each table, and these decisions for each trainee. */
export function roomShows(visitor, coups, decisions = {}) {
  const has = (rows, field, wanted) =>
    Object.entries(wanted).every(
      ([name, count]) => rows?.find((row) => row.name === name)?.[field] === count,
    );
  const { parts } = visitor;
  const statuses = () => parts.room?.tables.map(({ name, status }) => ({ name, ...status }));
  return visitor.until(() => has(statuses(), "coups", coups) && has(parts.roomClass, "decisions", decisions));
}
