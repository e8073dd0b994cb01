// An evening of rendered coups, through JPEG and the camera's watcher to a table, with a dealer who answers its doubts.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { areasFor } from "../../../host/core/config/areas.ts";
import { DECK } from "../../../host/core/rules/card.ts";
import { dealCard, startCoup } from "../../../host/core/rules/coup.ts";
import { anyOf, seeded, shuffled } from "../../../host/core/training/random.ts";
import { FrameCutter } from "../../../host/devices/camera/frames.ts";
import { facesOf } from "../../../host/devices/camera/vision/faces.ts";
import { centreOf, distance, least } from "../../../host/devices/camera/vision/geometry.ts";
import { loadOpenCv } from "../../../host/devices/camera/vision/opencv.ts";
import { learnPart } from "../../../host/devices/camera/vision/teach.ts";
import { Watcher } from "../../../host/devices/camera/watching/watcher.ts";
import { READER, Table } from "../table.js";
import { drawnDeck } from "./deck.js";

/** How far a hand's second card lies from its first, in widths. A `buried` card's index is partly hidden. */
const LAYOUTS = { apart: [1.5, 1.75], touching: [0.98, 1.03], overlapping: [0.42, 0.7], buried: [0.1, 0.25] };
const SLIPS = ["wrong hand", "wrong hand, moved", "another deck", "chip on a card"];
const READER_SLIPS = ["wrong hand", "dropped", "two as one", "missed read"];
/** Enough frames for a doubt to be raised. */
const PATIENCE = 16;

export async function teachFrom(studio, parts = ["clubs", "diamonds", "hearts", "spades", "back"]) {
  await loadOpenCv();
  const deck = {};
  for (const part of parts) deck[part] = learnPart(studio.teachingPicture(part), part, deck).cards;
  return deck;
}

/** Teaches the four suits with the built program. */
export async function teachInRoom(room, studio) {
  const teach = (suit) =>
    room.sabot([
      "camera",
      "teach",
      "--suit",
      suit,
      studio.save(join(room.folder, `${suit}.jpg`), [studio.teachingPicture(suit)]),
    ]);
  const [failed] = (await Promise.all(["clubs", "diamonds", "hearts", "spades"].map(teach))).filter(
    ({ status }) => status !== 0,
  );
  if (failed) throw new Error(failed.stderr);
}

/** A coup's cards in the order of the deal, each at its place on the felt. */
export function layCoup(names, random, layout = "apart") {
  const between = (from, to) => from + (to - from) * random();
  const spots = Object.fromEntries(
    [
      ["player", -3.2],
      ["banker", 1.3],
    ].map(([hand, x]) => [
      hand,
      { x: x + between(-0.2, 0.2), y: between(-1, -0.6), angle: between(-0.25, 0.25) },
    ]),
  );
  let coup = startCoup();
  const cards = [];
  for (const name of names) {
    if (!coup.next) break;
    const { x, y, angle } = spots[coup.next];
    const place = cards.filter(({ hand }) => hand === coup.next).length;
    const step = between(...LAYOUTS[layout]);
    const turn =
      layout === "apart"
        ? between(0, 6.3)
        : angle + Math.PI * Math.round(random()) + place * between(-0.06, 0.06);
    const [first, second, third] = [
      { x, y, angle: turn },
      { x: x + step * Math.cos(angle), y: y + step * Math.sin(angle) + between(-0.08, 0.12), angle: turn },
      { x: x + between(0.3, 0.9), y: y + between(1.65, 1.85), angle: Math.PI / 2 + between(-0.3, 0.3) },
    ];
    cards.push({ name, hand: coup.next, ...[first, second, third][place] });
    coup = dealCard(coup, name);
  }
  return cards;
}

