import { coupFrom, faceOf, randomFrom, shoeOf } from "./croupier.js";

export const SLIPS = ["missed read", "two cards", "half-pull", "finger", "swept discard", "reshuffle"];
/** The chance that one slip brings a second one in the same coup, beyond what comes together by chance. */
const TOGETHER = 0.1;
/** The share of cards whose black pip splits the sensor's pulse. */
const PIPS = 0.2;
const NO_COUP = { labels: [] };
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
 * They check the LCD against the cards only after the buzzer's alert, and sometimes up to two cards late.
 */
export class ClumsyDealer {
  tally = { coups: 0, right: 0, wrong: 0, gaveUp: 0, inserted: 0, slips: {}, alone: {} };
  #discards = [];
  /** The coups that the dealer has not seen a result for, oldest first. Each has the `labels` that lie on the felt. */
  #open = [];
  #truths = [];
  #standing = new Map();
  /** Null while no alert waits, else how many more cards the dealer draws before noticing. */
  #lag = null;
  #hasReshuffled = false;
  #lastCleared = [];
  #gestures = 0;
  #sounds = 0;

  constructor(table, { seed, decks, chance = 1 / 50, slowestDrawMs = 3000 }) {
    Object.assign(this, { table, decks, chance, slowestDrawMs, random: randomFrom(seed) });
    this.#shuffle();
    table.onSound = (sound) => {
      this.#sounds++;
      if (sound === "result" && this.#open[0]) this.#open[0].isScored = true;
      if (sound === "alert") this.#lag ??= this.random() < 0.5 ? 0 : 1 + this.#below(2);
    };
    table.onOutcome = (outcome) => {
      if (outcome.type === "retracted") this.#standing.delete(outcome.id);
      else this.#standing.set(outcome.id, { key: keyOf(outcome.hands), truths: [...this.#truths] });
    };
  }

  deal(coups) {
    for (let coup = 0; coup < coups; coup++) this.#dealCoup();
    this.#repair();
    this.#judge(0);
    return this.tally;
  }

  #dealCoup() {
    const slips = this.#chooseSlips();
    const [gestures, wasSettled] = [this.#gestures, this.#open.length === 0];
    if (wasSettled && (slips.has("reshuffle") || this.shoe.length < 12)) {
      this.#shuffle();
      this.#hasReshuffled = true;
    } else slips.delete("reshuffle");

    const truth = coupFrom(this.shoe.slice(0, 6).map(faceOf));
    const coup = { labels: [], size: truth.steps.length };
    this.#truths = [...this.#truths.slice(-1), keyOf(truth.hands)];
    this.#open.push(coup);
    for (const name of slips.keys()) slips.set(name, this.#below(name === "two cards" ? 3 : coup.size));
    while (this.#owesCard(coup)) this.#drawCard(coup, slips);

    this.table.wait(600);
    // A dealer who has not noticed an alert yet may go on to the next coup, but not to a third.
    if (this.#lag === 0 || this.#open.length > 1 || this.shoe.length < 18) this.#repair();
    if (this.#lag === null) this.#clearFelt();
    else this.table.wait(4000);
    this.#count(slips, wasSettled && this.#lag === null ? this.#gestures - gestures : null);
  }

  #owesCard(coup) {
    if (this.#lag === 0) this.#repair();
    if (coup.labels.length < 4) return true;
    this.table.wait(200);
    if (this.#lag === 0) this.#repair();
    // With an alert unnoticed, the dealer is not looking at the LCD, and goes by the rules.
    if (this.#lag !== null) return coup.labels.length < coup.size;
    const { text } = readLcd(this.table.look());
    return /Card to|DRAW/.test(text) && coup.labels.length < 10;
  }

  #drawCard(coup, slips) {
    const { table } = this;
    const isDue = (name) => slips.get(name) === coup.labels.length;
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
    coup.labels.push(...labels);
    this.#pull(isMissed && !isDouble ? [] : this.random() < 0.5 ? labels : labels.toReversed());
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

  /** Does what the LCD says until it says nothing more, and shows the cards that lie on the felt. */
  #repair() {
    if (this.#lag === null) return;
    this.table.wait(600);
    for (let tries = 0; this.#repairOnce(); tries++) {
      if (tries < 30) continue;
      this.tally.gaveUp++;
      this.#press("long-undo");
      break;
    }
    this.#lag = null;
  }

  #repairOnce() {
    const { cards, text, isOver } = readLcd(this.table.look());
    const coup = this.#coupOnLcd(cards);
    const felt = coup.labels;
    const shown = cards.includes(null) ? cards.indexOf(null) : cards.length;
    const isRight = cards.slice(0, shown).every((face, index) => face === faceOf(felt[index] ?? "--"));
    const later = this.#open.flatMap(({ labels }) => labels);
    const unshown = felt.length > 0 ? later.slice(later.indexOf(felt[0]) + shown) : [];
    const names = (pattern) => facesIn(pattern.exec(text)?.[0] ?? "")[0];

    if (/already dealt|seen before|again\?/.test(text)) {
      const face = names(/.*(already dealt|seen before|again\?)/);
      const wasDealt = this.#hasReshuffled && later.some((label) => faceOf(label) === face);
      this.#hasReshuffled &&= !wasDealt;
      this.#press(wasDealt ? "new" : "undo");
    } else if (/not sensed|Stray/.test(text)) {
      this.#press(
        isRight && unshown[0] && faceOf(unshown[0]) === names(/.*(not sensed|Stray).*/) ? "ok" : "undo",
      );
    } else if (/nread/.test(text) && (isRight || isOver)) {
      // A card that the table has already is ignored. Then it was a finger or a half-pull that made the place.
      const next = isRight ? unshown[0] : felt[0];
      if (!next || !this.#passByHand(next)) this.#press("undo");
    } else if (isOver && this.#open.length === 1 && this.#isEarlierCoup(cards)) {
      if (/Overdraw/.test(text)) this.#press("ok");
      else return felt.length > 0 && this.#passAll(felt);
    } else if (!isRight) this.#correct(cards, coup);
    else if (/Overdraw/.test(text)) this.#press(unshown.length > 0 && shown === felt.length ? "draw" : "ok");
    else if (unshown.length === 0 || (isOver && shown < felt.length)) return false;
    else if (isOver) this.#press("ok");
    else if (!this.#passAll(unshown.slice(0, felt.length - shown || undefined))) this.#correct(cards, coup);
    return true;
  }

  #isEarlierCoup(cards) {
    return cards.join() === this.#lastCleared.join();
  }

  /** The oldest open coup, unless the LCD has moved on from it. */
  #coupOnLcd(cards) {
    const [older, newer] = this.#open;
    const matches = ({ labels }) =>
      cards.filter((face, index) => face === faceOf(labels[index] ?? "--")).length;
    if (!older) return NO_COUP;
    const hasMovedOn = older.isScored && matches(older) < Math.min(2, older.labels.length);
    return hasMovedOn || (newer && matches(newer) > matches(older)) ? (newer ?? NO_COUP) : older;
  }

  /** One missed card is inserted. For anything else, REDO and pass them all again. */
  #correct(cards, coup) {
    const felt = coup.labels;
    coup.isScored = false;
    const at = felt.findIndex((label, index) => faceOf(label) !== cards[index]);
    if (at >= 0 && felt.toSpliced(at, 1).map(faceOf).join() === cards.join()) {
      this.tally.inserted++;
      this.#press("long-draw");
      if (at < cards.length - 1) this.#passByHand(felt[at + 1], 1);
      this.#passByHand(felt[at]);
    } else this.#press("long-undo");
  }

  /** False if a card got no answer. It stops at an alert. */
  #passAll(labels) {
    this.#lag = null;
    const answered = labels.every((label) => this.#lag !== null || this.#passByHand(label));
    this.#lag = 0;
    return answered;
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
    this.#discards.push(...this.#open.splice(0).flatMap(({ labels }) => labels));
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

  /** `gestures` is null if they cannot be put down to this coup alone. */
  #count(slips, gestures) {
    const { tally } = this;
    tally.coups++;
    for (const name of slips.keys()) tally.slips[name] = (tally.slips[name] ?? 0) + 1;
    if (gestures !== null && slips.size <= 1) {
      const [name = "no slip"] = slips.keys();
      tally.alone[name] ??= { coups: 0, gestures: 0 };
      tally.alone[name].coups++;
      tally.alone[name].gestures += gestures;
    }
    this.#judge(4);
  }

  /** A result is final once `keep` later ones stand. It is right if it has the true hands of a coup on the felt. */
  #judge(keep) {
    for (const [id, { key, truths }] of this.#standing) {
      if (this.#standing.size <= keep) return;
      this.tally[truths.includes(key) ? "right" : "wrong"]++;
      this.#standing.delete(id);
    }
  }

  #below(count) {
    return Math.floor(this.random() * count);
  }
}
