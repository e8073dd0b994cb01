import { coupFrom, faceOf, randomFrom, shoeOf } from "./croupier.js";

export const SLIPS = [
  "missed read",
  "two cards",
  "two in the wrong order",
  "two with one read",
  "dropped card",
  "half-pull",
  "finger",
  "swept discard",
  "reshuffle",
];
/** The slips that leave more cards on the felt than were read, and those that can leave fewer. */
const TOO_FEW_READS = ["missed read", "two with one read", "reshuffle"];
const TOO_MANY_READS = ["dropped card", "half-pull", "swept discard"];

/** Whether a cause in `wrongAfter` has a slip of each sort, so that the count can come out right. */
export function cancelsOut(cause) {
  return [TOO_FEW_READS, TOO_MANY_READS].every((sort) => sort.some((slip) => cause.includes(slip)));
}

/** After these slips, the sensor and the reader still agree. */
export const SENSOR_CANNOT_SEE = ["dropped card", "two with one read"];

/** The chance that one slip brings a second one in the same coup, beyond what comes together by chance. */
const TOGETHER = 0.1;
/** The share of cards whose black pip splits the sensor's pulse. */
const PIPS = 0.2;
const OPENING = ["player", "banker", "player", "banker"];
const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

const facesIn = (text) =>
  [...text.matchAll(/##|(10|[2-9AJQK])([♠♥♦♣])/g)].map(([, rank, suit]) =>
    rank ? rank.replace("10", "T") + SUITS[suit] : null,
  );

export const keyOf = ({ player, banker }) => `${player.cards} ${banker.cards}`;

/** The cards of one coup as they really lie, in the order in which they were drawn. */
class Felt {
  /** A card that no hand is owed lies beside them, with the hand null. */
  cards = [];

  get labels() {
    return this.cards.map(({ label }) => label);
  }

  hand(name) {
    return this.cards.filter(({ hand }) => hand === name).map(({ label }) => label);
  }

  get key() {
    const [player, banker] = ["player", "banker"].map((name) => ({ cards: this.hand(name).map(faceOf) }));
    return keyOf({ player, banker });
  }

  /** The hand that the rules give the next card to, if every card so far lies where they put it. */
  get next() {
    const { steps } = this.#byRules();
    const count = this.cards.length;
    const isLegal = this.cards.every(({ hand }, at) => at === 0 || hand === (steps[at - 1]?.next ?? null));
    return count === 0 ? "player" : (isLegal && steps[count - 1]?.next) || null;
  }

  get isLegal() {
    return this.key === keyOf(this.#byRules().hands);
  }

  #byRules() {
    return coupFrom([...this.labels.map(faceOf), ...Array(6).fill("K?")]);
  }
}

/**
 * A dealer who slips, at a physical table whose true hands are known. They know the table only by its lamps, its
 * LCD and its buzzer. One who `knows` the "rules" deals third cards by those. One who knows only the "lamps" deals
 * as they say, and now and then takes the display's call for an opening card for a Draw.
 *
 * Neither compares the display with the cards, unless an alert asks about a card. Half of the time they notice an
 * alert at once, and otherwise one or two cards later.
 */
export class ClumsyDealer {
  tally = { coups: 0, right: 0, wrong: 0, voided: 0, gaveUp: 0, wrongAfter: {}, alone: {}, slips: {} };
  /** The hands of each coup that was dealt by the rules, in order. */
  dealt = [];

  #felt = new Felt();
  #discards = [];
  #standing = new Map();
  /** Null while no alert waits, else how many more cards the dealer draws before noticing. */
  #lag = null;
  /** The cards that the dealer last pulled as two, in the order in which they were laid. */
  #pair = [];
  /** The cards that are still to be passed again, after a REDO. */
  #toPass = [];
  #hasReshuffled = false;
  #hasResult = false;
  #isVoid = false;
  #gestures = 0;
  #sounds = 0;

  constructor(
    table,
    { seed, decks, knows = "rules", chance = 1 / 50, slowestDrawMs = 3000, slips = SLIPS, mostSlips },
  ) {
    Object.assign(this, {
      table,
      decks,
      knows,
      chance,
      slowestDrawMs,
      slips,
      mostSlips,
      random: randomFrom(seed),
    });
    this.#shuffle();
    table.onSound = (sound) => {
      this.#sounds++;
      this.#hasResult ||= sound === "result";
      if (sound === "alert") this.#lag ??= this.random() < 0.5 ? 0 : 1 + this.#below(2);
    };
    table.onOutcome = (outcome) => {
      if (outcome.type === "retracted") this.#standing.delete(outcome.id);
      else this.#standing.set(outcome.id, { coup: this.tally.coups, key: keyOf(outcome.hands) });
    };
  }

  async deal(coups) {
    const played = [];
    while (played.length < coups) played.push(await this.#dealCoup());
    this.#judge(played);
    return this.tally;
  }

  /** Deals until it is time to shuffle. */
  async dealShoe() {
    const { shoe } = this;
    const played = [];
    while (this.shoe === shoe) played.push(await this.#dealCoup());
    this.#judge(played);
  }

  async #dealCoup() {
    const slips = this.#chooseSlips();
    if (slips.has("reshuffle")) this.#shuffle();
    this.#hasReshuffled ||= slips.has("reshuffle");
    const isAfterShuffle = this.#hasReshuffled;
    const size = coupFrom(this.shoe.slice(0, 6).map(faceOf)).steps.length;
    for (const name of slips.keys()) slips.set(name, this.#below(size));
    const gestures = this.#gestures;

    let turns = 0;
    while (await this.#takeTurn(slips)) {
      if (++turns < 80) continue;
      this.tally.gaveUp++;
      await this.#press("long-undo");
      break;
    }

    const { key, isLegal } = this.#felt;
    const names = [...slips.keys()].sort();
    this.#count(names, this.#gestures - gestures, isAfterShuffle);
    if (isLegal && !this.#isVoid) this.dealt.push(key);
    const causes = isAfterShuffle ? [...new Set([...names, "reshuffle"])].sort() : names;
    const played = { names: causes, key: isLegal ? key : null };
    await this.#sweep();
    return played;
  }

  /** Does the one thing that is due. False when the coup is over. */
  async #takeTurn(slips) {
    const felt = this.#felt;
    const byHabit = this.knows === "rules" ? felt.next : OPENING[felt.cards.length];
    const isPassing = this.#toPass.length > 0;
    if (byHabit && this.#lag !== 0 && !isPassing && !this.#isVoid) return this.#drawCard(byHabit, slips);

    if (this.#lag !== null || !byHabit) await this.table.wait(600);
    const { lamps, pages } = await this.table.look();
    const text = pages.flat().join("\n");
    if (await this.#answer(text, pages[0], lamps)) return true;
    this.#lag = null;
    if (isPassing) await this.#passNext(text);
    if ((byHabit || isPassing) && !this.#isVoid) return true;

    const drawing = ["player", "banker"].find((hand) => lamps.includes(`${hand}_draw`));
    const isOver = /WINS|TIE at/.test(text) || (this.#hasResult && facesIn(text).length === 0);
    if (this.#isVoid || isOver) return false;
    const [, opening] = /Deal \d of 4: (\w+)/.exec(text) ?? [];
    const misreads = opening && this.random() < 0.25;
    const hand = drawing ?? (misreads ? opening.toLowerCase() : undefined);
    if (this.knows === "lamps" && hand && felt.cards.length < 9) return this.#drawCard(hand, slips);
    if (/OK:count/.test(text)) await this.#press("ok");
    else await this.#passAgain();
    return true;
  }

  /** Answers the question on the LCD. False if it has none. */
  async #answer(text, page, lamps) {
    const felt = this.#felt;
    const [, hand, place] = /Pass (PLAYER|BANKER) card (\d)/.exec(text) ?? [];
    const [named] = facesIn(/.*(already dealt|not sensed|Overdraw).*/.exec(text)?.[0] ?? "");
    const isOnFelt = (labels) => labels.some((label) => faceOf(label) === named);

    if (/MISDEALT/.test(text)) {
      this.#isVoid = true;
      await this.#press("new");
    } else if (/DRAW:4/.test(text)) await this.#giveCount();
    else if (hand) {
      const label = felt.hand(hand.toLowerCase())[place - 1];
      this.#toPass = [];
      if (!label || !(await this.#passByHand(label))) await this.#press("undo");
    } else if (/Pass (the cards|them) again/.test(text)) {
      this.#toPass = felt.labels.slice(1);
      await this.#passByHand(felt.labels[0]);
    } else if (/already dealt/.test(text)) {
      const copiesIn = (faces) => faces.filter((face) => face === named).length;
      const isLastCoup = !this.#hasResult && /WINS|TIE/.test(page.join());
      const shown = isLastCoup ? [] : page.slice(0, 2).flatMap(facesIn);
      const isNextCoup = this.#hasResult && !/WINS|TIE/.test(page.join());
      const isUnshown = !isNextCoup && copiesIn(felt.labels.map(faceOf)) > copiesIn(shown);
      const saysNew = isUnshown && this.#hasReshuffled && !/Count it first/.test(text);
      await this.#press(saysNew ? "new" : isUnshown ? "ok" : "undo");
      if (saysNew) this.#hasReshuffled = /Count it first/.test((await this.table.look()).pages.flat().join());
    } else if (/not sensed/.test(text))
      await this.#press(isOnFelt(this.#unshown(page).slice(0, 1)) ? "ok" : "undo");
    else if (/Two cards: pass/.test(text)) {
      const label = this.#pair.shift();
      if (label) await this.#passByHand(label);
      else await this.#press("undo");
    } else if (/nread/.test(text)) {
      // A card that the table has already gets no click. Then it was a finger or a half-pull that made the place.
      const [label] = this.#unshown(page);
      if (!label || !(await this.#passByHand(label))) await this.#press("undo");
    } else if (/Overdraw/.test(text)) {
      if (isOnFelt(felt.hand(null)) || !isOnFelt(felt.labels)) await this.#burnExtra();
      else await this.#passAgain();
    } else if (/Two cards at once/.test(text) && lamps.includes("alert") && this.#pair.length > 0)
      for (const label of this.#pair.splice(0)) await this.#passByHand(label);
    else return false;
    this.#lag = 0;
    return true;
  }

  /** The cards on the felt from the first place that the LCD does not fill. */
  #unshown(page) {
    const [player, banker] = page.slice(0, 2).map(facesIn);
    const order = [player[0], banker[0], player[1], banker[1], player[2], banker[2]];
    const shown = order.filter((card) => card !== undefined);
    const isLastCoup = !this.#hasResult && page.some((row) => /WINS|TIE/.test(row));
    const count = shown.includes(null) ? shown.indexOf(null) : shown.length;
    const hasMovedOn = this.#hasResult && count === 0;
    return hasMovedOn ? [] : this.#felt.labels.slice(isLastCoup ? 0 : count);
  }

  async #drawCard(hand, slips) {
    const { table } = this;
    const felt = this.#felt;
    const isDue = (name) => slips.get(name) === felt.cards.length;
    if (this.#lag > 0) this.#lag--;
    if (isDue("swept discard") && this.#discards.length > 0) {
      await table.pass(this.#discards[this.#below(this.#discards.length)]);
      await table.wait(600);
    }
    if (isDue("finger")) await this.#pull([]);
    if (isDue("dropped card")) {
      this.#discards.push(this.shoe[0]);
      await this.#pull(this.shoe.splice(0, 1));
    }
    if (isDue("half-pull")) await this.#pull(this.random() < 0.5 ? this.shoe.slice(0, 1) : []);

    const isDouble = ["two cards", "two in the wrong order", "two with one read"].some(isDue);
    const labels = this.shoe.splice(0, isDouble ? 2 : 1);
    let read = isDue("two in the wrong order") ? labels.toReversed() : labels;
    if (isDue("two with one read")) read = [labels[this.#below(2)]];
    // To miss one of two cards is the slip that has its own name.
    if (isDue("missed read") && !isDouble) read = [];
    if (isDouble) this.#pair = [...labels];

    felt.cards.push({ label: labels[0], hand });
    if (isDouble) felt.cards.push({ label: labels[1], hand: felt.next });
    await this.#pull(read);
    return true;
  }

  /** From 30 ms to 3 s on the sensor, and then 400 ms or more before the hand is back. */
  async #pull(labels) {
    const coverMs = Math.round(30 * (this.slowestDrawMs / 30) ** this.random());
    const from = coverMs * (0.15 + 0.65 * this.random());
    const pip = this.random() < PIPS ? [from, from + coverMs * (0.04 + 0.08 * this.random())] : undefined;
    const apartMs = labels.length > 1 ? this.#below(this.table.mostApartMs ?? 150) : 0;
    await this.table.draw(labels, { coverMs, pip, tagsAt: coverMs * (0.3 + 0.7 * this.random()), apartMs });
    await this.table.wait(400 + this.#below(500));
  }

  async #giveCount() {
    const count = this.#felt.cards.length;
    this.#toPass = [];
    const usual = { 4: "draw", 5: "stand", 6: "ok" }[count];
    const steps = Array(Math.abs(count - 7)).fill(count > 7 ? "draw" : "stand");
    for (const press of usual ? [usual] : ["new", ...steps, "ok"]) await this.#press(press);
  }

  /** The alert has drowned the result's two beeps. */
  async #burnExtra() {
    this.#hasResult = true;
    this.#toPass = [];
    await this.#press("ok");
  }

  async #passAgain() {
    this.#hasResult = false;
    await this.#press("long-undo");
    this.#toPass = this.#felt.labels;
  }

  /** Passes the card that lies where the LCD points. If another is left instead, asks for the count. */
  async #passNext(text) {
    const [label] = this.#toPass;
    const [, asked] = /Card to (\w+)/.exec(text) ?? [];
    const isThere = !asked || this.#felt.hand(asked.toLowerCase())[2] === label;
    this.#toPass = isThere ? this.#toPass.slice(1) : [];
    await (isThere ? this.#passByHand(label) : this.#press("ok"));
  }

  /** The reader misses these too, so the dealer tries again until there is a sound. */
  async #passByHand(label) {
    this.#gestures++;
    const sounds = this.#sounds;
    for (let tries = 0; tries < 6 && this.#sounds === sounds; tries++) {
      if (this.random() >= 1 / 50) await this.table.pass(label);
      await this.table.wait(600);
    }
    return this.#sounds > sounds;
  }

  async #press(press) {
    this.#gestures++;
    await this.table.press(press);
    await this.table.wait(300);
  }

  /** Pays, and sweeps the cards up. When few are left, shuffles and says so. */
  async #sweep() {
    this.#discards.push(...this.#felt.labels);
    this.#felt = new Felt();
    this.#pair = [];
    this.#toPass = [];
    this.#lag = null;
    this.#hasResult = false;
    this.#isVoid = false;
    await this.table.wait(4000);
    const isOver = /SHUFFLE/.test((await this.table.look()).pages.flat().join());
    if (!isOver && this.shoe.length >= 16) return;
    await this.table.wait(20_000);
    for (const press of isOver ? ["new"] : ["new", "ok"]) await this.#press(press);
    this.#shuffle();
    this.#hasReshuffled = false;
  }

  #shuffle() {
    this.shoe = shoeOf(this.decks, this.#below(2 ** 30));
    this.#discards = [];
  }

  /** Each slip that this coup has, with the card that it comes at. */
  #chooseSlips() {
    const names = this.slips.filter(() => this.random() < this.chance);
    if (names.length > 0 && this.random() < TOGETHER) names.push(this.slips[this.#below(this.slips.length)]);
    return new Map(names.slice(0, this.mostSlips).map((name) => [name, 0]));
  }

  #count(names, gestures, isAfterShuffle) {
    const { tally } = this;
    tally.coups++;
    tally.voided += Number(this.#isVoid);
    for (const name of names) tally.slips[name] = (tally.slips[name] ?? 0) + 1;
    if (names.length > 1) return;
    const [name = isAfterShuffle ? "after a reshuffle" : "no slip"] = names;
    tally.alone[name] ??= { coups: 0, gestures: 0, voided: 0 };
    tally.alone[name].coups++;
    tally.alone[name].gestures += gestures;
    tally.alone[name].voided += Number(this.#isVoid);
  }

  /** A result is right if it is its coup's only one, and has the hands that lay on the felt, dealt by the rules. */
  #judge(played) {
    const { tally } = this;
    const judged = new Set();
    for (const { coup, key } of this.#standing.values()) {
      const isRight = key === played[coup].key && !judged.has(coup);
      judged.add(coup);
      tally[isRight ? "right" : "wrong"]++;
      if (isRight) continue;
      const cause = played[coup].names.join(" + ") || "no slip";
      tally.wrongAfter[cause] = (tally.wrongAfter[cause] ?? 0) + 1;
      this.onWrong?.(coup, cause);
    }
  }

  #below(count) {
    return Math.floor(this.random() * count);
  }
}
