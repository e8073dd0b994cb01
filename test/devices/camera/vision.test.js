import { beforeAll, expect, test } from "vitest";
import { areasFor } from "../../../host/core/config/areas.ts";
import { RANKS } from "../../../host/core/rules/card.ts";
import { nameOfSource } from "../../../host/devices/camera/ffmpeg.ts";
import { FrameCutter } from "../../../host/devices/camera/frames.ts";
import { adviseOn } from "../../../host/devices/camera/vision/advice.ts";
import { facesOf } from "../../../host/devices/camera/vision/faces.ts";
import { findCards } from "../../../host/devices/camera/vision/find-cards.ts";
import { learnPart } from "../../../host/devices/camera/vision/teach.ts";
import { Watcher } from "../../../host/devices/camera/watching/watcher.ts";
import { drawnDeck } from "../../rigs/camera/deck.js";
import { teachFrom } from "../../rigs/camera/evening.js";
import { Studio } from "../../rigs/camera/studio.js";

const SIZE = { width: 800, height: 450, across: 10 };
const studio = new Studio(SIZE);
const otherMaker = new Studio({ ...SIZE, deck: drawnDeck("jumbo") });
let deck;
let faces;
beforeAll(async () => {
  deck = await teachFrom(studio);
  faces = facesOf(deck);
});

const at = (name, x, y = 0, angle = 0) => ({ name, x, y, angle });
const namesIn = (frame, known = faces) =>
  findCards(frame, { faces: known })
    .map(({ name }) => name ?? "?")
    .sort()
    .join(" ");

test.each([
  [
    "at any angle",
    { cards: [at("QS", -3, 0, 1), at("7H", -1, 1, 2.5), at("7D", 1, -1, 4), at("back", 3)] },
    "7D 7H QS back",
  ],
  ["that touch", { cards: [at("6C", -1), at("9C", 0), at("AS", 1)] }, "6C 9C AS"],
  [
    "that overlap",
    { cards: [at("KD", -1, 0, -0.1), at("8S", -0.5, 0.1), at("TH", 0, 0.2, 0.1)] },
    "8S KD TH",
  ],
  [
    "on a printed line, among chips",
    {
      lines: [{ x: 0, y: 0 }],
      chips: [
        { x: 1.8, y: 0 },
        { x: -3, y: 1, isWhite: true },
      ],
      cards: [at("4H", 1), at("5S", -2.5, -1)],
    },
    "4H 5S",
  ],
  ["under a chip as unsure", { chips: [{ x: 0, y: 0 }], cards: [at("5H", 0)] }, "?"],
  ["with a hidden index as unsure", { cards: [at("4C", 0), at("TH", 0.1, 0.02), at("2S", 2)] }, "2S ? TH"],
])("it reads cards %s", (_, scene, names) => {
  expect(namesIn(studio.render({ blur: 1, ...scene }))).toBe(names);
});

test("a card of another deck, or of a suit that is not taught, is unsure", () => {
  const unsure = Array(13).fill("?").join(" ");
  expect(namesIn(otherMaker.teachingPicture("hearts"))).toBe(unsure);
  expect(namesIn(studio.teachingPicture("spades"), facesOf({ ...deck, spades: undefined }))).toBe(unsure);
});

test.each([
  ["clubs", studio.teachingPicture("clubs", { ranks: RANKS.slice(1) }), "shows 12 cards, and must show 13"],
  ["clubs", studio.teachingPicture("hearts"), "Card 1 is not black"],
  ["clubs", studio.teachingPicture("clubs", { ranks: RANKS.with(6, "6") }), "Cards 6 and 7 look the same"],
  [
    "clubs",
    studio.teachingPicture("clubs", { ranks: RANKS.with(10, "Q").with(11, "J") }),
    "Card 11 is not the rank",
  ],
  ["clubs", studio.teachingPicture("spades"), "have been taught as spades"],
])("teaching %s refuses a picture that will not do: %#", (part, frame, message) => {
  expect(() => learnPart(frame, part, deck)).toThrow(message);
});

test("red cards in a picture with no colour are unsure, and never black ones", () => {
  const grey = studio.teachingPicture("diamonds");
  for (const plane of [grey.blue, grey.red]) plane.fill(128);
  expect(namesIn(grey)).toMatch(/^[? ]{25}$/);
});

