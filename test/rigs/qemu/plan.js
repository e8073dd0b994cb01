// Game nights that are fixed in advance, so that both sides of a power cut know what must be on the table.
// The rules are worked out from the manual, apart from the product. Amounts are in hundredths, but stakes in chips.
import { isDeepStrictEqual } from "node:util";
import { dealtShoe, randomFrom } from "../croupier.js";
import { netOf, randomBet } from "../punter.js";

export const NAMES = ["Ada", "Bo", "Cy", "Di"];

const ORDINARY = { style: "bets", chips: 1000, coups: 3 };
const TOURNAMENT = { style: "tournament", chips: 100, coups: 4, minimum: 10, riseEvery: 2 };
const termsOf = (night) => (night % 2 === 1 ? ORDINARY : TOURNAMENT);

const NO_CARDS = { player: [], banker: [], unread: [] };
// With this seed, the situations that the cuts are aimed at come soon after each other.
const random = randomFrom(6);

function* allCoups() {
  let id = 0;
  for (let shoe = 1; ; shoe++) {
    const { labels, coups } = dealtShoe(1, shoe);
    for (const [index, { steps, hands, winner }] of coups.entries()) {
      const result = { type: "result", id: ++id, shoe, coup: index + 1, hands, winner };
      yield { result, labels: labels.splice(0, steps.length), prompts: steps };
    }
  }
}

/** A night's score, kept as the dealer would on paper. */
class Night {
  coups = 0;
  isRunning = true;
  /** Each guest's bet on this coup, by name. */
  bets = {};

  constructor(number, terms) {
    this.number = number;
    this.terms = terms;
    this.isTournament = terms.style === "tournament";
    this.guests = NAMES.map((name) => ({ name, net: 0, lastOn: "player", outAfter: Infinity }));
  }

  get players() {
    return this.guests.filter(({ outAfter }) => outAfter === Infinity);
  }

  get minimum() {
    const { minimum, coups, riseEvery } = this.terms;
    return minimum * 2 ** Math.floor(Math.min(this.coups, coups - 1) / riseEvery);
  }

  stackOf({ net }) {
    return this.terms.chips * 100 + net;
  }

  /** In a tournament a guest sometimes makes no bet, and sometimes stakes every whole chip. */
  chooseBet(guest) {
    const bet = randomBet(random);
    if (!this.isTournament) return bet;
    const [mood, most] = [random(), Math.floor(this.stackOf(guest) / 100)];
    if (mood < 0.25) return null;
    return { on: bet.on, stake: mood > 0.9 ? most : Math.min(most, this.minimum + bet.stake) };
  }

  forceBets() {
    for (const { name, lastOn } of this.players) this.bets[name] ??= { on: lastOn, stake: this.minimum };
  }

  pay(winner) {
    for (const guest of this.players) {
      guest.net += netOf(this.bets[guest.name], winner);
      // Tie is no hand, so a forced bet after it goes on Player.
      guest.lastOn = this.bets[guest.name].on === "banker" ? "banker" : "player";
    }
    this.bets = {};
    this.coups++;
    if (!this.isTournament) return;
    const lead = Math.max(...this.players.map((guest) => this.stackOf(guest)));
    const needed = Math.max(this.minimum * 100, this.coups >= this.terms.coups ? lead : 0);
    for (const guest of this.players) if (this.stackOf(guest) < needed) guest.outAfter = this.coups;
    this.isRunning = this.players.length > 1;
  }

  /** All that the table must show, with these cards out. `unread` has the places, from 1, that lack their card. */
  moment(cards = NO_CARDS) {
    const { number, coups, isRunning, isTournament, guests } = this;
    const isAhead = (one, other) =>
      one.outAfter === other.outAfter ? one.net > other.net : one.outAfter > other.outAfter;
    const placeOf = (guest) => 1 + guests.filter((other) => isAhead(other, guest)).length;
    const isPlaying = isTournament && isRunning;
    const hasFirstCard = cards.player.length > 0 && cards.unread[0] !== 1;
    const isSecret = isPlaying && coups >= this.terms.coups - 1 && !hasFirstCard;
    return {
      night: number,
      coups,
      isRunning,
      standings: Object.fromEntries(
        guests.map((each) => [each.name, { net: each.net, place: placeOf(each) }]),
      ),
      tournament: isPlaying ? { minimum: this.minimum, players: this.players.map(({ name }) => name) } : null,
      bets: { ...this.bets },
      isSecret,
      betsOnBoard: isSecret ? 0 : Object.keys(this.bets).length,
      areBetsClosed: cards.player.length > 0,
      ...cards,
    };
  }
}

