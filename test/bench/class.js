import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import Database from "libsql";
import { applyClassAction } from "../../dist/core/training/actions.js";
import { classroomOf } from "../../dist/core/training/classroom.js";
import { deskView } from "../../dist/core/training/desk-view.js";
import { DAY_MS } from "../../dist/core/training/progress.js";
import { choicesFor } from "../../dist/core/training/questions.js";
import { USUAL_HOUSE } from "../../dist/core/wagers/night.js";
import { dealtShoe } from "../rigs/croupier.js";
import { Room } from "../rigs/sabot.js";
import { Visitor, webTable } from "../rigs/web.js";
import { cpuMs, field } from "./process.js";

const CARDS = 300;
/** Slow enough for the page to be sent every card. */
const CARD_MS = 40;
const ANSWERS = 150;

/** A trainee who has sat 20 exams on 20 days, and guessed at every call. */
function veteran() {
  let room = classroomOf();
  const act = (action, day) => {
    const now = { steady: 0, date: day * DAY_MS };
    room = applyClassAction(room, { trainee: 1, ...action }, now, { terms: USUAL_HOUSE }).room;
    return deskView(room, 1);
  };
  act({ do: "enrol", name: "One", key: null }, 0);
  for (let day = 1; day <= 20; day++) {
    for (let desk = act({ do: "exam" }, day); desk; )
      desk = act({ do: "answer", turn: desk.turn, text: choicesFor(desk.question)[0] }, day);
  }
  return room.school;
}

async function measure(room, { trainees: [trainee], ...settings }, size) {
  await room.deal("");
  const ids = Array.from({ length: size }, (_, index) => index + 1);
  const path = join(room.data, "journal.db");
  const db = new Database(path);
  const insert = db.prepare("INSERT INTO records (at, shoe, type, body) VALUES (0, 0, 'class', ?)");
  for (const id of ids) {
    const learnt = {
      kind: "snapshot",
      ...settings,
      ids,
      trainee: { ...trainee, id, name: `No. ${id}`, onRoster: true },
    };
    insert.run(JSON.stringify({ learnt }));
  }
  const storedBytes = () => db.prepare("SELECT sum(length(body)) AS bytes FROM records").all()[0].bytes;

  const site = await webTable(room, { set: ["backup.keep=0"] });
  const { pid } = site.table.child;
  const instructor = new Visitor(site.origin);
  await instructor.ask(site.link);
  await instructor.watch("class");
  let sent = 0;
  instructor.stream.on("data", (text) => {
    sent += text.length;
  });

  const cpuBefore = cpuMs(pid);
  for (const label of dealtShoe(8, 1).labels.slice(0, CARDS)) {
    site.deal(label);
    await delay(CARD_MS);
  }
  const cardMs = (cpuMs(pid) - cpuBefore) / CARDS;

  const phone = new Visitor(site.origin);
  const study = (action) => phone.ask("/api/seat", { type: "study", action });
  await phone.ask("/school");
  await phone.ask("/api/seat", { type: "enrol", name: "No. 1" });
  await study({ do: "drill", drill: "third-card", questions: ANSWERS });
  const [sentBefore, storedBefore] = [sent, storedBytes()];
  for (let turn = 0; turn < ANSWERS; turn++) {
    await study({ do: "answer", turn, text: "draw" });
    await delay(CARD_MS);
    await instructor.until(
      () => instructor.parts["trainee-1"].decisions > trainee.progress.total.asked + turn,
    );
  }
  const peakMb = field(pid, "status", "VmHWM") / 1024;
  instructor.stream.destroy();
  await site.table.stop();
  return [size, cardMs, (sent - sentBefore) / ANSWERS, (storedBytes() - storedBefore) / ANSWERS, peakMb];
}

/** What a card and an answer cost with /class open, in a school of one and in a full one. */
export async function reportClass() {
  const school = veteran();
  const kilobytes = Math.round(JSON.stringify(school.trainees[0]).length / 1000);
  console.log(
    `\nWith /class open, ${CARDS} cards and ${ANSWERS} answers. Each trainee's record is ${kilobytes} KB.`,
  );
  console.log("  trainees   ms a card   bytes sent   bytes stored   peak MB");
  for (const size of [1, 100]) {
    const room = new Room();
    const figures = await measure(room, school, size).finally(() => room.clear());
    console.log(figures.map((figure, index) => figure.toFixed(index === 1 ? 1 : 0).padStart(12)).join(""));
  }
}
