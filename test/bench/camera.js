// What the camera costs, on rendered video of 1280 x 720 at 15 frames a second.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { areasFor } from "../../host/core/config/areas.ts";
import { DECK } from "../../host/core/rules/card.ts";
import { seeded, shuffled } from "../../host/core/training/random.ts";
import { FRAMES_A_SECOND, readPicture, videoArguments } from "../../host/devices/camera/ffmpeg.ts";
import { facesOf } from "../../host/devices/camera/vision/faces.ts";
import { findCards } from "../../host/devices/camera/vision/find-cards.ts";
import { pointIn } from "../../host/devices/camera/vision/geometry.ts";
import { loadOpenCv } from "../../host/devices/camera/vision/opencv.ts";
import { learnPart } from "../../host/devices/camera/vision/teach.ts";
import { Watcher } from "../../host/devices/camera/watching/watcher.ts";
import { pictureOf } from "../rigs/camera/deck.js";
import { filmCoup, layCoup, playEvening, summarise, teachFrom, teachInRoom } from "../rigs/camera/evening.js";
import { Studio } from "../rigs/camera/studio.js";
import { Room } from "../rigs/sabot.js";
import { childrenOf, cpuMs, median, peakMb, verdict } from "./process.js";

const AIMS = { still: 1.3, card: 10, frames: 6, megabytes: 200 };
const LAYOUTS = ["apart", "touching", "overlapping"];
const [STILL_FRAMES, ARM_FRAMES, WATCH_MS] = [8, 3, 20_000];
const SUITS = ["clubs", "diamonds", "hearts", "spades"];

const coupOf = (seed, layout) => layCoup(shuffled([...DECK], seeded(seed)), seeded(seed), layout);

/** Writes each list of frames as MJPEG, and joins them, so that a long video is never held in memory. */
function saveVideo(room, studio, scenes) {
  const parts = scenes.map(([film, loops], at) => {
    const path = studio.save(join(room.folder, `${at}.avi`), film(), "-c:v", "mjpeg");
    return `file ${path}\n`.repeat(loops);
  });
  const path = join(room.folder, "video.avi");
  const list = room.file("list.txt", parts.join(""));
  execFileSync("ffmpeg", ["-v", "error", "-f", "concat", "-safe", "0", "-i", list, "-c", "copy", path]);
  return path;
}

function decodingMs(video) {
  const args = ["-benchmark", "-threads", "1", "-i", video, "-frames:v", "300", "-f", "null", "-"];
  const [, user, system] = /utime=([\d.]+)s stime=([\d.]+)s/.exec(spawnSync("ffmpeg", args).stderr);
  return (1000 * (Number(user) + Number(system))) / 300;
}

/** The built program deals three coups, and then watches a still felt. ffmpeg alone plays the same video beside it. */
async function watchVideo(room, studio) {
  await teachInRoom(room, studio);
  const coups = LAYOUTS.map((layout, seed) => coupOf(seed, layout));
  const still = () => Array.from({ length: 15 }, () => studio.render({ cards: coups.at(-1) }));
  const video = saveVideo(room, studio, [
    ...coups.map((cards) => [() => filmCoup(studio, cards, STILL_FRAMES), 1]),
    [still, 10 + WATCH_MS / 1000],
  ]);
  const table = room.start("run", "--json", "--reader", `camera:${video}`);
  await table.online("reader");
  const alone = room.spawn("sh", "-c", 'exec ffmpeg "$@" >/dev/null', "sh", ...videoArguments(video));
  await table.until(() => table.all("result").length === coups.length);
  await delay(3000);
  const camera = childrenOf(table.child.pid).find((pid) =>
    readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("camera.cjs"),
  );
  const pids = [camera, ...childrenOf(camera), alone.child.pid];
  const before = pids.map(cpuMs);
  await delay(WATCH_MS);
  const [own, ffmpeg, baseline] = pids.map((pid, at) => (100 * (cpuMs(pid) - before[at])) / WATCH_MS);
  const [ratio, peak] = [(own + ffmpeg) / baseline, peakMb(camera)];
  console.log(
    `  A still felt: ${own.toFixed(1)}% of a core, and ${ffmpeg.toFixed(1)}% in its ffmpeg. ffmpeg alone takes ${baseline.toFixed(1)}%.`,
    `${ratio.toFixed(2)} times; ${verdict(ratio <= AIMS.still)}`,
  );
  console.log(`  The camera's process: ${peak.toFixed(0)} MB; ${verdict(peak <= AIMS.megabytes)}`);
  await Promise.all([table.stop(), alone.stop()]);
  return video;
}

