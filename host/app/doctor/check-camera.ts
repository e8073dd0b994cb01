import { readDeck, untaughtSuits } from "../../devices/camera/deck-store.js";
import { firstFrame, kindOf, nameOfSource, videoArguments } from "../../devices/camera/ffmpeg.js";
import { whyNoVideo } from "../../devices/camera/video.js";
import { adviseOn } from "../../devices/camera/vision/advice.js";
import { loadOpenCv } from "../../devices/camera/vision/opencv.js";
import { messageOf } from "../../present/error-text.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import type { CameraConfig } from "../../storage/config/camera.js";
import type { Finding } from "./finding.js";

const FIRST_FRAME_SECONDS = 15;

/** `running` is whether a table holds the camera, which then cannot be asked. */
export async function* checkCamera(
  { source }: CameraConfig,
  data: string,
  running: boolean,
): AsyncGenerator<Finding> {
  yield { check: "deck", ...checkDeck(data) };
  const failed = (error: unknown): Verdict => ({
    message: "ffmpeg is not installed",
    cure: messageOf(error),
  });
  yield { check: "camera", ...(await checkPicture(source, running).catch(failed)) };
}

type Verdict = Omit<Finding, "check">;

function checkDeck(data: string): Verdict {
  const left = untaughtSuits(readDeck(data));
  if (left.length === 0) return { message: "the camera has been taught all four suits" };
  return {
    message: `the camera has not been taught ${left.join(", ")}`,
    cure: `Open the camera's page, or run: sabot camera teach --suit ${left[0]} PICTURE`,
  };
}

async function checkPicture(source: string, running: boolean): Promise<Verdict> {
  const name = printable(nameOfSource(source), 200);
  if (running)
    return { message: `${name} is in use by the running table. The camera's page shows what it sees` };
  let frame = await firstFrame(videoArguments(source), FIRST_FRAME_SECONDS);
  if (typeof frame === "string" && kindOf(source) === "device")
    frame = await firstFrame(videoArguments(source, false), FIRST_FRAME_SECONDS);
  if (typeof frame === "string") return { message: `${name} gives no picture`, cure: whyNoVideo(source).en };
  await loadOpenCv();
  const advice = adviseOn(frame);
  const message = `${name} gives a picture of ${frame.width} x ${frame.height}`;
  const words = PHRASES.en.camera.advice[advice];
  return advice === "good" || advice === "noCards"
    ? { message: `${message}. ${words}` }
    : { message, cure: words };
}
