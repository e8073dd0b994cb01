import fc from "fast-check";
import { expect, test } from "vitest";
import { USUAL_HOUSE } from "../../../../host/core/config/rules.ts";
import { isBehind, isGap, statusOf } from "../../../../host/core/dealing/deal.ts";
import { feltOf } from "../../../../host/core/dealing/layout.ts";
import { nextWord } from "../../../../host/core/table/autopilot.ts";
import { spotsOf } from "../../../../host/core/wagers/rounds/limits.ts";
import { DECK } from "../../../../host/index.ts";
import { seatView } from "../../../../host/ui/web/night-parts.ts";
import { startNight } from "../../../rigs/night.js";
import { SENSOR, sensed, Table } from "../../../rigs/table.js";

// The rule: a stake is settled only on a coup whose first card came after it, and is never removed without
// its owner being told. The watcher below checks it from the cards on the table, and not from the night's flags.

const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const seat = fc.integer({ min: 1, max: 3 });
const chips = fc.constantFrom(5, 10, 50, 100, 300, 1000);
const card = fc.constantFrom(...DECK);
const cards = fc.array(card, { minLength: 9, maxLength: 9 });

const anyRules = fc.constantFrom(
  { house: { liveOdds: true } },
  { house: { minBet: 5000 } },
  { house: { lossLimit: 20_000 } },
  { house: { payout: "ez", tiePays: 9 } },
  { house: USUAL_HOUSE },
  { settings: { decks: 2 } },
  { settings: { game: "chemin-de-fer" } },
  { settings: { game: "punto-banco" } },
);

const anyStep = weighted(
  [10, fc.record({ cards, most: fc.constantFrom(1, 2, 20, 20, 20) })],
  [
    6,
    fc.record({
      do: fc.constantFrom("bet", "bet", "set", "banco", "repeat"),
      seat,
      spot: fc.nat(2),
      stake: chips,
    }),
  ],
  [4, fc.record({ do: fc.constant("bank"), seat, amount: chips })],
  [2, fc.record({ do: fc.constantFrom("pass", "clear", "leave", "buy", "limit"), seat, amount: chips })],
  [3, fc.record({ do: fc.constantFrom("close", "reopen", "repeat-all", "repeat-all") })],
  [
    7,
    fc.record({ word: fc.constantFrom("UNDO", "UNDO", "UNDO", "REDO", "VOID", "BURN", "NEW", "DRAW", "OK") }),
  ],
  [2, fc.record({ amend: fc.nat(), like: fc.option(fc.nat(), { freq: 2 }) })],
  [2, anyRules],
  [2, fc.record({ insert: card, at: fc.integer({ min: 1, max: 6 }) })],
  [2, fc.record({ unread: fc.constant(true) })],
  [1, fc.record({ restart: fc.constant(true) })],
  [3, fc.record({ newNight: fc.constant(true) })],
);

/** Most steps come just after a bet, so that there is a stake to lose. */
const anyBet = fc.record({
  do: fc.constant("bet"),
  seat,
  spot: fc.nat(2),
  stake: fc.constantFrom(5, 10, 50),
});
const anyEvening = fc
  .array(fc.tuple(fc.option(anyBet, { freq: 3 }), anyStep), { maxLength: 40, size: "max" })
  .map((pairs) => pairs.flat().filter(Boolean));

const sum = (items) => items.reduce((total, { stake }) => total + stake, 0);
const stakesOf = ({ placed, bets }, id) => (placed ?? bets).filter((bet) => bet.seat === id);

const isLying = (entry) => statusOf(entry) !== "gone";
const lyingIn = ({ layout, previous }) => [...(previous?.deal ?? []), ...layout.deal].filter(isLying);

/** Stands beside the table, and is shown each input and what came of it. */
class Watcher {
  time = 0;
  /** When each seat last added to its stakes, by round. */
  stakedAt = new Map();
  /** When each card left the shoe. Dealing keeps the same object for a card for as long as it is out. */
  drawnAt = new WeakMap();
  counts = { settled: 0, returned: 0 };

  watch(table) {
    const send = table.send.bind(table);
    table.send = (input) => {
      const before = table.state;
      const events = send(input);
      this.check(
        before,
        table.state,
        input,
        events.flatMap(({ fact }) => fact ?? []),
      );
      return events;
    };
    return table;
  }

