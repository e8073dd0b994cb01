import { expect, test } from "vitest";
import { asKnownToday, seasonOf } from "../../../../host/core/wagers/guests/season.ts";
import { guestNamed, holderOf } from "../../../../host/core/wagers/guests/seating.ts";
import { isRunning, present, standings, unranked } from "../../../../host/core/wagers/night.ts";
import { randomFrom } from "../../../rigs/croupier.js";
import { startNight } from "../../../rigs/night.js";
import { LONG, NATURAL, Table, TIE } from "../../../rigs/table.js";

const summariesOf = (table) => table.events.flatMap(({ fact }) => fact?.summary ?? []);
const league = (table, number) =>
  seasonOf(summariesOf(table), table.state.night, number).league.map(
    ({ place, name, nights, wins, net }) => `${place} ${name} ${nights} ${wins} ${net / 100}`,
  );
const guest = (table, name) => guestNamed(table.state.night, name);
const rename = (table, old, name, more) =>
  table.ask({ do: "rename", seat: guest(table, old).id, name, ...more });
const namesIn = (table) => standings(table.state.night).map(({ name }) => name);

/** Seats these guests alone, and plays one coup. Each wins or loses the amount given. */
function playNight(table, nets, scoring = "chips") {
  startNight(table, { scoring, guests: [] });
  for (const [name, net] of Object.entries(nets)) {
    table.ask({ do: "join", name, key: null });
    if (net) table.bet(guest(table, name).id, net > 0 ? "player" : "banker", Math.abs(net));
  }
  table.play(NATURAL).ask({ do: "end" });
  return table;
}

const twoNights = () => playNight(playNight(new Table(), { Ada: 100, Bo: 30 }), { Ada: 5, Cy: 1 });

test("a guest who returns is the same person, and a points game adds a win but no chips", () => {
  const table = playNight(new Table(), { Ada: 100, Bo: -50 });
  playNight(table, { Bo: 150, Cy: 20 });
  playNight(table, { ADA: 1, Cy: -1 }, "points");
  expect(league(table)).toEqual(["1 Ada 2 2 100", "2 Bo 2 1 100", "3 Cy 2 0 20"]);
});

test("a guest who was taken out of the latest night stays out when merged, and can be put back", () => {
  const table = twoNights();
  const [from, into] = ["Cy", "Bo"].map((name) => guest(table, name).person);
  table.ask({ do: "take-out", night: 2, person: from, isOut: true });
  table.ask({ do: "merge", from, into });
  expect([namesIn(table), league(table)]).toEqual([["Ada"], ["1 Ada 2 2 105", "2 Bo 1 0 30"]]);
  table.ask({ do: "take-out", night: 2, person: into, isOut: false });
  expect(league(table)).toEqual(["1 Ada 2 2 105", "2 Bo 2 0 31"]);
});

test("a guest who never bet is named beside that night's standings, also when it is a past night", () => {
  const table = playNight(new Table(), { Ada: -100, Idle: 0 });
  table.ask({ do: "join", name: "Late", key: null });
  const first = table.state.night;
  expect(unranked(first)).toEqual(["Idle"]);
  startNight(table);
  rename(table, "Idle", "Ida");
  const past = asKnownToday(first, summariesOf(table)[0], table.state.night);
  expect([standings(past).length, unranked(past), unranked(table.state.night)]).toEqual([1, ["Ida"], []]);
  // A seat of the first format names no person, so it keeps the name that was stored.
  const [summary] = summariesOf(table);
  expect(unranked(asKnownToday({ ...first, began: 0 }, summary, table.state.night))).toEqual(["Idle"]);
});

test("a night that is running or was never played does not count, and nor does a guest who did nothing", () => {
  const table = playNight(new Table(), { Ada: -100, Idle: 0 });
  expect(namesIn(table)).toEqual(["Ada"]);
  for (const action of ["start", "end", "start"])
    table.ask({ do: action, scoring: "chips", chips: 1000, coups: 5 });
  table.bet(1, "player", 5);
  expect(league(table.play(NATURAL))).toEqual(["1 Ada 1 1 -100"]);
});

test.for([
  ["is removed before the first coup", (table) => table.ask({ do: "leave", seat: 3 }), 1000],
  ["is only left over from the last night", () => {}, 1010],
])("a guest who %s cannot win a tournament", ([, act, balance]) => {
  const table = playNight(new Table(), { Ada: 1, Bo: 1, Cy: 1 });
  startNight(table, { style: "tournament", coups: 1, minimum: 10 });
  act(table);
  table.bet(1, "banker", 10);
  table.bet(2, "banker", 20);
  table.play(NATURAL);
  expect([isRunning(table.state.night), namesIn(table), table.balances]).toEqual([
    false,
    ["Ada", "Bo"],
    [990, 980, balance],
  ]);
});