/** For each new card: the time of the frame that read it, and the frames from the arm's leaving to the end of that work. */
function readCards(studio, deck, layout) {
  const watcher = new Watcher();
  watcher.change({ faces: facesOf(deck), areas: areasFor("punto-banco", {}) });
  const reads = [];
  for (let seed = 10; seed < 18; seed++) {
    let known = Number.POSITIVE_INFINITY;
    for (const [at, frame] of filmCoup(studio, coupOf(seed, layout), STILL_FRAMES).entries()) {
      const began = performance.now();
      const count = watcher.see(frame, 1 / FRAMES_A_SECOND)?.cards.filter(({ card }) => card).length ?? known;
      const ms = performance.now() - began;
      const waited = ((at - STILL_FRAMES) % (ARM_FRAMES + STILL_FRAMES)) - ARM_FRAMES + 1;
      if (count > known) reads.push({ ms, frames: waited + (ms * FRAMES_A_SECOND) / 1000 });
      known = count;
    }
  }
  return reads;
}

export async function reportCamera() {
  console.log("\nThe camera, on rendered video");
  const [room, studio] = [new Room(), new Studio({ width: 1280, height: 720 })];
  const decoding = await watchVideo(room, studio)
    .then(decodingMs)
    .finally(() => room.clear());
  console.log(`  Decoding one frame takes ${decoding.toFixed(1)} ms. A new card, with cards that lie:`);
  const deck = await teachFrom(studio);
  for (const layout of LAYOUTS) {
    const reads = readCards(studio, deck, layout);
    const [ms, frames] = [
      median(reads.map((read) => read.ms)),
      Math.max(...reads.map((read) => read.frames)),
    ];
    console.log(
      `    ${layout.padEnd(12)}median ${ms.toFixed(0)} ms, ${(ms / decoding).toFixed(1)} times; ${verdict(ms <= AIMS.card * decoding)}.`,
      `The slowest of ${reads.length} prompts takes ${frames.toFixed(1)} frames; ${verdict(frames <= AIMS.frames)}.`,
    );
  }
}

function cutOut({ width, light, blue, red }, quad) {
  return pictureOf((across, down) => {
    const [x, y] = pointIn(quad, across, down / 1.4).map(Math.round);
    const half = (y >> 1) * (width >> 1) + (x >> 1);
    return [light[y * width + x], blue[half], red[half]];
  });
}

/** Teaches from the folder's `teach-SUIT.jpg`, and deals rendered coups with the cards of its `scattered-SUIT.jpg`. */
export async function reportPhotos(folder) {
  await loadOpenCv();
  const [deck, pictures] = [{}, new Map()];
  for (const suit of SUITS)
    deck[suit] = learnPart(await readPicture(join(folder, `teach-${suit}.jpg`)), suit, deck).cards;
  for (const suit of SUITS) {
    const frame = await readPicture(join(folder, `scattered-${suit}.jpg`));
    for (const { name, quad } of findCards(frame, { faces: facesOf(deck) }))
      pictures.set(name, cutOut(frame, quad));
  }
  if (!DECK.every((name) => pictures.has(name))) throw new Error("The scattered pictures lack a card.");
  const studio = new Studio({ width: 1280, height: 720, deck: (name) => pictures.get(name) });
  console.log("\nRendered coups, with cards cut from real photographs");
  console.table(summarise(playEvening({ studio, deck, coups: 200, seed: 1 })));
}