test("a suit of another deck outdates the others", () => {
  expect(learnPart(otherMaker.teachingPicture("clubs"), "clubs", deck).outdated).toEqual([
    "diamonds",
    "hearts",
    "spades",
    "back",
  ]);
});

test.each([
  ["good", studio, { blur: 1 }],
  ["dim", studio, { gain: 0.35 }],
  ["blurred", studio, { blur: 14 }],
  ["small", new Studio({ ...SIZE, across: 18 }), {}],
])("the advice is %s", (advice, where, scene) => {
  expect(adviseOn(where.render({ ...scene, cards: [at("2S", -2), at("9H", 2)] }))).toBe(advice);
});

/** Gives a function that shows a frame for some seconds, and returns the last thing that the watcher has said. */
function watching() {
  const watcher = new Watcher();
  watcher.change({ faces, areas: areasFor("punto-banco", {}) });
  let last;
  const show = (frame, seconds = 0.3) => {
    for (let count = 0; count < 15 * seconds; count++) last = watcher.see(frame, 1 / 15) ?? last;
    return last.trouble ?? last.cards.map(({ card, hand }) => `${card} ${hand}`).join();
  };
  show(studio.render());
  return show;
}

test("an arm that rests on a card is no news for three seconds", () => {
  const [show, cards] = [watching(), [at("2S", -2)]];
  expect(show(studio.render({ cards }))).toBe("2S player");
  const covered = studio.render({ arm: { x: -2, y: 0 } });
  expect([show(covered, 2), show(covered, 2), show(studio.render({ cards }))]).toEqual([
    "2S player",
    "",
    "2S player",
  ]);
});

test("a card is still known when the next one hides its index", () => {
  const show = watching();
  show(studio.render({ cards: [at("4C", -2)] }));
  expect(show(studio.render({ cards: [at("4C", -2), at("TH", -1.88, 0.1)] }), 4)).toBe("4C player,TH player");
});

test("a card that is swapped for another in its place is gone", () => {
  const show = watching();
  show(studio.render({ cards: [at("4C", -2), at("9D", 2)] }));
  expect(show(studio.render({ cards: [at("TH", -2.1), at("9D", 2)] }), 1)).toBe("9D banker,TH player");
});

test("cards are read while a guest keeps moving", () => {
  const show = watching();
  const frames = [2.5, 3.5].map((x) => studio.render({ cards: [at("2S", -2)], arm: { x, y: 1 } }));
  expect(Array.from({ length: 30 }, (_, turn) => show(frames[turn % 2], 1 / 15)).at(-1)).toBe("2S player");
});

test("a view that is dark, covered or moved is named, and comes back by itself", () => {
  const show = watching();
  const lensCap = studio.render();
  lensCap.bytes.fill(128);
  const elsewhere = new Studio({ ...SIZE, aside: 0.5 });
  for (const [trouble, frame] of Object.entries({
    dark: studio.render({ gain: 0.05 }),
    covered: lensCap,
    moved: elsewhere.render(),
  }))
    expect([show(frame, 0.5), show(frame, 1), show(studio.render())]).toEqual(["", trouble, ""]);
  expect([show(elsewhere.render(), 9), show(elsewhere.render({ cards: [at("2S", -2)] }))]).toEqual([
    "",
    "2S player",
  ]);
});

test("frames are cut from any chunks", () => {
  const stream = Buffer.from("YUV4MPEG2 W2 H2 F30:2 C420jpeg\nFRAME\nabcdefFRAME\nghijkl");
  const seen = [];
  const cutter = new FrameCutter(({ light, red }, perSecond) =>
    seen.push([String.fromCharCode(...light, ...red), perSecond]),
  );
  for (let from = 0; from < stream.length; from += 5) cutter.write(stream.subarray(from, from + 5));
  expect(seen).toEqual([
    ["abcdf", 15],
    ["ghijl", 15],
  ]);
});

test.each([
  "rtsp://ann:s3@cret@cam/live",
  "http://cam/video?user=ann&pwd=s3cret",
  "rtsp://cam/user=ann&password=s3cret",
])("the password in %s is never shown", (source) => {
  expect(nameOfSource(source)).toMatch(/^(?!.*cret).*cam/);
});