test("a new name reaches a guest's earlier nights, and a known one joins the two", () => {
  const renamed = (...change) => {
    const table = twoNights();
    return rename(table, ...change) ?? league(table);
  };
  expect(renamed("Ada", "Ada L")).toEqual(["1 Ada L 2 2 105", "2 Bo 1 0 30", "3 Cy 1 0 1"]);
  expect(renamed("Cy", "Bo")).toEqual(["1 Ada 2 2 105", "2 Bo 2 0 31"]);
  expect([renamed("Cy", "ada"), renamed("Cy", " ")]).toEqual(["name-taken", "bad-name"]);
});

test("a seat that is someone else's takes a running night with it, and leaves one that has ended", () => {
  const [ended, running] = [twoNights(), twoNights()];
  running.ask({ do: "resume" });
  for (const table of [ended, running]) rename(table, "Ada", "Di", { isSomeoneElse: true });
  running.ask({ do: "end" });
  expect([league(ended), present(ended.state.night).map(({ name }) => name)]).toEqual([
    league(twoNights()),
    ["Cy", "Di"],
  ]);
  expect(league(running)).toEqual(["1 Ada 1 1 100", "2 Bo 1 0 30", "3 Di 1 1 5", "4 Cy 1 0 1"]);
});

test("a phone gets its own person back, and never another's", () => {
  const table = new Table();
  table.ask({ do: "join", name: "Ada", key: "phone" });
  startNight(table);
  table.bet(1, "player", 50);
  table.play(NATURAL).ask({ do: "leave", seat: 1 });
  expect(table.ask({ do: "join", name: "ada", key: "other" })).toBe("name-taken");
  table.ask({ do: "join", name: "Bo", key: "phone" });
  expect(holderOf(table.state.night, "phone")).toMatchObject({ name: "Bo", balance: 100_000 });
  table.ask({ do: "hand-over", seat: 1, key: "phone" });
  expect(holderOf(table.state.night, "phone")).toMatchObject({ name: "Ada", balance: 105_000 });
});

test("a guest who came and went after the night's end gets chips when they come back to the reopened night", () => {
  const table = playNight(new Table(), { Ada: 100 });
  table.ask({ do: "join", name: "Late", key: "phone" });
  table.ask({ do: "leave", seat: 2 });
  table.ask({ do: "resume" });
  expect(unranked(table.state.night)).toEqual([]);
  table.ask({ do: "join", name: "Late", key: "phone" });
  expect([table.balances, namesIn(table)]).toEqual([
    [1100, 1000],
    ["Ada", "Late"],
  ]);
});

test("a guest who was taken out is in the standings while they sit at the reopened night", () => {
  const table = twoNights();
  table.ask({ do: "take-out", night: 2, person: guest(table, "Cy").person, isOut: true });
  table.ask({ do: "resume" });
  expect(namesIn(table)).toEqual(["Ada", "Cy"]);
  table.ask({ do: "end" });
  expect(namesIn(table)).toEqual(["Ada"]);
});

test("a guest who comes under a new name keeps their loss limit when the two are merged", () => {
  const table = playNight(new Table(), { Bo: 30 });
  table.ask({ do: "limit", seat: 1, amount: 50 });
  startNight(table, { guests: [] });
  table.ask({ do: "join", name: "Bob", key: "phone" });
  rename(table, "Bob", "Bo");
  expect(table.bet(guest(table, "Bo").id, "player", 51)).toBe("loss-limit");
});

test("an old season stays readable, and a second tap makes no empty one", () => {
  const table = twoNights();
  for (const _ of [1, 2]) table.ask({ do: "new-season" });
  playNight(table, { Bo: 7 });
  expect([league(table), league(table, 1)]).toEqual([["1 Bo 1 1 7"], league(twoNights())]);
});

const NETS = {
  [NATURAL]: { player: 1, banker: -1, tie: -1 },
  [LONG]: { player: -1, banker: 0.95, tie: -1 },
  [TIE]: { player: 0, banker: 0, tie: 8 },
};

/** A season's host, who keeps their own book: for each night, each coup's bets by person, and what is still to be moved. */
class Host {
  people = [];
  nights = [];
  firstOfSeason = 0;
  owed = [];
  #made = 0;
  #summaries = [];

  constructor(seed) {
    this.random = randomFrom(seed);
    this.table = new Table(
      { decks: 12, reshuffle: "any-time" },
      { house: { ...new Table().state.house, ride: false } },
    );
  }

  pick = (items) => items[Math.floor(this.random() * items.length)];
  chance = (share) => this.random() < share;
  idOf = ({ name }) => guest(this.table, name).id;
  do = (action) => expect(this.table.ask(action), JSON.stringify(action)).toBeUndefined();

  arrive() {
    const known = this.chance(0.7) && this.pick(this.people);
    const person = known || { name: `Guest ${++this.#made}`, key: `key ${this.#made}` };
    if (!known) this.people.push(person);
    if (known && (!person.key || this.chance(0.3))) {
      person.key = `key ${++this.#made}`;
      expect(this.table.ask({ do: "join", ...person })).toBe("name-taken");
      this.do({ do: "hand-over", seat: this.idOf(person), key: person.key });
    } else this.do({ do: "join", name: person.name, key: person.key });
    person.isHere = true;
  }