  check(before, after, input, facts) {
    this.time++;
    this.followCards(before.dealing.shoe, after.dealing.shoe);
    for (const { id } of before.night.seats) this.checkRemoval(before, after, id, input, facts);

    for (const fact of facts) {
      if (fact.kind === "staked" && fact.put.length > 0)
        this.stakedAt.set(`${after.night.round.number} ${fact.seat}`, this.time);
      if (fact.kind === "staked" && fact.put.length > 0 && isBehind(before.dealing.shoe.layout.deal))
        expect.fail("A bet was taken while an unread card lay on the table.");
      if (fact.kind === "settled" && !fact.corrects) this.checkSettlement(after, fact.settlement);
    }
    this.followReopenedCoup(after, facts);
  }

  /** A card keeps its time while its entry changes. One that was taken back and comes again is drawn anew. */
  followCards(before, after) {
    const left = lyingIn(before).filter((entry) => !lyingIn(after).includes(entry));
    for (const entry of lyingIn(after).filter((each) => !this.drawnAt.has(each))) {
      const same = left.findIndex(({ card, tag }) => card === entry.card && tag === entry.tag);
      this.drawnAt.set(entry, same < 0 ? this.time : this.drawnAt.get(left.splice(same, 1)[0]));
    }
  }

  /** The coup's stakes move to a round with a new number. */
  followReopenedCoup(after, facts) {
    const reversed = facts.find(({ kind, corrects }) => kind === "reversed" && !corrects);
    for (const { seat: id } of reversed?.settlement.round.bets ?? []) {
      const at = this.stakedAt.get(`${reversed.settlement.round.number} ${id}`);
      this.stakedAt.set(`${after.night.round.number} ${id}`, at);
    }
  }

  checkSettlement({ dealing }, { round, coup }) {
    const { layout, previous } = dealing.shoe;
    const [first] = ((layout.number === coup ? layout : previous)?.deal ?? []).filter(isLying);
    for (const { seat: id } of round.bets) {
      // A stake that rode, or that the tournament placed, has no request of its own.
      const stakedAt = this.stakedAt.get(`${round.number} ${id}`) ?? 0;
      if (stakedAt >= (this.drawnAt.get(first) ?? this.time))
        expect.fail(`Seat ${id} was paid on a coup that had begun.`);
      this.counts.settled++;
    }
  }

  checkRemoval(before, after, id, input, facts) {
    const isOwnRequest =
      input.action?.seat === id && ["set", "clear", "repeat", "banco", "bet"].includes(input.action.do);
    if (isOwnRequest || input.action?.do === "repeat-all") return;
    const own = (bets) => bets.filter((bet) => bet.seat === id);
    const settlements = (kind) =>
      facts.filter((fact) => fact.kind === kind && !fact.corrects).map((fact) => fact.settlement);
    const returns = facts.filter((fact) => fact.kind === "returned" && own(fact.bets).length > 0);
    const had =
      sum(stakesOf(before.night.round, id)) +
      sum(settlements("reversed").flatMap(({ round }) => stakesOf(round, id)));
    const accountedFor =
      sum(stakesOf(after.night.round, id)) +
      sum(settlements("settled").flatMap(({ round }) => own(round.bets))) +
      sum(returns.flatMap(({ bets }) => own(bets)));
    if (accountedFor < had) expect.fail(`${had - accountedFor} of seat ${id} vanished.`);

    const guest = after.night.seats.find((each) => each.id === id);
    for (const { reason } of returns) {
      expect(seatView(after, guest).returned.map((each) => each.reason)).toContain(reason);
      this.counts.returned++;
    }
  }
}

function dealCards(table, { cards: given, most }) {
  // A card that the reader missed is passed again by hand, and so is not sensed.
  const pass = (card) => (table.state.dealing.shoe.layout.deal.some(isGap) ? card : sensed(card));
  const [left, before] = [[...given], table.all("result").length];
  for (let count = 0; count < most && table.all("result").length === before; count++)
    table.play(nextWord(table.state) ?? pass(left.pop() ?? ""));
}