/** Each step is what the reader reads, if there is one, and then what lies on the felt. */
function scriptCoup(random, slips) {
  const between = (from, to) => from + (to - from) * random();
  const names = shuffled([...DECK, ...DECK], random);
  const slip = random() < 0.15 ? anyOf(slips, random) : undefined;
  const layout = anyOf(
    [
      "apart",
      "apart",
      "apart",
      "touching",
      "touching",
      "overlapping",
      "overlapping",
      "overlapping",
      "overlapping",
      "buried",
    ],
    random,
  );
  const cards = layCoup(names, random, layout);
  const at = Math.floor(random() * cards.length);
  const spot = () => ({ x: between(-4, 4), y: between(-1.5, 1.5) });
  const scene = {
    gain: between(0.6, 1.1),
    blur: anyOf([0, 1, 1, 2], random),
    noise: between(1, 4),
    shadow: random() < 0.4 && { ...spot(), strength: between(0.1, 0.45) },
    glare: random() < 0.3 && { ...spot(), strength: between(0.1, 0.5) },
    chips: Array.from({ length: 6 }, () => ({
      x: between(-4, 4),
      y: between(-2.2, 2),
      isWhite: random() < 0.3,
    })).filter((chip) => cards.every(({ x, y }) => Math.hypot(x - chip.x, y - chip.y) > 1.15)),
  };
  const astray = { ...cards[at], x: cards[at].hand === "player" ? 0.9 : -0.9, y: 1.1, angle: 0 };
  const laid = cards.with(
    at,
    { "wrong hand": astray, "another deck": { ...cards[at], deck: drawnDeck("jumbo") } }[slip] ?? cards[at],
  );
  const steps = cards.flatMap(({ name }, index) => {
    const chips = slip === "chip on a card" && index >= at ? [...scene.chips, cards[at]] : scene.chips;
    const step = {
      ...scene,
      gain: scene.gain * between(0.96, 1.04),
      chips,
      cards: laid.slice(0, index + 1),
      reads: [name],
    };
    if (index !== at) return [step];
    if (slip === "wrong hand, moved")
      return [
        { ...step, cards: step.cards.with(at, astray) },
        { ...step, reads: [] },
      ];
    if (slip === "dropped") return [{ ...step, cards: laid.slice(0, at), reads: [names.at(-1)] }, step];
    // The card underneath is read in place of the one that shows.
    return [{ ...step, reads: { "two as one": [names.at(-1)], "missed read": [] }[slip] ?? step.reads }];
  });
  return { slip, layout, cards, steps: [...steps, { ...scene, cards: [], reads: [], isSwept: true }] };
}

/** The frames of one step: an arm that comes, lays the card and goes, and then stillness. */
function filmStep(studio, before, step, still = 5) {
  const { x, y } = step.cards.at(-1) ?? { x: 0, y: 0 };
  const arm = (back, cards) => studio.render({ ...step, cards, arm: { x: x + 0.2 * back, y: y - back } });
  return [
    arm(2.2, before),
    arm(0.4, step.cards),
    arm(1.9, step.cards),
    ...Array.from({ length: still }, () => studio.render(step)),
  ];
}

/** The frames of a whole coup, from a bare felt. */
export function filmCoup(studio, cards, still = 5) {
  const steps = cards.flatMap((_, at) =>
    filmStep(studio, cards.slice(0, at), { cards: cards.slice(0, at + 1) }, still),
  );
  return [...Array.from({ length: still }, () => studio.render()), ...steps];
}

function throughJpeg(studio, frames, take) {
  const options = { maxBuffer: 1 << 30 };
  const jpegs = execFileSync("ffmpeg", [...studio.asInput, "-q:v", "6", "-f", "mjpeg", "-"], {
    ...options,
    input: Buffer.concat(frames.map(({ bytes }) => bytes)),
  });
  const decode = [
    "-loglevel",
    "error",
    "-f",
    "mjpeg",
    "-i",
    "-",
    "-pix_fmt",
    "yuv420p",
    "-f",
    "yuv4mpegpipe",
    "-",
  ];
  new FrameCutter(take).write(execFileSync("ffmpeg", decode, { ...options, input: jpegs }));
}

const countOf = (name, names) => names.filter((each) => each === name).length;

class FilmedTable extends Table {
  gestures = 0;

  constructor(studio, deck, isWitness) {
    super({ check: "auto", reshuffle: "any-time" }, { setup: isWitness ? READER : {} });
    Object.assign(this, { studio, isWitness, watcher: new Watcher() });
    this.watcher.change({ faces: facesOf(deck), areas: areasFor("punto-banco", {}) });
  }

  watch(frame, times = 1) {
    for (let time = 0; time < times; time++) {
      const seen = this.watcher.see(frame, 1 / 15);
      if (seen)
        this.send({ type: "sighting", isWitness: this.isWitness, cards: seen.trouble ? null : seen.cards });
    }
  }

  tap(reading) {
    this.gestures++;
    this.send({ type: "entered", reading });
  }

