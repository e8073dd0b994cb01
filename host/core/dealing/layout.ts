import type { Card } from "../rules/card.js";
import { type Action, type Coup, choose, dealCard, mustChoose, startCoup } from "../rules/coup.js";
import { gameOf, gameWithFreeDraws, type HandName } from "../rules/game.js";
import { type Deal, type SettledCard, splitDeal } from "./deal.js";
import type { Settings } from "./schema.js";

/** One coup's place on the table, from its first card until the next coup's. */
export interface Layout {
  readonly number: number;
  /** Set at the first card, so that a change of settings does not reach a coup that has begun. */
  readonly settingsAtStart: Settings | null;
  readonly deal: Deal;
  /** Each free choice, after this many cards. */
  readonly choices: readonly { readonly after: number; readonly action: "draw" | "stand" }[];
  /** In face-down play, how many of the cards have been turned. */
  readonly turned: number;
  /** In face-down play, what the last turning showed. The dealer must rule on an irregular coup. */
  readonly showdown: "regular" | "irregular" | null;
  /** How many cards the dealer has counted on the felt. It holds until the cards change. */
  readonly counted: number | null;
  /** What a sensor or a casino shoe has said of the finished coup. */
  readonly witness: "agrees" | "differs" | null;
  /** After the result, `held` makes a card an overdraw; `shown` and `cleared` let it start the next coup. */
  readonly stage: "open" | "held" | "shown" | "cleared";
  /** A whole hold has gone by since the last card, while one was in doubt. */
  readonly paused: boolean;
  readonly resultId: number | null;
  readonly underdrawn: boolean;
}

/** `settings` apply until the layout has its own. */
interface LayoutWithSettings {
  readonly layout: Layout;
  readonly settings: Settings;
}

/** A card is null if it is face down or in doubt, and so is the total of its hand. */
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

/** Where the cards of the deal are. It follows from the deal, and is never stored. */
interface Felt {
  /** With its face-down cards too. A display must get `shownCoup` instead. */
  readonly coup: Coup;
  readonly inHands: readonly SettledCard[];
  /** Settled cards that no hand is owed. */
  readonly extras: readonly SettledCard[];
  /** The first card that is not settled, and all after it. */
  readonly waiting: Deal;
}

export function emptyLayout(number: number, deal: Deal = []): Layout {
  return {
    number,
    settingsAtStart: null,
    deal,
    choices: [],
    turned: 0,
    showdown: null,
    counted: null,
    witness: null,
    stage: "open",
    paused: false,
    resultId: null,
    underdrawn: false,
  };
}

/** The coup open again with this deal. Only what was chosen and turned on its first `kept` cards still holds. */
export function reopenLayout(layout: Layout, deal: Deal, kept: number): Layout {
  return {
    ...emptyLayout(layout.number, deal),
    settingsAtStart: layout.settingsAtStart,
    choices: layout.choices.filter(({ after }) => after <= kept),
    turned: Math.min(layout.turned, kept),
  };
}

export function coupSettings({ layout, settings }: LayoutWithSettings): Settings {
  return (layout.stage !== "cleared" && layout.settingsAtStart) || settings;
}

export function isOwedCard(coup: Coup): boolean {
  return coup.next !== null && !mustChoose(coup);
}

/** One card asks for the same felt many times, so each answer is kept. A layout never changes in place. */
const felts = new WeakMap<Deal, { readonly layout: Layout; readonly rules: Settings; readonly felt: Felt }>();

export function feltOf({ layout, settings }: LayoutWithSettings): Felt {
  const rules = layout.settingsAtStart ?? settings;
  const last = felts.get(layout.deal);
  const isSame =
    last?.rules === rules &&
    (last.layout === layout ||
      (last.layout.choices === layout.choices && takesCards(last.layout) === takesCards(layout)));
  if (isSame) return last.felt;

  const { settled, waiting } = splitDeal(layout.deal);
  let coup = firstCoup(rules);
  let count = 0;
  for (const { card, hand } of takesCards(layout) ? settled : []) {
    if (!isOwedCard(coup) || (hand && hand !== coup.next)) break;
    coup = dealCard(coup, card);
    count++;
    for (const { after, action } of layout.choices) if (after === count) coup = choose(coup, action);
  }
  const felt = { coup, inHands: settled.slice(0, count), extras: settled.slice(count), waiting };
  felts.set(layout.deal, { layout, rules, felt });
  return felt;
}

function takesCards({ stage, resultId }: Layout): boolean {
  return stage === "open" || resultId !== null;
}

const firstCoups = new WeakMap<Settings, Coup>();

/** The hands before their first card. */
export function firstCoup(rules: Settings): Coup {
  const coup =
    firstCoups.get(rules) ?? startCoup(rules.faceDown ? gameWithFreeDraws(rules.game) : gameOf(rules));
  firstCoups.set(rules, coup);
  return coup;
}

/** The coup on display, with its face-down cards too. */
export function realCoup(table: LayoutWithSettings): Coup {
  return table.layout.stage === "cleared" ? firstCoup(table.settings) : feltOf(table).coup;
}

/** A punto banco prompt would give face-down cards away, so there is none until they have been turned. */
export function isSqueezing(table: LayoutWithSettings): boolean {
  const { game, faceDown } = coupSettings(table);
  if (!faceDown || game !== "punto-banco") return false;
  const { length } = feltOf(table).inHands;
  return length >= 4 && table.layout.turned < length;
}

export function awaitsTurning(table: LayoutWithSettings): boolean {
  const { stage, showdown } = table.layout;
  if (stage !== "open" || showdown !== null || !coupSettings(table).faceDown) return false;
  return isSqueezing(table) || realCoup(table).next === null;
}

/** Whether the card at this place in the deal can be seen. Only punto banco deals a third card face down. */
export function isFaceUp(table: LayoutWithSettings, place: number): boolean {
  const { game, faceDown } = coupSettings(table);
  if (!faceDown || place < table.layout.turned) return true;
  return game !== "punto-banco" && place >= 2 * (gameWithFreeDraws(game).sides.length + 1);
}
