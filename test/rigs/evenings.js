import fc from "fast-check";
import { DECK } from "../../host/core/rules/card.ts";
import { SETTINGS } from "./table.js";

export const anySettings = fc.record({
  game: fc.constant(SETTINGS.game),
  decks: fc.constantFrom(1, 1, 2, 8),
  burn: fc.constantFrom("none", "none", "first-card", 3, 40),
  afterCut: fc.constantFrom("one-more", "finish"),
  reshuffle: fc.constant("announced"),
  holdSeconds: fc.constantFrom(0, 3),
  confirm: fc.boolean(),
  check: fc.constant("none"),
  playerFree: fc.constant("five"),
  bankerFree: fc.constant("any"),
  faceDown: fc.constant(false),
  followsShoe: fc.constant(false),
});

export const anyCard = fc
  .tuple(fc.constantFrom("", "D01", "D02"), fc.constantFrom(...DECK))
  .map((parts) => parts.join(""));

const BUTTONS = ["draw", "stand", "ok", "undo", "new", "long-undo", "long-new"].map((press) => `[${press}]`);

/** Words for `Table.play`: mostly dealing, with every command, button and timeout among it. */
export const anyEvening = fc.array(
  fc.oneof(
    { weight: 30, arbitrary: anyCard },
    { weight: 8, arbitrary: fc.constantFrom("OK", "~hold") },
    { weight: 4, arbitrary: fc.constantFrom("UNDO", "UNDO", "REDO", "BURN", "VOID", "DRAW", "STAND", "CUT") },
    { weight: 2, arbitrary: fc.constantFrom(...BUTTONS) },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        "NEW",
        "~menu",
        "~sweep",
        "~reminder",
        "X9",
        "A-VERY-LONG-FOREIGN-CODE-0123456789",
      ),
    },
  ),
  { maxLength: 120, size: "max" },
);

export const anyGameSettings = fc
  .tuple(anySettings, fc.constantFrom("punto-banco", "chemin-de-fer", "banque"), fc.boolean())
  .map(([settings, game, faceDown]) => ({ ...settings, game, faceDown }));

/** The same, with the choices and turnings that the other games need to get anywhere, and with insertions. */
export const anyGameEvening = anyEvening.map((words) =>
  words.flatMap((word, index) => [
    word === "[stand]" && index % 2 ? "[long-draw]" : word,
    ...(index % 3 ? [] : [["DRAW", "STAND", "STAND", "OK"][word.charCodeAt(word.length - 2) % 4]]),
  ]),
);

const SENSOR_SLIPS = ["SENSED ~sensor", "SENSED", "~sensor", "UNDO", "[long-new] [stand] [ok]"];

/** The same at a table with a sensor. Most cards are sensed, and some sensings have no card. */
export const anySensedEvening = fc
  .tuple(anyGameEvening, fc.infiniteStream(fc.nat(39)))
  .map(([words, chances]) =>
    words.flatMap((word) => {
      const chance = chances.next().value;
      const sensing = /^(D0\d)?.[SHDC]$/.test(word) && chance < 36 ? ["SENSED"] : [];
      return [...(SENSOR_SLIPS[chance]?.split(" ") ?? []), ...sensing, word];
    }),
  );

/** The same at a table that asks for the count. A few cards come in a burst, and most counts are usual ones. */
export const anyCountedEvening = fc
  .tuple(anyGameEvening, fc.infiniteStream(fc.nat(59)))
  .map(([words, chances]) =>
    words.flatMap((word) => {
      const chance = chances.next().value;
      const count = `COUNT${[4, 4, 5, 5, 6, 6, 7, 8, 9, 3, 12][chance]}`;
      return [chance === 59 ? "+50" : "+700", word, ...(chance <= 10 ? [count] : [])];
    }),
  );
