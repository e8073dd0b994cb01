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
  const left = untaughtSuits(readDeck(data));
  if (left.length === 0) yield { check: "deck", message: "the camera has been taught all four suits" };
  else
    yield {
      check: "deck",
      message: `the camera has not been taught ${left.join(", ")}`,
      cure: `Open the camera's page, or run: sabot camera teach --suit ${left[0]} PICTURE`,
    };
  const name = printable(nameOfSource(source), 200);
  if (running)
    yield {
      check: "camera",
      message: `${name} is in use by the running table. The camera's page shows what it sees`,
    };
  else
    yield await checkPicture(source, name).catch((error: unknown) => ({
      check: "camera",
      message: "ffmpeg is not installed",
      cure: messageOf(error),
    }));
}

async function checkPicture(source: string, name: string): Promise<Finding> {
  const check = "camera";
  let frame = await firstFrame(videoArguments(source), FIRST_FRAME_SECONDS);
  if (typeof frame === "string" && kindOf(source) === "device")
    frame = await firstFrame(videoArguments(source, false), FIRST_FRAME_SECONDS);
  if (typeof frame === "string")
    return { check, message: `${name} gives no picture`, cure: whyNoVideo(source).en };
  await loadOpenCv();
  const advice = adviseOn(frame);
  const [message, words] = [
    `${name} gives a picture of ${frame.width} x ${frame.height}`,
    PHRASES.en.camera.advice[advice],
  ];
  return advice === "good" || advice === "noCards"
    ? { check, message: `${message}. ${words}` }
    : { check, message, cure: words };
}
