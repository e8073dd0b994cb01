import { type Command, Option } from "commander";
import { formatCard, RANKS } from "../../../core/rules/card.js";
import { forgetDeck, readDeck, teachPart, untaughtSuits } from "../../../devices/camera/deck-store.js";
import { readPicture } from "../../../devices/camera/ffmpeg.js";
import type { Frame } from "../../../devices/camera/frames.js";
import { facesOf } from "../../../devices/camera/vision/faces.js";
import { findCards } from "../../../devices/camera/vision/find-cards.js";
import { centreOf } from "../../../devices/camera/vision/geometry.js";
import { loadOpenCv } from "../../../devices/camera/vision/opencv.js";
import { Problem } from "../../../present/i18n/problem.js";
import { printable } from "../../../present/printable.js";
import { DECK_PARTS, type DeckPart } from "../../../storage/camera-deck.js";
import { loadConfig } from "../../../storage/config/load.js";
import { InputError } from "../../../storage/errors.js";
import { note, print, printJson } from "../../../ui/terminal/stdout.js";
import { withExamples } from "../../examples.js";
import { action, type CommonFlags, dataFolder, withCommonFlags } from "../../options.js";

export function define(command: Command): void {
  const teaching = withCommonFlags(command.command("teach <picture>"))
    .description("learn one suit from 13 cards in rows, from ace to king as you read a page")
    .addOption(
      new Option("--suit <suit>", "the suit, or back for one card that lies face down")
        .choices(DECK_PARTS)
        .makeOptionMandatory(),
    )
    .action(action(teach));
  const looking = withCommonFlags(command.command("look <picture>"))
    .description("name each card in a picture")
    .action(action(look));
  const forgetting = withCommonFlags(command.command("forget"))
    .description("forget the deck that was taught")
    .action(action(forget));

  const learn = [
    "Learn the clubs from the picture clubs.jpg.",
    "sabot camera teach --suit clubs clubs.jpg",
  ] as const;
  const read = ["Name the cards in the picture felt.jpg.", "sabot camera look felt.jpg"] as const;
  withExamples(command, learn, read);
  withExamples(teaching, learn);
  withExamples(looking, read);
  withExamples(forgetting, ["Start again, after a suit was taught wrongly.", "sabot camera forget"]);
}

async function teach(picture: string, flags: CommonFlags & { readonly suit: DeckPart }): Promise<number> {
  loadConfig(flags);
  const [data, { suit }] = [dataFolder(flags), flags];
  const { en: message } = await withPicture(picture, (frame) => teachPart(data, suit, frame));
  const cards = suit === "back" ? 1 : RANKS.length;
  if (flags.json)
    printJson({ type: "taught", suit, cards, untaught: untaughtSuits(readDeck(data)), message });
  else print(message);
  return 0;
}

async function look(picture: string, flags: CommonFlags): Promise<number> {
  loadConfig(flags);
  const deck = readDeck(dataFolder(flags));
  const seen = await withPicture(picture, (frame) =>
    findCards(frame, { faces: facesOf(deck) }).map(({ name, quad }) => {
      const [x, y] = centreOf(quad);
      return { name, x: Number((x / frame.width).toFixed(3)), y: Number((y / frame.height).toFixed(3)) };
    }),
  );
  const left = untaughtSuits(deck);
  if (left.length > 0)
    note(
      `Cards are unsure until both suits of their colour are taught. To teach one: sabot camera teach --suit ${left[0]} PICTURE`,
    );
  if (seen.length === 0) note("No card was found. Cards must lie on a dark cloth, wholly in view.");
  for (const { name, x, y } of seen.sort((one, other) => one.x - other.x)) {
    const words = name === "back" ? "face down" : name ? formatCard(name) : "unsure";
    const place = `${Math.round(100 * x)}% from the left, ${Math.round(100 * y)}% from the top`;
    if (!flags.json) print(`${words.padEnd(10)}${place}`);
    else if (name === "back") printJson({ type: "seen", card: null, x, y, faceDown: true });
    else printJson({ type: "seen", card: name, x, y });
  }
  return 0;
}

async function forget(flags: CommonFlags): Promise<number> {
  await forgetDeck(dataFolder(flags));
  if (flags.json) printJson({ type: "forgotten" });
  else print("The deck is forgotten.");
  return 0;
}

async function withPicture<Value>(
  path: string,
  work: (frame: Frame) => Value | Promise<Value>,
): Promise<Value> {
  try {
    const frame = await readPicture(path);
    await loadOpenCv();
    return await work(frame);
  } catch (error) {
    throw error instanceof Problem ? new InputError(printable(error.message, 1000)) : error;
  }
}