  /** The dealer names an unsure card by its picture. Beside a reader, they also count truly and accept what is offered. */
  answer({ cards }, isLast) {
    if (isLast && this.isWitness) this.play("~felt");
    for (let tries = 0; tries < 3; tries++) {
      const { mistake, situation } = this.view;
      if (mistake?.code === "unsure-card") {
        const middle = centreOf(this.watcher.quadOf(mistake.sighted.id));
        const known = this.state.camera.cards.map(
          ({ id, card }) => card ?? this.state.camera.corrections[id]?.changes.card,
        );
        const meant = least(
          cards.filter(
            ({ name }) =>
              countOf(name, known) <
              countOf(
                name,
                cards.map((card) => card.name),
              ),
          ),
          ({ x, y }) => distance(this.studio.project(x, y), middle),
        );
        this.tap(meant ? { type: "card", card: meant.name } : { type: "command", command: "undo" });
      } else if (this.isWitness && mistake?.canAccept) this.tap({ type: "command", command: "ok" });
      else if (situation === "count") this.tap({ type: "command", command: `count${cards.length}` });
    }
  }
}

/** Gives each coup's `slip` and `layout`, its `gestures`, and whether it `isLogged` and `isWrong`. */
export function playEvening({ studio, deck, coups, seed, asVideo = false, isWitness = false, inspect }) {
  const random = seeded(seed);
  const table = new FilmedTable(studio, deck, isWitness);
  const outcomes = [];
  table.watch(studio.render(), 5);
  while (outcomes.length < coups) {
    const scripts = Array.from({ length: Math.min(coups - outcomes.length, asVideo ? 3 : 25) }, () =>
      scriptCoup(random, isWitness ? READER_SLIPS : SLIPS),
    );
    const shots = scripts.flatMap((script) =>
      script.steps.flatMap((step, at) => {
        const frames = asVideo
          ? filmStep(studio, script.steps[at - 1]?.cards ?? [], step)
          : [studio.render(step)];
        return frames.map((frame, index) => ({
          frame,
          script,
          step,
          at,
          isFirst: index === 0,
          isLast: index === frames.length - 1,
        }));
      }),
    );
    let next = 0;
    throughJpeg(
      studio,
      shots.map(({ frame }) => frame),
      (frame) => {
        const { script, step, at, isFirst, isLast } = shots[next++];
        if (isFirst && step.isSwept) outcomes.push(endCoup(table, script));
        if (isFirst && isWitness) table.play(step.reads.map((card) => `+700 ${card}`).join(" "));
        // A dealer who hears no click waits for the table.
        table.watch(frame, isLast ? PATIENCE : 1);
        if (isLast) inspect?.(table, script, step, frame);
        if (isLast) table.answer(step, at === script.steps.length - 2);
      },
    );
  }
  return outcomes;
}

function endCoup(table, { slip, layout, cards }) {
  const isLogged = table.all("result").length > table.all("retracted").length;
  const { hands } = table.all("result").at(-1) ?? {};
  const lying = (hand) => cards.filter((card) => card.hand === hand).map(({ name }) => name);
  const inOrder = ([first, second, third]) => String([[first, second].sort(), third]);
  const isAsDealt =
    isLogged &&
    table.all("result").length === 1 &&
    ["player", "banker"].every((hand) => inOrder(hands[hand].cards) === inOrder(lying(hand)));
  if (!isLogged) table.tap({ type: "command", command: "void" });
  const outcome = {
    slip,
    layout,
    isLogged,
    isWrong: isLogged && (!isAsDealt || slip === "wrong hand"),
    gestures: table.gestures,
    story: [
      ...cards.map(({ name }) => name),
      "gave",
      ...table.events.flatMap(({ move, mistake }) => move?.card ?? move?.command ?? mistake?.code ?? []),
    ].join(" "),
  };
  [table.gestures, table.events] = [0, []];
  return outcome;
}

/** For each layout of the clean coups, and each slip: how many coups there were, how many needed no gesture, and so on. */
export function summarise(outcomes) {
  const rows = {};
  for (const { slip, layout, isLogged, isWrong, gestures } of outcomes) {
    rows[slip ?? layout] ??= { coups: 0, withoutGesture: 0, voided: 0, wrong: 0 };
    const row = rows[slip ?? layout];
    row.coups++;
    row.withoutGesture += gestures === 0;
    row.voided += !isLogged;
    row.wrong += isWrong;
  }
  return rows;
}
