import { USUAL_HOUSE } from "../../host/core/config/rules.ts";
import { isEntry } from "../../host/core/dealing/announcements.ts";
import { USUAL_SETUP } from "../../host/core/table/setup.ts";
import { start } from "../../host/core/table/start.ts";
import { step } from "../../host/core/table/step.ts";
import { viewOf } from "../../host/core/table/view/view-of.ts";
import { applyFact } from "../../host/core/wagers/ledger.ts";
import { NO_NIGHT } from "../../host/core/wagers/night.ts";
import { FACT } from "../../host/core/wagers/schema.ts";
import { PHRASES } from "../../host/present/i18n/languages.ts";
import { lampsOf } from "../../host/present/lamps.ts";
import { pagesOf } from "../../host/present/lcd/pages.ts";
import { LCD_SIZES } from "../../host/present/lcd/sizes.ts";
import { parseEntry } from "../../host/storage/card-lists/entries.ts";

export const SETTINGS = {
  game: "punto-banco",
  playerFree: "five",
  bankerFree: "any",
  faceDown: false,
  decks: 8,
  burn: "none",
  afterCut: "one-more",
  reshuffle: "announced",
  suits: true,
  holdSeconds: 0,
  confirm: false,
  check: "none",
  followsShoe: false,
};

/** Banker wins with three cards each, Player with a natural, and a tie. */
export const [LONG, NATURAL, TIE] = ["2S AD 2H 3C 7H 4S", "9S 5D KH 2C", "7S 7D QH JC"];

/** `[undo]` is a press, `~hold` a timeout, and any other word is what a reader would make of it. */
export function inputOf(word) {
  if (word === "SENSED") return { type: "sensed" };
  if (word.startsWith("[")) return { type: "press", press: word.slice(1, -1) };
  if (word.startsWith("~")) return { type: "timeout", timer: word.slice(1) };
  return parseEntry(word) ?? { type: "unknown", code: word };
}

/** The setup of a table that has a sensor. */
export const SENSOR = { sensorWindowMs: 500 };

/** The setup of a table whose cards come from a barcode engine. */
export const READER = { reader: "text" };

/** The words for these cards and commands at a dealer's pace. */
export function paced(words) {
  return words.replace(/\S+/g, "+700 $&");
}

/** The words for these cards as they pass the sensor. `?` is one that is not read within its window. */
export function sensed(cards) {
  return cards.replace(/\S+/g, (card) => `SENSED ${card === "?" ? "~sensor" : card}`);
}

/** The mistake for cards in doubt that may never have left the shoe. */
export function loose(code, cards) {
  return { code, cards, holdsPlace: false, hand: null, waiting: 0 };
}

/** The pure table, with everything that it has announced. */
export class Table {
  clock = 0;

  constructor(settings = {}, { setup, ...more } = {}) {
    this.setup = { ...USUAL_SETUP, ...setup };
    this.settings = { ...SETTINGS, ...settings };
    const { state, events } = start({ settings: this.settings, ...more });
    Object.assign(this, {
      state,
      events: [...events],
      earlier: more.log?.entries ?? [],
      before: more.night ?? NO_NIGHT,
    });
  }

  send(input) {
    if (input.timer === "hold") this.clock += 1000 * this.settings.holdSeconds;
    if (input.timer === "sweep") this.clock += 20_000;
    const { state, events } = step(this.state, input, {
      ...this.setup,
      now: { steady: this.clock, date: this.clock },
    });
    this.state = state;
    this.events.push(...events);
    return events;
  }

  /** `+2000` lets that many milliseconds go by. */
  play(script) {
    for (const word of script.split(" ").filter(Boolean)) {
      if (word.startsWith("+")) this.clock += Number(word);
      else this.send(inputOf(word));
    }
    return this;
  }

  all(type) {
    return this.events.filter((event) => event.type === type);
  }

  get view() {
    return viewOf(this.state);
  }

  /** Such as "2S 2H | AD". */
  get hands() {
    return this.view.coup.hands
      .map((hand) => hand.cards.map((card) => card ?? "##").join(" "))
      .join(" | ")
      .trim();
  }

  get lamps() {
    const lamps = lampsOf(this.view);
    return Object.keys(lamps).filter((lamp) => lamps[lamp]);
  }

  pages(size = "20x4", language = "en") {
    return pagesOf(this.view, PHRASES[language], LCD_SIZES[size]).map((page) =>
      page.map((row) => row.trimEnd()),
    );
  }

  /** The last shoe, as a journal would give it back. */
  get log() {
    const entries = JSON.parse(JSON.stringify([...this.earlier, ...this.events.filter(isEntry)]));
    const first = entries.findLastIndex((entry) => entry.type === "shoe");
    return first < 0 ? null : { opening: entries[first], entries: entries.slice(first) };
  }

  restarted(changes = {}) {
    const facts = JSON.parse(JSON.stringify(this.events.filter((event) => event.fact))).map((event) =>
      FACT.parse(event.fact),
    );
    return new Table(
      { ...this.settings, ...changes },
      {
        setup: this.setup,
        log: this.log,
        house: this.state.house,
        night: facts.reduce(applyFact, this.before),
      },
    );
  }

  /** Asks something of the night, with amounts in chips. Gives the code of its refusal, if any. */
  ask(action, id) {
    const cents = Object.fromEntries(
      ["stake", "amount", "chips"]
        .filter((key) => action[key])
        .map((key) => [key, Math.round(action[key] * 100)]),
    );
    const asked = { round: this.state.night.round.number, ...action, ...cents };
    return this.send({ type: "night", id, action: asked }).find((event) => event.refused)?.refused;
  }

  bet(seat, on, stake) {
    return this.ask({ do: "bet", seat, on, stake });
  }

  get round() {
    return this.state.night.round;
  }

  /** In chips, in seating order. */
  get balances() {
    return this.state.night.seats.map(({ balance }) => balance / 100);
  }
}

/** A table with a night running, and guests in seats 1, 2 and so on who have 1000 chips each. */
export function nightTable({
  guests = 3,
  scoring = "chips",
  coups = 10,
  house = {},
  setup,
  ...settings
} = {}) {
  const table = new Table(settings, { setup, house: { ...USUAL_HOUSE, ...house } });
  for (let seat = 1; seat <= guests; seat++)
    table.ask({ do: "join", name: `Guest ${seat}`, key: `key${seat}` });
  table.ask({ do: "start", scoring, chips: 1000, coups });
  return table;
}

/** A table with trainee 1 at it. */
export function lessonTable(level, { exam = null, setup, ...settings } = {}) {
  const table = new Table(settings, { setup });
  table.send({ type: "school", action: { do: "enrol", name: "One", key: "key1" } });
  table.send({ type: "school", action: { do: "lesson", trainee: 1, level, exam } });
  return table;
}
