// The camera's own process. Whatever it spends or suffers, no lamp waits for it.

import { getPriority, setPriority } from "node:os";
import { setFlagsFromString } from "node:v8";
import { textOf } from "../../present/i18n/problem.js";
import { DECK_PARTS, type TaughtDeck } from "../../storage/camera-deck.js";
import { deckVersion, forgetDeck, mendDeck, readDeck, teachPart, untaughtSuits } from "./deck-store.js";
import { toJpeg } from "./ffmpeg.js";
import type { Frame } from "./frames.js";
import type { CameraRequest, CameraStatus, FromCamera, ToCamera } from "./messages.js";
import { keepFilming, sayCameraTrouble } from "./video.js";
import { adviseOn } from "./vision/advice.js";
import { facesOf } from "./vision/faces.js";
import type { Point } from "./vision/geometry.js";
import { loadOpenCv } from "./vision/opencv.js";
import { Watcher } from "./watching/watcher.js";

/** Teaching that is walked away from must not keep the camera from dealing. */
const TEACHING_MS = 600_000;
/** How often it looks whether `sabot camera teach` or a restore has changed the deck. */
const DECK_CHECK_MS = 2000;

function post(message: FromCamera): void {
  process.send?.(message);
}

class CameraWork {
  readonly #data: string;
  readonly #watcher: Watcher;
  #deck: TaughtDeck = {};
  #deckVersion = "";
  #latest: Frame | undefined;
  #told = "";
  #hasAreas = true;
  #teaching: NodeJS.Timeout | undefined;
  /** The cards that were taught are no coup, so the camera deals again only once they are swept. */
  #awaitsSweep = false;
  #lesson: CameraStatus["lesson"] = null;

  constructor({ source, data, firstId }: Extract<ToCamera, { type: "start" }>) {
    [this.#data, this.#watcher] = [data, new Watcher(firstId)];
    for (const report of mendDeck(data)) post({ type: "mended", report });
    this.#followDeck();
    setInterval(() => this.#followDeck(), DECK_CHECK_MS);
    void keepFilming(source, {
      frame: (frame, seconds) => this.#see(frame, seconds),
      trouble: (why) => {
        this.#latest = undefined;
        this.#watcher.change({});
        this.#tell({ type: "blind", why });
      },
    });
  }

  async take(message: ToCamera): Promise<void> {
    if (message.type === "areas") {
      this.#hasAreas = Object.keys(message.areas).length > 0;
      this.#watcher.change(message);
    }
    if (message.type !== "ask") return;
    const answer = await this.#answer(message.request).catch((error: unknown) => {
      this.#lesson = { text: textOf(error), isLearnt: false };
      return null;
    });
    post({ type: "answer", number: message.number, answer });
  }

  #tell(message: FromCamera): void {
    const json = JSON.stringify(message);
    if (json !== this.#told) post(message);
    this.#told = json;
  }

  #followDeck(): void {
    const version = deckVersion(this.#data);
    if (version === this.#deckVersion) return;
    [this.#deckVersion, this.#deck] = [version, readDeck(this.#data)];
    this.#watcher.change({ faces: facesOf(this.#deck) });
  }

  #see(frame: Frame, seconds: number): void {
    this.#latest = frame;
    const seen = this.#watcher.see(frame, seconds);
    if (!seen) return;
    const isUntaught = untaughtSuits(this.#deck).length > 0;
    this.#awaitsSweep =
      isUntaught || Boolean(this.#teaching) || (this.#awaitsSweep && seen.cards.some(({ card }) => card));
    const lack = isUntaught && !this.#teaching ? "untaught" : "teaching";
    const trouble = seen.trouble ?? (this.#awaitsSweep ? lack : !this.#hasAreas && "unmarked");
    this.#tell(
      trouble ? { type: "blind", why: sayCameraTrouble(trouble) } : { type: "seen", cards: seen.cards },
    );
  }

  async #answer(request: CameraRequest): Promise<CameraStatus | Uint8Array | null> {
    if (request.do === "ping") return null;
    if (request.do === "status") return this.#status();
    if (request.do === "picture") {
      const quad = request.card === undefined ? undefined : this.#watcher.quadOf(request.card);
      return this.#latest ? toJpeg(this.#latest, quad) : null;
    }
    this.#setTeaching(request.do !== "teaching" || request.on);
    this.#lesson = null;
    if (request.do === "forget") await forgetDeck(this.#data);
    if (request.do === "learn" && this.#latest)
      this.#lesson = { text: await teachPart(this.#data, request.part, this.#latest), isLearnt: true };
    this.#followDeck();
    return null;
  }

  #setTeaching(isOn: boolean): void {
    clearTimeout(this.#teaching);
    this.#teaching = isOn ? setTimeout(() => this.#setTeaching(false), TEACHING_MS) : undefined;
    this.#watcher.change({});
  }

  #status(): CameraStatus {
    const frame = this.#latest;
    return {
      cards: frame
        ? this.#watcher.found.map(({ name, likely, quad }) => ({
            name,
            likeliest: likely[0],
            corners: quad.map(([x, y]): Point => [x / frame.width, y / frame.height]),
          }))
        : [],
      advice: frame ? adviseOn(frame) : null,
      taught: DECK_PARTS.filter((part) => this.#deck[part]),
      isTeaching: this.#teaching !== undefined,
      lesson: this.#lesson,
    };
  }
}

// Frames pass through quickly, and V8 would let their leavings grow to 48 MB.
setFlagsFromString("--semi-space-growth-factor=1");
setPriority(Math.min(19, getPriority() + 5));
// Ctrl-C and systemd signal the whole group. This process ends when the table does.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());
const loaded = loadOpenCv();
let work: CameraWork | undefined;
process.on("message", async (message: ToCamera) => {
  await loaded;
  if (message.type === "start") work = new CameraWork(message);
  else await work?.take(message);
});