function amend(table, step) {
  const { results } = table.state.dealing.shoe;
  if (results.length === 0) return;
  const model = step.like === null ? null : results[step.like % results.length].hands;
  const hands = model && Object.fromEntries(Object.entries(model).map(([name, hand]) => [name, hand.cards]));
  table.send({ type: "amend", id: results[step.amend % results.length].id, hands });
}

function ask(table, step) {
  const { night, dealing } = table.state;
  // The dealer may open the bets on a card that guests have seen. That is the dealer's own decision.
  const { extras, waiting } = feltOf(dealing.shoe);
  const hasLooseCard = extras.length + waiting.length > 0;
  if (step.do === "reopen" && night.round.closed !== "card" && hasLooseCard) return;
  const spots = spotsOf(night, dealing.settings.game);
  if (step.stake && night.round.bank?.stage !== "held") ask(table, { do: "bank", seat: 3, amount: 300 });
  const banker =
    step.do === "bank" && night.round.bank?.stage !== "auction" ? night.round.bank?.seat : undefined;
  table.ask(step.seat ? { ...step, seat: banker ?? step.seat, on: spots[step.spot % spots.length] } : step);
  if (step.do === "bank") table.ask({ do: "award" });
}

function take(table, step, plan) {
  const { dealing, house } = table.state;
  if (step.word) table.play(step.word);
  if (step.insert) table.send({ type: "insert", card: step.insert, at: step.at });
  if (step.unread) table.play(sensed("?"));
  if (step.cards) dealCards(table, step);
  if ("amend" in step) amend(table, step);
  if (step.do) ask(table, step);
  if (step.house || step.settings) {
    const settings = { ...dealing.settings, ...step.settings };
    table.send({ type: "set-rules", settings, house: { ...house, ...step.house }, keys: {} });
    table.settings = table.state.dealing.settings;
  }
  if (step.newNight) {
    table.ask({ do: "end" });
    startNight(table, plan);
  }
}

/** A restart makes new objects for the cards, so their times are copied over by place. */
function restart(table, watcher) {
  const later = table.restarted();
  expect(later.state.night).toEqual(table.state.night);
  const old = lyingIn(table.state.dealing.shoe);
  for (const [place, drawn] of lyingIn(later.state.dealing.shoe).entries())
    watcher.drawnAt.set(drawn, watcher.drawnAt.get(old[place]));
  return watcher.watch(later);
}

test.each([
  ["punto-banco", { smallestChip: 5 }],
  ["punto-banco", { style: "tournament", minimum: 50, riseEvery: 2, coups: 4 }],
  ["chemin-de-fer", { smallestChip: 5 }],
  ["banque", { smallestChip: 5 }],
])("%s %j: a stake is paid only on a later coup, in whole chips, and never vanishes", (game, plan) => {
  const counts = { settled: 0, returned: 0 };
  const anyTable = fc.record({
    decks: fc.constantFrom(1, 8),
    confirm: fc.boolean(),
    ride: fc.boolean(),
    hasSensor: fc.boolean(),
  });
  const property = fc.property(
    anyTable,
    cards,
    anyEvening,
    ({ ride, hasSensor, ...settings }, firstCoup, evening) => {
      const watcher = Object.assign(new Watcher(), { counts });
      let table = watcher.watch(
        new Table(
          { game, ...settings },
          { house: { ...USUAL_HOUSE, ride, cagnotte: 5 }, setup: hasSensor ? SENSOR : {} },
        ),
      );
      for (const name of ["One", "Two", "Three"]) table.ask({ do: "join", name, key: null });
      dealCards(table, { cards: firstCoup, most: 20 });
      startNight(table, plan);
      for (const step of evening) {
        if (step.restart) table = restart(table, watcher);
        else take(table, step, plan);
        const { seats, house, smallestChip } = table.state.night;
        if (seats.some(({ balance }) => balance % smallestChip !== 0))
          expect.fail("The chips cannot make a balance.");
        if (seats.reduce((total, { balance, bought }) => total + balance - bought, house) !== 0)
          expect.fail("The chips do not add up.");
      }
    },
  );
  fc.assert(property, { seed: 15, numRuns: 60 });
  expect(Math.min(counts.settled, counts.returned)).toBeGreaterThan(20);
});
