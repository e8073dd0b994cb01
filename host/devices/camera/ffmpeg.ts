// ffmpeg reads a webcam, a stream and a file alike. It is always given a list of arguments, and never a shell's line.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { Problem } from "../../present/i18n/problem.js";
import { type Frame, FrameCutter } from "./frames.js";
import { boxOf, type Quad } from "./vision/geometry.js";

const MOST_MEGAPIXELS = 64;
const MOST_PICTURE_MEGABYTES = 100;
export const FRAMES_A_SECOND = 15;
/** Larger video and larger pictures are scaled down to these. */
const [LONGEST_VIDEO_SIDE, LONGEST_PICTURE_SIDE] = [1280, 1600];

type SourceKind = "device" | "stream" | "file";

export function kindOf(source: string): SourceKind {
  if (/^(https?|rtsps?|rtmps?|tcp|udp):\/\//i.test(source)) return "stream";
  return resolve(source).startsWith("/dev/") ? "device" : "file";
}

/** A source as it may be shown. A phone's camera app puts its password before the host, or in the path. */
export function nameOfSource(source: string): string {
  return source
    .replace(/\/\/.*@/s, "//...@")
    .replace(/^(\w+:\/\/[^/?]*)[/?].*(pass|pwd|token|key|\?).*/is, "$1/...");
}

function scaledTo(side: number): string {
  const factor = `min(1,${side}/max(iw,ih))`;
  return `scale='2*ceil(iw*${factor}/2)':'2*ceil(ih*${factor}/2)':flags=area,format=yuv420p`;
}

/** `{ f: "v4l2" }` becomes `-f v4l2`. An option that is false is left out. */
function options(values: Readonly<Record<string, string | number | false>>): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === false ? [] : [`-${name}`, String(value)],
  );
}

const QUIET = [
  "-nostdin",
  "-hide_banner",
  ...options({ loglevel: "error", max_pixels: MOST_MEGAPIXELS * 1e6 }),
];
const AS_FRAMES = ["-an", ...options({ fps_mode: "passthrough", f: "yuv4mpegpipe" }), "-"];

/** A playlist in a file must not lead ffmpeg to the network. */
function fromFile(path: string): string[] {
  return options({ protocol_whitelist: "file", i: `file:${resolve(path)}` });
}

/** A USB webcam gives its full size and rate only as MJPEG, so that is asked for first. */
export function videoArguments(source: string, asksForMjpeg = true): string[] {
  // A phone's keyboard gives `Http://`, which ffmpeg does not know.
  const address = source.replace(/^\w+/, (scheme) => scheme.toLowerCase());
  const inputs: Record<SourceKind, string[]> = {
    device: options({
      f: "v4l2",
      input_format: asksForMjpeg && "mjpeg",
      video_size: "1280x720",
      framerate: FRAMES_A_SECOND,
      i: resolve(source),
    }),
    stream: options({ rtsp_transport: /^rtsp/.test(address) && "tcp", analyzeduration: 500_000, i: address }),
    file: ["-re", ...fromFile(source)],
  };
  const dropsSurplus = `select='isnan(prev_selected_t)+gte(t-prev_selected_t,${0.9 / FRAMES_A_SECOND})'`;
  const filter = options({ vf: `${dropsSurplus},${scaledTo(LONGEST_VIDEO_SIDE)}` });
  return [...QUIET, ...inputs[kindOf(source)], ...filter, ...AS_FRAMES];
}

/** `ended` resolves with what ffmpeg complained of, and rejects if ffmpeg is not installed. */
export function startFfmpeg(args: readonly string[]): {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<string>;
} {
  const child = spawn("ffmpeg", args);
  let complaints = "";
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaints = (complaints + text).slice(-2000);
  });
  const ended = new Promise<string>((done, fail) => {
    child
      .on("error", () => fail(new Problem((_, { camera }) => camera.noFfmpeg)))
      .on("close", () => done(complaints));
  });
  return { child, ended };
}

/** The first frame that these arguments give, or what ffmpeg said instead. */
export async function firstFrame(args: readonly string[], seconds: number): Promise<Frame | string> {
  const { child, ended } = startFfmpeg(args);
  const stop = (): boolean => child.kill("SIGKILL");
  let first: Frame | undefined;
  const cutter = new FrameCutter((frame) => {
    first ??= structuredClone(frame);
    stop();
  });
  child.stdout.on("data", (chunk: Buffer) => cutter.write(chunk));
  const timer = setTimeout(stop, 1000 * seconds);
  const complaints = await ended.finally(() => clearTimeout(timer));
  return first ?? complaints;
}

export async function readPicture(path: string): Promise<Frame> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) throw new Problem((_, { camera }) => camera.noPicture(path));
  const tooLarge = new Problem((_, { camera }) =>
    camera.tooLarge(path, MOST_MEGAPIXELS, MOST_PICTURE_MEGABYTES),
  );
  if (file.size > MOST_PICTURE_MEGABYTES * 1e6) throw tooLarge;
  // Without this, ffmpeg would take a % in the name for a number that counts through many files.
  const literally = path.includes("%") ? options({ f: "image2", pattern_type: "none" }) : [];
  const filter = options({ vf: scaledTo(LONGEST_PICTURE_SIDE), "frames:v": 1 });
  const frame = await firstFrame([...QUIET, ...literally, ...fromFile(path), ...filter, ...AS_FRAMES], 60);
  if (typeof frame !== "string") return frame;
  throw /exceeds specified max pixel|Picture size \d+x\d+ is invalid/.test(frame)
    ? tooLarge
    : new Problem((_, { camera }) => camera.notPicture(path));
}

/** The whole frame, or the part around a card. */
export async function toJpeg({ width, height, light, blue, red }: Frame, card?: Quad): Promise<Buffer> {
  const { left, top, right, bottom } = card ? boxOf(card) : { left: 0, top: 0, right: width, bottom: height };
  const crop = [
    Math.min(width, right - left + 20),
    Math.min(height, bottom - top + 20),
    Math.max(0, left - 10),
    Math.max(0, top - 10),
  ];
  const { child, ended } = startFfmpeg([
    ...options({ loglevel: "error", f: "rawvideo", pix_fmt: "yuv420p", s: `${width}x${height}`, i: "-" }),
    ...options({ vf: `crop=${crop.map(Math.round).join(":")}`, "q:v": 5, f: "mjpeg" }),
    "-",
  ]);
  child.stdin.end(Buffer.concat([light, blue, red]));
  const [chunks] = await Promise.all([child.stdout.toArray(), ended]);
  return Buffer.concat(chunks);
}
