import type { Card } from "../rules/card.js";
import { type Action, type Coup, choose, dealCard, startCoup } from "../rules/coup.js";
import { gameOf, gameWithFreeDraws, type HandName } from "../rules/game.js";
import type { Drawn, Settings } from "./moves.js";

/** One coup's place on the table, from its first card until the next coup's. */
export interface Layout {
  readonly number: number;
  /** Set at the first card, so that a change of settings does not reach a coup that has begun. */
  readonly settingsAtStart: Settings | null;
  readonly cards: readonly Drawn[];
  /** Each free choice, after this many cards. */
  readonly choices: readonly { readonly after: number; readonly action: "draw" | "stand" }[];
  /** In face-down play, how many of the cards have been turned. */
  readonly turned: number;
  /** Turning them showed something irregular, and the dealer has yet to rule on it. */
  readonly judging: boolean;
  /** After the result, `held` makes a card an overdraw; `shown` and `cleared` let it start the next coup. */
  readonly stage: "open" | "held" | "shown" | "cleared";
  readonly resultId: number | null;
  /** Cards that no hand was owed, and that the dealer has neither burned nor used. */
  readonly extras: readonly Drawn[];
  readonly underdrawn: boolean;
  /** Cards that alerted, and that the dealer dealt on past. If they were real, the hands are wrong. */
  readonly setAside: readonly Drawn[];
}

/** `settings` apply until the layout has its own. */
export interface LayoutWithSettings {
  readonly layout: Layout;
  readonly settings: Settings;
}

/** A face-down card is null, as is the total of a hand that has one. */
export interface ShownHand {
  readonly name: HandName;
  readonly cards: readonly (Card | null)[];
  readonly total: number | null;
  readonly action: Action;
}

export interface ShownCoup {
  readonly hands: readonly ShownHand[];
  readonly next: HandName | null;
}

export function emptyLayout(number: number): Layout {
  return {
    number,
    settingsAtStart: null,
    cards: [],
    choices: [],
    turned: 0,
    judging: false,
    stage: "open",
    resultId: null,
    extras: [],
    underdrawn: false,
    setAside: [],
  };
}

/** The coup reopened, with only its first `count` cards and the choices that were made on them. */
export function firstCardsOf(layout: Layout, count: number): Layout {
  return {
    ...emptyLayout(layout.number),
    settingsAtStart: layout.settingsAtStart,
    cards: layout.cards.slice(0, count),
    choices: layout.choices.filter(({ after }) => after <= count),
    turned: Math.min(layout.turned, count),
    setAside: layout.setAside,
  };
}

export function coupSettings({ layout, settings }: LayoutWithSettings): Settings {
  return (layout.stage !== "cleared" && layout.settingsAtStart) || settings;
}

/** One card asks for the same coup many times, so the last answer is kept. A layout never changes in place. */
let lastPlayed: { readonly layout: Layout; readonly rules: Settings; readonly coup: Coup } | undefined;

/** The coup with its face-down cards too. A display must get `shownCoup` instead. */
export function realCoup(table: LayoutWithSettings): Coup {
  const { layout } = table;
  const rules = coupSettings(table);
  if (lastPlayed?.layout !== layout || lastPlayed.rules !== rules)
    lastPlayed = { layout, rules, coup: playLayout(layout, rules) };
  return lastPlayed.coup;
}

function playLayout({ cards, choices, stage }: Layout, rules: Settings): Coup {
  let coup = startCoup(rules.faceDown ? gameWithFreeDraws(rules.game) : gameOf(rules));
  for (const [index, { card }] of stage === "cleared" ? [] : cards.entries()) {
    coup = dealCard(coup, card);
    for (const { after, action } of choices) if (after === index + 1) coup = choose(coup, action);
  }
  return coup;
}

/** A punto banco prompt would give face-down cards away, so there is none until they have been turned. */
function isSqueezing(table: LayoutWithSettings): boolean {
  const { game, faceDown } = coupSettings(table);
  const { cards, turned } = table.layout;
  return faceDown && game === "punto-banco" && cards.length >= 4 && turned < cards.length;
}

export function awaitsTurning(table: LayoutWithSettings): boolean {
  if (table.layout.stage !== "open" || !coupSettings(table).faceDown) return false;
  return isSqueezing(table) || realCoup(table).next === null;
}

/** Whether the card at this place in the deal can be seen. Only punto banco deals a third card face down. */
export function isFaceUp(table: LayoutWithSettings, place: number): boolean {
  const { game, faceDown } = coupSettings(table);
  if (!faceDown || place < table.layout.turned) return true;
  return game !== "punto-banco" && place >= 2 * (gameWithFreeDraws(game).sides.length + 1);
}

/** The coup as the room may see it, or as someone who holds these hands does. */
export function shownCoup(table: LayoutWithSettings, held: readonly HandName[] = []): ShownCoup {
  const { hands, next } = realCoup(table);
  if (!coupSettings(table).faceDown) return { hands, next };
  const squeezing = isSqueezing(table);
  let thirdPlace = 2 * hands.length;
  return {
    next: squeezing ? null : next,
    hands: hands.map(({ name, cards: real, total, action }, seat) => {
      const cards = real.map((card, index) => {
        const place = index < 2 ? index * hands.length + seat : thirdPlace++;
        return isFaceUp(table, place) || held.includes(name) ? card : null;
      });
      return { name, cards, total: cards.includes(null) ? null : total, action: squeezing ? "wait" : action };
    }),
  };
}
