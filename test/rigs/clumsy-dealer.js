import { coupFrom, faceOf, randomFrom, shoeOf } from "./croupier.js";

export const SLIPS = ["missed read", "two cards", "half-pull", "finger", "swept discard", "reshuffle"];
/** The chance that one slip brings a second one in the same coup, beyond what comes together by chance. */
const TOGETHER = 0.1;
/** The share of cards whose black pip splits the sensor's pulse. */
const PIPS = 0.2;
const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

const facesIn = (text) =>
  [...text.matchAll(/##|(10|[2-9AJQK])([♠♥♦♣])/g)].map(([, rank, suit]) =>
    rank ? rank.replace("10", "T") + SUITS[suit] : null,
  );
const keyOf = ({ player, banker }) => `${player.cards} ${banker.cards}`;

/** What the LCD says: the cards in the order of the deal, with null for a gap, and all of its text. */
function readLcd({ pages }) {
  const [player, banker] = pages[0].slice(0, 2).map(facesIn);
  const order = [player[0], banker[0], player[1], banker[1], player[2], banker[2]];
  const text = pages.flat().join("\n");
  return { cards: order.filter((card) => card !== undefined), text, isOver: /WINS|TIE/.test(text) };
}

/**
 * A dealer who slips, at a physical table whose true hands are known. They take third cards as the LCD says.
 * They check the LCD against the cards only after the buzzer's alert, half of the time at once, and
 * otherwise one or two cards later, or when they look for the result.
 */
export class ClumsyDealer {
  tally = { coups: 0, right: 0, wrong: 0, gaveUp: 0, inserted: 0, slips: {}, alone: {} };
  #discards = [];
  /** The labels of this coup's cards, in the order that they were drawn. */
  #felt = [];
  #truth = "";
  #standing = new Map();
  /** Null while no alert waits, else how many more cards the dealer draws before noticing. */
  #lag = null;
  #hasReshuffled = false;
  #knowsResult = false;
  #lastCleared = [];
  #lastJudged = -1;
  #gestures = 0;
  #sounds = 0;

  constructor(table, { seed, decks, chance = 1 / 50, slowestDrawMs = 3000 }) {
    Object.assign(this, { table, decks, chance, slowestDrawMs, random: randomFrom(seed) });
    this.#shuffle();
    table.onSound = (sound) => {
      this.#sounds++;
      this.#knowsResult ||= sound === "result";
      if (sound === "alert") this.#lag ??= this.random() < 0.5 ? 0 : 1 + this.#below(2);
    };
    table.onOutcome = (outcome) => {
      if (outcome.type === "retracted") this.#standing.delete(outcome.id);
      else
        this.#standing.set(outcome.id, {
          coup: this.tally.coups,
          isRight: keyOf(outcome.hands) === this.#truth,
        });
    };
  }

  deal(coups) {
    for (let coup = 0; coup < coups; coup++) this.#dealCoup();
    this.#judge(0);
    return this.tally;
  }

  #dealCoup() {
    const slips = this.#chooseSlips();
    const gestures = this.#gestures;
    if (slips.has("reshuffle") || this.shoe.length < 12) {
      this.#shuffle();
      this.#hasReshuffled = true;
    }
    const truth = coupFrom(this.shoe.slice(0, 6).map(faceOf));
    const size = truth.steps.length;
    this.#truth = keyOf(truth.hands);
    for (const name of slips.keys()) slips.set(name, this.#below(name === "two cards" ? 3 : size));
    do {
      while (this.#owesCard(size)) this.#drawCard(slips);
      this.table.wait(600);
    } while (this.#repair());
    this.#clearFelt();
    this.#count(slips, this.#gestures - gestures);
  }

  #owesCard(size) {
    if (this.#felt.length >= 4) this.table.wait(200);
    if (this.#lag === 0) this.#repair();
    if (this.#felt.length < 4) return true;
    // With an alert unnoticed, the dealer is not looking at the LCD, and goes by the rules.
    if (this.#lag !== null) return this.#felt.length < size;
    return /Card to|DRAW/.test(readLcd(this.table.look()).text) && this.#felt.length < 10;
  }

  #drawCard(slips) {
    const { table } = this;
    const isDue = (name) => slips.get(name) === this.#felt.length;
    if (this.#lag > 0) this.#lag--;
    if (isDue("swept discard") && this.#discards.length > 0) {
      table.wait(600);
      table.pass(this.#discards[this.#below(this.#discards.length)]);
      table.wait(600);
    }
    if (isDue("finger")) this.#pull([]);
    if (isDue("half-pull")) this.#pull(this.random() < 0.5 ? this.shoe.slice(0, 1) : []);
    const [isMissed, isDouble] = [isDue("missed read"), isDue("two cards")];
    const labels = this.shoe.splice(0, isDouble ? 2 : 1);
    this.#felt.push(...labels);
    // A missed read on one of two cards that leave as one cannot be caught, and is left out.
    const read = isMissed && !isDouble ? [] : labels;
    this.#pull(this.random() < 0.5 ? read : read.toReversed());
  }

  /** From 30 ms to 3 s on the sensor, and then 400 ms or more before the hand is back. */
  #pull(labels) {
    const coverMs = Math.round(30 * (this.slowestDrawMs / 30) ** this.random());
    const from = coverMs * (0.15 + 0.65 * this.random());
    const pip = this.random() < PIPS ? [from, from + coverMs * (0.04 + 0.08 * this.random())] : undefined;
    const apartMs = labels.length > 1 ? this.#below(90) : 0;
    this.table.draw(labels, { coverMs, pip, tagsAt: coverMs * (0.3 + 0.7 * this.random()), apartMs });
    this.table.wait(400 + this.#below(500));
  }

  /** After an alert, does what the LCD says until it shows the cards on the felt. False if there was no alert. */
  #repair() {
    if (this.#lag === null) return false;
    this.table.wait(600);
    let tries = 0;
    while (this.#repairOnce() && tries < 30) tries++;
    if (tries === 30) this.tally.gaveUp++;
    this.#lag = null;
    return tries < 30;
  }

  #repairOnce() {
    const lcd = readLcd(this.table.look());
    const { text } = lcd;
    const felt = this.#felt;
    const isLastCoup = lcd.cards.join() === this.#lastCleared.join();
    const cards = isLastCoup ? [] : lcd.cards;
    const shown = cards.includes(null) ? cards.indexOf(null) : cards.length;
    const isRight = cards.slice(0, shown).every((face, index) => face === faceOf(felt[index] ?? "--"));
    this.#knowsResult ||= lcd.isOver && isRight && !isLastCoup;
    // After the result, a gap in empty hands is in the next coup, of which no card has been drawn.
    const next = this.#knowsResult && lcd.cards.every((card) => card === null) ? undefined : felt[shown];
    const [named] = facesIn(/.*(already dealt|seen before|again\?|not sensed|Stray).*/.exec(text)?.[0] ?? "");

    if (/already dealt|seen before|again\?/.test(text)) {
      const showsWholeFelt = isRight && shown === felt.length;
      const wasDealt =
        this.#hasReshuffled && !showsWholeFelt && felt.some((label) => faceOf(label) === named);
      this.#hasReshuffled &&= !wasDealt;
      this.#press(wasDealt ? "new" : "undo");
    } else if (/not sensed|Stray/.test(text))
      this.#press(isRight && next && faceOf(next) === named ? "ok" : "undo");
    else if (!isRight) this.#correct(cards);
    else if (/nread|Two/.test(text)) {
      // A card that the table has already gets no answer. Then it was a finger or a half-pull that made the place.
      if (!next || !this.#passByHand(next)) this.#press("undo");
    } else if (/Overdraw/.test(text)) this.#press(isLastCoup && next ? "draw" : "ok");
    else if (!next || (lcd.isOver && !isLastCoup)) return false;
    else if (!this.#passByHand(next)) this.#correct(cards);
    return true;
  }

  /** One missed card is inserted. For anything else it is REDO, and then the LCD asks for each card. */
  #correct(cards) {
    const felt = this.#felt;
    this.#knowsResult = false;
    const at = felt.findIndex((label, index) => faceOf(label) !== cards[index]);
    if (at < 0 || felt.toSpliced(at, 1).map(faceOf).join() !== cards.join()) {
      this.#press("long-undo");
      return;
    }
    this.tally.inserted++;
    this.#press("long-draw");
    if (at < cards.length - 1) this.#passByHand(felt[at + 1], 1);
    this.#passByHand(felt[at]);
  }

  /** The reader misses these too, so the dealer tries three times for a sound. */
  #passByHand(label, tries = 3) {
    this.#gestures++;
    const sounds = this.#sounds;
    for (let left = tries; left > 0 && this.#sounds === sounds; left--) {
      if (tries === 1 || this.random() >= 1 / 50) this.table.pass(label);
      this.table.wait(600);
    }
    return this.#sounds > sounds;
  }

  #press(press) {
    this.#gestures++;
    this.table.press(press);
    this.table.wait(300);
  }

  /** Pays, sweeps the cards up, and shuffles if the LCD says so. */
  #clearFelt() {
    const { cards, text } = readLcd(this.table.look());
    this.#lastCleared = cards;
    this.#knowsResult = false;
    this.#discards.push(...this.#felt.splice(0));
    this.table.wait(4000);
    if (!/SHUFFLE/.test(text)) return;
    this.table.wait(20_000);
    this.#shuffle();
    this.#hasReshuffled = false;
  }

  #shuffle() {
    this.shoe = shoeOf(this.decks, this.#below(2 ** 30));
    this.#discards = [];
  }

  /** Each slip that this coup has, with the card that it comes at. */
  #chooseSlips() {
    const names = SLIPS.filter(() => this.random() < this.chance);
    if (names.length > 0 && this.random() < TOGETHER) names.push(SLIPS[this.#below(SLIPS.length)]);
    return new Map(names.map((name) => [name, 0]));
  }

  #count(slips, gestures) {
    const { tally } = this;
    tally.coups++;
    for (const name of slips.keys()) tally.slips[name] = (tally.slips[name] ?? 0) + 1;
    if (slips.size <= 1) {
      const [name = "no slip"] = slips.keys();
      tally.alone[name] ??= { coups: 0, gestures: 0 };
      tally.alone[name].coups++;
      tally.alone[name].gestures += gestures;
    }
    this.#judge(4);
  }

  /** A result is final once `keep` later ones stand. It is right if it is its coup's only one, with the true hands. */
  #judge(keep) {
    for (const [id, { coup, isRight }] of this.#standing) {
      if (this.#standing.size <= keep) return;
      this.tally[isRight && coup !== this.#lastJudged ? "right" : "wrong"]++;
      this.#lastJudged = coup;
      this.#standing.delete(id);
    }
  }

  #below(count) {
    return Math.floor(this.random() * count);
  }
}