/** The hands when this many cards have left the shoe, with null in the places that are unread. */
function cardsOut(prompts, count, unread = []) {
  const hands = { player: [], banker: [], unread };
  for (const [index, { player, banker }] of prompts.slice(0, count).entries()) {
    const [hand, cards] = player.length > hands.player.length ? ["player", player] : ["banker", banker];
    hands[hand].push(unread.includes(index + 1) ? null : cards.at(-1));
  }
  return hands;
}

function* stepsOfCoup(night, { result, labels, prompts }) {
  const { shoe } = result;
  for (const guest of night.players) {
    const bet = night.chooseBet(guest);
    if (!bet) continue;
    night.bets[guest.name] = bet;
    yield { kind: "bet", shoe, name: guest.name, bet, after: night.moment() };
  }

  // The first card is missed most often, because only its gap says that a coup has begun.
  const [chance, anyPlace] = [random(), 1 + Math.floor(random() * labels.length)];
  const missed = chance < 0.4 ? null : chance < 0.6 ? 1 : anyPlace;
  for (let count = 1; count <= labels.length; count++) {
    const withGaps = (...unread) => {
      const shown = cardsOut(prompts, count, unread);
      return { shown, after: night.moment(shown) };
    };
    // Any card is sensed before it is read, and the power can go between the two.
    let step = { kind: "card", label: labels[count - 1], place: count, sensed: withGaps(count).after };
    if (count === missed) {
      yield { kind: "miss", shoe, ...withGaps(missed) };
      // Only among the first four cards can a dealer deal on, since their order never changes.
      if (count < 4) {
        const label = labels[count++];
        // This card is sensed before it is read, and the power can go between the two.
        const halfway = withGaps(missed, count).after;
        yield { kind: "card", shoe, label, halfway, ...withGaps(missed) };
      }
      step = { kind: "pass", labels };
    }
    const shown = cardsOut(prompts, count);
    night.forceBets();
    if (count < labels.length) yield { ...step, shoe, shown, after: night.moment(shown) };
    else {
      night.pay(result.winner);
      yield { ...step, shoe, shown, result, after: night.moment() };
    }
  }
}

function* allSteps() {
  const coups = allCoups();
  for (let number = 1; ; number++) {
    const night = new Night(number, termsOf(number));
    yield { kind: "start", terms: night.terms, after: night.moment() };
    while (night.isTournament ? night.isRunning : night.coups < night.terms.coups)
      yield* stepsOfCoup(night, coups.next().value);
    if (night.isTournament) continue;
    night.isRunning = false;
    yield { kind: "end", after: night.moment() };
  }
}

const [steps, toCome] = [[], allSteps()];

/**
 * A step of the plan, which has no end. Its `kind` is start, bet, card, miss (a card is sensed and not read),
 * pass (that card is passed by hand) or end. `after` is the moment that it leads to.
 */
export function stepAt(index) {
  while (steps.length <= index) steps.push({ index: steps.length, ...toCome.next().value });
  return steps[index];
}

/** The steps from `first` to `last`, both included. */
export const stepsBetween = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, offset) => stepAt(first + offset));

/** The step that leads to this moment, if the plan has one. */
export function stepTo(moment) {
  for (let index = 0; stepAt(index).after.night <= moment.night; index++) {
    const { after, halfway, sensed } = stepAt(index);
    if (isDeepStrictEqual(sensed, moment)) return stepAt(index - 1);
    if (after.night === moment.night && [after, halfway].some((each) => isDeepStrictEqual(each, moment)))
      return stepAt(index);
  }
  return undefined;
}

const cardsIn = ({ player, banker }) => player.length + banker.length;
const hasBetsOnly = (moment) => cardsIn(moment) === 0 && Object.keys(moment.bets).length > 0;

/** The kinds of moment that the cuts must cover. */
export const SITUATIONS = {
  ordinaryBets: (moment) => !moment.tournament && hasBetsOnly(moment),
  ordinaryCards: (moment) => !moment.tournament && cardsIn(moment) > 0,
  tournamentCards: (moment) => moment.tournament !== null && cardsIn(moment) > 0,
  risenMinimum: ({ tournament }) => tournament?.minimum > TOURNAMENT.minimum,
  guestOut: ({ tournament }) => tournament?.players.length < NAMES.length,
  secretBets: (moment) => moment.isSecret && hasBetsOnly(moment),
  tournamentOver: ({ night, isRunning }) => termsOf(night) === TOURNAMENT && !isRunning,
  gap: ({ unread }) => unread.length > 0,
  gapAtFirstCard: (moment) => moment.unread.length > 0 && cardsIn(moment) === 1,
  gapWithCardBehind: (moment) => moment.unread.length === 1 && cardsIn(moment) > moment.unread[0],
};
