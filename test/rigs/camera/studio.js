// Renders what a webcam over a felt would see. Places are in widths of a card, from the middle of the felt.
import { execFileSync } from "node:child_process";
import { RANKS } from "../../../host/core/rules/card.ts";
import { seeded } from "../../../host/core/training/random.ts";
import { frameIn } from "../../../host/devices/camera/frames.ts";
import { drawnDeck } from "./deck.js";

const [FELT, TABLE, SKIN, SLEEVE, CHIP] = [
  [58, 120, 112],
  [150, 110, 140],
  [150, 110, 155],
  [70, 140, 122],
  [110, 100, 195],
];
const WHITE = [215, 128, 128];
const random = seeded(7);
const NOISE = Int8Array.from({ length: 1 << 16 }, () =>
  Math.round(40 * (random() + random() + random() - 1.5)),
);

export class Studio {
  #empty;
  #shot = 0;

  /** `across` is how many cards fit side by side, and `slant` how far the camera leans, in radians. */
  constructor({ width = 960, height = 540, across = 11, slant = 0.5, deck = drawnDeck(), aside = 0 } = {}) {
    Object.assign(this, { width, height, across, slant, deck, aside, scale: width / across });
    this.#empty = [0, 1, 2].map(() => new Uint8Array(width * height));
    this.#paint(this.#empty, [0, 0], 20, (x, y) =>
      Math.abs(x) > 0.46 * across || y < -0.3 * across ? TABLE : FELT,
    );
  }

  /** Where a place on the felt is in the picture. */
  project(x, y) {
    const nearness = this.scale / (1 - (y * Math.sin(this.slant)) / (1.3 * this.across));
    return [
      this.width / 2 + (x + this.aside) * nearness,
      this.height / 2 + (y + this.aside) * Math.cos(this.slant) * nearness,
    ];
  }

  /** `colourAt` gives a colour or nothing, for a place within `reach` of the centre. `alpha` of a result mixes it in. */
  #paint([light, blue, red], [centreX, centreY], reach, colourAt) {
    const { width, height, scale, aside } = this;
    const [lean, cos] = [Math.sin(this.slant) / (1.3 * this.across), Math.cos(this.slant)];
    const corners =
      reach > 15
        ? [
            [0, 0],
            [width, height],
          ]
        : [-reach, reach].flatMap((x) => [-reach, reach].map((y) => this.project(centreX + x, centreY + y)));
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [left, right] = [Math.max(0, Math.floor(Math.min(...xs))), Math.min(width, Math.max(...xs))];
    for (let row = Math.max(0, Math.floor(Math.min(...ys))); row < Math.min(height, Math.max(...ys)); row++) {
      const down = (row - height / 2) / (scale * cos);
      const y = (down - aside) / (1 + down * lean);
      const step = (1 - y * lean) / scale;
      for (let column = left, at = row * width + left; column < right; column++, at++) {
        const colour = colourAt((column - width / 2) * step - aside - centreX, y - centreY, step);
        if (!colour) continue;
        const alpha = colour[3] ?? 1;
        light[at] += alpha * (colour[0] - light[at]);
        blue[at] += alpha * (colour[1] - blue[at]);
        red[at] += alpha * (colour[2] - red[at]);
      }
    }
  }

  #card(planes, { name, x, y, angle = 0, deck = this.deck }) {
    const { width, height, pixels } = deck(name);
    const [cos, sin, colour] = [Math.cos(angle), Math.sin(angle), [0, 0, 0, 0]];
    this.#paint(planes, [x, y], 0.9, (right, down, step) => {
      const [across, along] = [right * cos + down * sin, down * cos - right * sin];
      const [pastSide, pastEnd] = [Math.abs(across) - 0.44, Math.abs(along) - 0.64];
      const outside =
        (pastSide > 0 && pastEnd > 0
          ? Math.sqrt(pastSide ** 2 + pastEnd ** 2)
          : Math.max(pastSide, pastEnd)) - 0.06;
      if (outside > step / 2) return undefined;
      const column = Math.max(0, Math.min(width - 2, (across + 0.5) * width - 0.5));
      const row = Math.max(0, Math.min(height - 2, ((along + 0.7) * height) / 1.4 - 0.5));
      const at = 3 * (Math.floor(row) * width + Math.floor(column));
      for (let plane = 0; plane < 3; plane++)
        colour[plane] =
          (pixels[at + plane] +
            pixels[at + 3 + plane] +
            pixels[at + 3 * width + plane] +
            pixels[at + 3 * width + 3 + plane]) /
          4;
      // A card's cut edge is a little darker than its face.
      if (outside > -step) colour[0] *= 0.88;
      colour[3] = Math.min(1, 0.5 - outside / step);
      return colour;
    });
  }

  /** The light's `gain`, a `shadow` and a `glare` each with a place and a strength, and the passes of `blur`. */
  render({ cards = [], chips = [], arm, lines = [], gain = 1, shadow, glare, blur = 0, noise = 2 } = {}) {
    const planes = this.#empty.map((plane) => plane.slice());
    for (const { x, y } of lines)
      this.#paint(
        planes,
        [x, y],
        1.3,
        (right, down) => Math.abs(Math.max(Math.abs(right), Math.abs(down)) - 1.1) < 0.015 && WHITE,
      );
    for (const card of cards) this.#card(planes, card);
    for (const { x, y, isWhite } of chips)
      this.#paint(planes, [x, y], 0.35, (right, down) => {
        const radius = Math.hypot(right, down);
        return (
          radius < 0.31 &&
          (isWhite || radius < 0.17 || Math.sin(6 * Math.atan2(down, right)) > 0.5 ? WHITE : CHIP)
        );
      });
    if (arm)
      this.#paint(planes, [arm.x, arm.y - 3], 3.7, (right, down) => {
        if (right * right + (down - 3) ** 2 < 0.42) return SKIN;
        return down < 3 && Math.abs(right + 0.2 * (down - 3)) < 0.45 && (down > 1.5 ? SKIN : SLEEVE);
      });
    if (shadow)
      this.#paint(
        planes,
        [shadow.x, shadow.y],
        2,
        (x, y) =>
          x * x + y * y < 4 && [16, 128, 128, shadow.strength * Math.min(1, (4 - x * x - y * y) / 1.5)],
      );
    if (glare)
      this.#paint(
        planes,
        [glare.x, glare.y],
        1.2,
        (x, y) => x * x + y * y < 1.44 && [240, 128, 128, glare.strength * (1 - (x * x + y * y) / 1.44) ** 2],
      );
    return this.#develop(planes, gain, blur, noise);
  }

  #develop([light, blue, red], gain, blur, noise) {
    const { width, height } = this;
    const size = width * height;
    for (let pass = 0; pass < 2 * blur; pass++) {
      const [sharp, step] = [light.slice(), pass % 2 ? width : 1];
      for (let at = step; at < size - step; at++)
        light[at] = (sharp[at - step] + 2 * sharp[at] + sharp[at + step] + 2) >> 2;
    }
    const bytes = new Uint8ClampedArray(1.5 * size);
    const [from, strength] = [7919 * ++this.#shot, noise / 20];
    for (let at = 0; at < size; at++)
      bytes[at] = 16 + gain * (light[at] - 16) + strength * NOISE[(from + at) % 65521];
    for (let row = 0, at = size; row < height; row += 2)
      for (let point = row * width; point < (row + 1) * width; point += 2, at++) {
        bytes[at] = 128 + gain * ((blue[point] + blue[point + width + 1]) / 2 - 128);
        bytes[at + size / 4] = 128 + gain * ((red[point] + red[point + width + 1]) / 2 - 128);
      }
    const buffer = Buffer.from(bytes.buffer);
    return { ...frameIn(buffer, width, height), bytes: buffer };
  }

  /** One suit in rows, as it is taught, or one card face down. */
  teachingPicture(part, { ranks = RANKS, ...scene } = {}) {
    const names = part === "back" ? [part] : ranks.map((rank) => rank + part[0].toUpperCase());
    return this.render({
      blur: 1,
      ...scene,
      cards: names.map((name, at) => ({
        name,
        x: 1.45 * (at % 5) - 2.9,
        y: 1.62 * Math.floor(at / 5) - 1.75,
        angle: 0.05 * Math.sin(3 * at),
      })),
    });
  }

  /** The arguments with which ffmpeg takes this studio's frames. */
  get asInput() {
    return [
      "-loglevel",
      "error",
      "-f",
      "rawvideo",
      "-pix_fmt",
      "yuv420p",
      "-s",
      `${this.width}x${this.height}`,
      "-r",
      "15",
      "-i",
      "-",
    ];
  }

  /** Writes a picture or a video. The path's ending gives its format. */
  save(path, frames, ...options) {
    execFileSync("ffmpeg", [...this.asInput, "-q:v", "4", ...options, "-y", path], {
      input: Buffer.concat(frames.map(({ bytes }) => bytes)),
    });
    return path;
  }
}
