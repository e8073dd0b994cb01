import { parentPort, workerData } from "node:worker_threads";
import type { Translated } from "../../core/rules/translated.js";
import { inLanguage, translate } from "../../present/i18n/problem.js";
import { classRows, combinedStandings, type RoomPart } from "../../present/room-parts.js";
import { Follower } from "./follower.js";
import { Publisher } from "./publisher.js";
import { describeTrouble } from "./trouble.js";
import type { FromThread, ThreadSetup, ToThread } from "./update.js";

// All of MQTT runs on this thread, so that neither the broker nor the room's size can hold up a card.

/** Changes in the room are gathered for this long. */
const GATHER_MS = 100;

const setup: ThreadSetup = workerData;

const lastPosted = new Map<string, string | null>();
let isClassStale = false;
let isGathering = false;

function post(message: FromThread): void {
  parentPort?.postMessage(message);
}

function sayTrouble(error: unknown): Translated {
  return translate((_, phrases) => Object.values(describeTrouble(error, setup.mqtt, phrases)).join(" "));
}

function isNew(subject: string, text: string | null): boolean {
  const differs = lastPosted.get(subject) !== text;
  lastPosted.set(subject, text);
  return differs;
}

function postConnection(trouble: Translated | null): void {
  if (isNew("connection", trouble?.en ?? null)) post({ type: "connection", trouble });
}

function postRoom(): void {
  isGathering = false;
  const trouble = follower.failure ? inLanguage(sayTrouble(follower.failure), setup.language) : null;
  const json = JSON.stringify({
    tables: follower.tables(),
    isFull: follower.isFull,
    trouble,
  } satisfies RoomPart);
  if (isNew("room", json)) post({ type: "room", json });
  const standings = JSON.stringify(combinedStandings(follower.tables()));
  if (isNew("standings", standings)) post({ type: "roomStandings", json: standings });
  if (isClassStale) post({ type: "roomClass", json: JSON.stringify(classRows(follower.attendances())) });
  isClassStale = false;
}

const publisher = new Publisher({
  ...setup,
  connected: () => postConnection(null),
  failed: (error) => postConnection(sayTrouble(error)),
});

const follower: Follower = new Follower(setup.mqtt, (mayChangeClass) => {
  if (!isGathering) setTimeout(postRoom, GATHER_MS);
  isGathering = true;
  isClassStale ||= mayChangeClass;
});

parentPort?.on("message", (message: ToThread) => {
  if (message.type === "update") {
    publisher.update(message);
    post({ type: "updated" });
  }
  if (message.type === "remove-table") follower.remove(message.name);
  if (message.type === "finish") void publisher.finish().then(() => post({ type: "finished" }));
});

// The first update has the whole present state, and the publisher clears every other topic.
parentPort?.once("message", () => publisher.start());
if (setup.followsRoom) follower.start();
