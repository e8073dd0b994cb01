import type { ChildProcess } from "node:child_process";
import { accessSync, constants, existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import type { Translated } from "../../core/rules/translated.js";
import { textOf, translate } from "../../present/i18n/problem.js";
import { printable } from "../../present/printable.js";
import { FRAMES_A_SECOND, kindOf, nameOfSource, startFfmpeg, videoArguments } from "./ffmpeg.js";
import { type Frame, FrameCutter } from "./frames.js";
import type { CameraTrouble } from "./messages.js";
import { levelsOf } from "./vision/paper.js";

/** How long a source may take over its first frame, and over each later one. */
const [FIRST_FRAME_MS, NEXT_FRAME_MS] = [20_000, 3000];
/** No live camera gives the very same picture for this long, since its sensor has noise. */
const SAME_PICTURE_SECONDS = 4;
const RETRY_MS = 1000;

interface VideoListener {
  /** The frame is written over afterwards. */
  frame(frame: Frame, seconds: number): void;
  trouble(why: Translated): void;
}

export function sayCameraTrouble(trouble: CameraTrouble, source = ""): Translated {
  return translate((_, { camera }) => camera.troubles[trouble](printable(nameOfSource(source), 200)));
}

/** Why a source has given no frame. */
export function whyNoVideo(source: string): Translated {
  if (kindOf(source) === "stream") return sayCameraTrouble("unreadable", source);
  if (!existsSync(source)) return sayCameraTrouble("unplugged", source);
  try {
    accessSync(source, constants.R_OK);
    return sayCameraTrouble("unreadable", source);
  } catch {
    return sayCameraTrouble("refused", source);
  }
}

/** Reads a source, and opens it again whenever it fails. A video file is played once. */
export async function keepFilming(source: string, listener: VideoListener): Promise<void> {
  const isLive = kindOf(source) !== "file";
  let running: ChildProcess | undefined;
  process.on("exit", () => running?.kill("SIGKILL"));

  for (let asksForMjpeg = true; ; await delay(RETRY_MS)) {
    const { child, ended } = startFfmpeg(videoArguments(source, asksForMjpeg));
    running = child;
    let [frames, lastAt, isStalled, sameFor, fingerprint] = [0, performance.now(), false, 0, 0];
    const cutter = new FrameCutter((frame, perSecond) => {
      const seconds = 1 / Math.min(FRAMES_A_SECOND, perSecond || FRAMES_A_SECOND);
      const print = fingerprintOf(frame);
      [frames, sameFor, fingerprint] = [frames + 1, print === fingerprint ? sameFor + seconds : 0, print];
      if (isLive && sameFor > SAME_PICTURE_SECONDS && !isBlack(frame))
        listener.trouble(sayCameraTrouble("frozen"));
      else listener.frame(frame, seconds);
      lastAt = performance.now();
    });
    child.stdout.on("data", (chunk: Buffer) => cutter.write(chunk));
    const watchdog = setInterval(() => {
      isStalled = performance.now() - lastAt > (frames > 0 && isLive ? NEXT_FRAME_MS : FIRST_FRAME_MS);
      if (isStalled) child.kill("SIGKILL");
    }, 500);

    try {
      await ended;
    } catch (error) {
      listener.trouble(textOf(error));
      continue;
    } finally {
      clearInterval(watchdog);
    }
    if (frames > 0 && !isLive) return listener.trouble(sayCameraTrouble("ended", source));
    // A webcam that has no MJPEG is asked for whatever it has, before anything is said.
    if (frames === 0) asksForMjpeg = !asksForMjpeg;
    if (frames === 0 && !asksForMjpeg && kindOf(source) === "device" && existsSync(source)) continue;
    listener.trouble(isStalled && frames > 0 ? sayCameraTrouble("frozen") : whyNoVideo(source));
  }
}

function fingerprintOf({ light }: Frame): number {
  let print = 0;
  for (let at = 0; at < light.length; at += 211) print = (31 * print + (light[at] as number)) | 0;
  return print;
}

/** A black picture has no noise either, and is better called dark. */
function isBlack(frame: Frame): boolean {
  return levelsOf(frame).lightest < 32;
}
