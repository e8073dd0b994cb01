import { setTimeout as delay } from "node:timers/promises";
import { dealtShoe } from "../rigs/croupier.js";
import { Room } from "../rigs/sabot.js";
import { Visitor, webTable } from "../rigs/web.js";
import { storeSchool, veteranSchool } from "./full-school.js";
import { cpuMs, peakMb } from "./process.js";

const CARDS = 300;
/** Slow enough for the page to be sent every card. */
const CARD_MS = 40;
const ANSWERS = 150;

async function measure(room, school, size) {
  const db = await storeSchool(room, school, size);
  const [trainee] = school.trainees;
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
  const { number } = await instructor.until(() => instructor.parts.waiting[0]);
  await instructor.ask("/api/dealer", { type: "admit", number, yes: true });
  await study({ do: "drill", drill: "third-card", questions: ANSWERS });
  const [sentBefore, storedBefore] = [sent, storedBytes()];
  for (let turn = 0; turn < ANSWERS; turn++) {
    await study({ do: "answer", turn, text: "draw" });
    await delay(CARD_MS);
    await instructor.until(
      () => instructor.parts["trainee-1"].decisions > trainee.progress.total.asked + turn,
    );
  }
  const peak = peakMb(pid);
  instructor.stream.destroy();
  await site.table.stop();
  return [size, cardMs, (sent - sentBefore) / ANSWERS, (storedBytes() - storedBefore) / ANSWERS, peak];
}

/** What a card and an answer cost with /class open, in a school of one and in a full one. */
export async function reportClass() {
  const school = veteranSchool();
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
