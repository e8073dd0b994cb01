import { parentPort, workerData } from "node:worker_threads";
import type { RoomTrainee } from "../../core/room/class.js";
import { NO_SCHOOL } from "../../core/training/school/school.js";
import { classCsv, csvDelimiter } from "../../present/csv.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { classRows, type RoomPart } from "../../present/room-parts.js";
import { Follower } from "./follower.js";
import { Publisher } from "./publisher.js";
import { describeTrouble } from "./trouble.js";
import type { FromThread, Question, ThreadSetup, ToThread } from "./update.js";

// All of MQTT runs on this thread, so that neither the broker nor the room's size can hold up a card.

/** Changes in the room are gathered for this long. */
const GATHER_MS = 100;

const setup: ThreadSetup = workerData;
const phrases = PHRASES[setup.language];
const lastPosted = new Map<string, string | null>();
let lastClass: readonly RoomTrainee[] | undefined;
let isGathering = false;

function post(message: FromThread): void {
  parentPort?.postMessage(message);
}

function sayTrouble(error: unknown): string {
  const { message, cure } = describeTrouble(error, setup.mqtt, phrases);
  return `${message} ${cure}`;
}

function isNew(subject: string, text: string | null): boolean {
  const differs = lastPosted.get(subject) !== text;
  lastPosted.set(subject, text);
  return differs;
}

function postConnection(trouble: string | null): void {
  if (isNew("connection", trouble)) post({ type: "connection", trouble });
}

function postRoom(): void {
  isGathering = false;
  const trouble = follower.failure ? sayTrouble(follower.failure) : null;
  const room: RoomPart = { tables: follower.tables(), isFull: follower.isFull, trouble };
  const json = JSON.stringify(room);
  if (isNew("room", json)) post({ type: "room", json });
  const trainees = follower.trainees();
  if (trainees !== lastClass) post({ type: "class", json: JSON.stringify(classRows(trainees)) });
  lastClass = trainees;
}

function answer(question: Question): string {
  const trainees = follower.trainees();
  if (question.about === "class-csv")
    return classCsv({ ...NO_SCHOOL, trainees }, { exam: [], audition: [] }, csvDelimiter(setup.language));
  return JSON.stringify(trainees.find(({ name }) => name === question.name) ?? null);
}

const publisher = new Publisher({
  ...setup,
  phrases,
  connected: () => postConnection(null),
  failed: (error) => postConnection(sayTrouble(error)),
});
const follower: Follower = new Follower({
  ...setup,
  changed: () => {
    if (!isGathering) setTimeout(postRoom, GATHER_MS);
    isGathering = true;
  },
});

parentPort?.on("message", (message: ToThread) => {
  if (message.type === "update") {
    publisher.update(message);
    post({ type: "updated" });
  }
  if (message.type === "question") post({ type: "answer", id: message.id, text: answer(message.question) });
  if (message.type === "finish") void publisher.finish().then(() => post({ type: "finished" }));
});

publisher.start();
if (setup.followsRoom) follower.start();
