// All of MQTT runs on this thread. To load the library, to read the journal, and to add up a large class each take
// longer than a card may wait. A room that outgrows the thread's heap ends only the thread.

import { parentPort, workerData } from "node:worker_threads";
import { translate } from "../../present/i18n/problem.js";
import { Follower } from "./follower.js";
import { Publisher } from "./publisher.js";
import { sayTrouble } from "./trouble.js";
import type { FromThread, ThreadSetup, ToThread } from "./update.js";

const setup: ThreadSetup = workerData;

function post(message: FromThread): void {
  parentPort?.postMessage(message);
}

const follower = new Follower(setup, (parts) => post({ type: "room", parts }));
const publisher = new Publisher({
  ...setup,
  connected: () => post({ type: "connection" }),
  failed: (error) =>
    post({ type: "connection", trouble: translate((_, phrases) => sayTrouble(error, setup.mqtt, phrases)) }),
});

parentPort?.on("message", (message: ToThread) => {
  if (message.type === "update") {
    publisher.update(message);
    post({ type: "updated" });
  }
  if (message.type === "remove-table") follower.remove(message.name);
  // Here, `exit` ends only the thread.
  if (message.type === "finish") void publisher.finish().then(() => process.exit());
});

// The first update has the whole present state, and the publisher clears every other topic.
parentPort?.once("message", () => publisher.start());
if (setup.followsRoom) follower.start();