  playCoup() {
    const cards = this.pick(Object.keys(NETS));
    const bets = this.people
      .filter(({ isHere }) => isHere && this.chance(0.6))
      .map((person) => ({ person, on: this.pick(["player", "banker", "tie"]), stake: this.pick([20, 40]) }));
    for (const { person, on, stake } of bets) this.do({ do: "bet", seat: this.idOf(person), on, stake });
    const { id } = this.table.play(cards).all("result").at(-1);
    const nets = bets.map(({ person, on, stake }) => ({ person, net: stake * NETS[cards][on] }));
    this.nights.at(-1).coups.push({ id, nets });
    this.owed = nets;
  }

  voidACoup() {
    const { coups } = this.nights.at(-1);
    const coup = this.pick(coups);
    if (!coup) return;
    this.table.send({ type: "amend", id: coup.id, hands: null });
    coups.splice(coups.indexOf(coup), 1);
    this.owed = [...this.owed, ...coup.nets.map(({ person, net }) => ({ person, net: -net }))];
  }

  merge() {
    const [from, into] = [this.pick(this.people), this.pick(this.people)];
    if (from === into) return;
    this.do({
      do: "merge",
      from: guest(this.table, from.name).person,
      into: guest(this.table, into.name).person,
    });
    this.people.splice(this.people.indexOf(from), 1);
    from.into = into;
    into.isHere ||= from.isHere;
    into.key = guest(this.table, into.name).key;
  }

  restart() {
    this.#summaries.push(...summariesOf(this.table));
    const { night, house } = this.table.state;
    this.table = this.table.restarted();
    expect([this.table.state.night, this.table.state.house]).toEqual([night, house]);
  }

  hostANight() {
    for (const person of this.people) person.isHere = this.chance(0.6);
    startNight(this.table, { guests: this.people.filter(({ isHere }) => isHere).map(this.idOf) });
    const night = { coups: [], out: [] };
    this.nights.push(night);
    this.owed = [];
    for (let turn = 0; turn < 10; turn++) {
      if (this.chance(0.3)) this.arrive();
      const person = this.pick(this.people);
      if (person?.isHere && this.chance(0.15)) {
        this.do({ do: "leave", seat: this.idOf(person) });
        person.isHere = false;
      }
      if (person && this.chance(0.1)) {
        const seat = this.idOf(person);
        person.name = `Renamed ${++this.#made}`;
        this.do({ do: "rename", seat, name: person.name });
      }
      if (this.chance(0.6)) this.playCoup();
      if (this.chance(0.2)) this.voidACoup();
      if (this.chance(0.05)) this.restart();
      if (this.chance(0.05)) for (const action of ["end", "resume"]) this.do({ do: action });
      this.checkOwed();
    }
    this.do({ do: "end" });
    const player = this.pick(night.coups.flatMap(({ nets }) => nets))?.person;
    if (player && this.chance(0.2)) {
      this.do({
        do: "take-out",
        night: this.nights.length,
        person: guest(this.table, player.name).person,
        isOut: true,
      });
      night.out.push(player);
    }
    if (this.chance(0.3) && this.people.length > 0) this.merge();
    if (this.chance(0.1)) {
      this.do({ do: "new-season" });
      this.firstOfSeason = this.nights.length;
    }
  }

  checkOwed() {
    const payments = this.table.state.night.owed.flatMap((due) => due.payments);
    for (const person of this.people) {
      const sum = (nets) => nets.reduce((all, { net }) => all + net, 0);
      expect(sum(payments.filter(({ seat }) => seat === this.idOf(person))) / 100 + 0).toBe(
        sum(this.owed.filter((each) => each.person === person)),
      );
    }
  }

  expectedLeague() {
    const whoNow = (person) => (person.into ? whoNow(person.into) : person);
    const rows = {};
    for (const { coups, out } of this.nights.slice(this.firstOfSeason)) {
      const nets = {};
      for (const { person, net } of coups.flatMap((coup) => coup.nets))
        if (!out.includes(person)) nets[whoNow(person).name] = (nets[whoNow(person).name] ?? 0) + net;
      for (const [name, net] of Object.entries(nets)) {
        const [nights, wins, sum] = rows[name] ?? [0, 0, 0];
        rows[name] = [nights + 1, wins + Number(net === Math.max(...Object.values(nets))), sum + net];
      }
    }
    return rows;
  }

  league() {
    const { league: rows } = seasonOf(
      [...this.#summaries, ...summariesOf(this.table)],
      this.table.state.night,
    );
    return Object.fromEntries(rows.map(({ name, nights, wins, net }) => [name, [nights, wins, net / 100]]));
  }
}

test("whole seasons, with absences, new phones, renames, merges, corrections and restarts, match the host's own book", () => {
  let rows = 0;
  for (let seed = 0; seed < 25; seed++) {
    const host = new Host(seed);
    for (let night = 0; night < 6; night++) {
      host.hostANight();
      expect(host.league(), `seed ${seed}, night ${night + 1}`).toEqual(host.expectedLeague());
      rows += Object.keys(host.league()).length;
    }
  }
  expect(rows).toBeGreaterThan(200);
});
