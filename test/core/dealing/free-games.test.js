import fc from "fast-check";
import { expect, test } from "vitest";
import { advise } from "../../../host/core/rules/advice.ts";
import { cardValue, DECK, RANKS } from "../../../host/core/rules/card.ts";
import { choose, dealCard, handOf, playCoup, winnerOf } from "../../../host/core/rules/coup.ts";
import { gameOf } from "../../../host/core/rules/game.ts";
import { stockOf } from "../../../host/core/rules/odds.ts";
import { holdersOf } from "../../../host/core/wagers/rounds/bank.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { linesOf } from "../../../host/present/lines.ts";
import { soundOf } from "../../../host/present/sound/sounds.ts";
import { nightPart } from "../../../host/ui/web/night-parts.ts";
import { dealerPart, seatPart, shoePart, tablePart } from "../../../host/ui/web/views.ts";
import { coupFrom, total } from "../../rigs/croupier.js";
import { inputOf, nightTable, Table } from "../../rigs/table.js";

const chemin = (settings) => new Table({ game: "chemin-de-fer", ...settings });
const actions = (table) => table.view.coup.hands.map(({ action }) => action).join(" ");

test("over an infinite shoe, with their strategies, the engine gives Kemeny and Snell's value", () => {
  const game = gameOf({ game: "chemin-de-fer", playerFree: "five", bankerFree: ["6vstand"] });
  const VALUES = RANKS.slice(0, 10).map((rank) => [`${rank}S`, rank === "T" ? 4n : 1n]);
  const MIXED = { player: [9n, 11n], banker: [859n, 2288n] };
  const WHOLE = 13n ** 6n * 11n * 2288n;
  const value = (coup, weight) => {
    if (coup.next === null) return weight * { player: 1n, tie: 0n, banker: -1n }[winnerOf(coup)];
    if (handOf(coup, coup.next).action !== "choose") {
      return VALUES.reduce(
        (sum, [card, copies]) => sum + value(dealCard(coup, card), (weight * copies) / 13n),
        0n,
      );
    }
    const [draws, of] = MIXED[coup.next];
    return (
      value(choose(coup, "draw"), (weight * draws) / of) +
      value(choose(coup, "stand"), (weight * (of - draws)) / of)
    );
  };
  // Only the two-card totals matter: 25 of 169 hands total 0, and 16 each other number.
  const hands = VALUES.map(([card]) => [card, card === "TS" ? 25n : 16n]);
  let sum = 0n;
  for (const [player, some] of hands) {
    for (const [banker, more] of hands)
      sum += value(playCoup([player, banker, "KS", "KS"], game), (WHOLE * some * more) / 13n ** 4n);
  }
  expect(sum * 53094899n).toBe(-679568n * WHOLE);
});

test.each([
  [{}, "2S KD 2H 3C", "draw wait"],
  [{}, "2S KD 3H 3C", "choose wait"],
  [{}, "2S KD 4H 7C", "stand choose"],
  [{ playerFree: "any" }, "2S KD 5H 3C", "choose wait"],
  [{ bankerFree: ["3v9"] }, "2S KD 2H 3C 9D", "stand choose"],
  [{ bankerFree: ["3v9"] }, "2S KD 2H 3C 7D", "stand draw"],
  [{ faceDown: true, bankerFree: [] }, "2S KD 2H 3C DRAW 7D", "stand choose"],
  [{ faceDown: true }, "9S KD KH 3C", "natural stand"],
  [{ game: "banque" }, "9S 2D KC KH 3D 4C", "natural choose wait"],
  [{ game: "banque" }, "9S 8D KC KH KD 4C", "natural natural stand"],
  [{ game: "banque" }, "2S 2D 8C KH KD KC", "stand stand natural"],
])("under %j, %s leaves the hands at: %s", (settings, script, expected) => {
  expect(actions(chemin(settings).play(script))).toBe(expected);
});

test("a card drawn before the choice waits for it, and a choice that is not open changes nothing", () => {
  const table = chemin().play("2S KD 3H 3C 9D");
  expect([table.view.mistake, table.pages()[0].slice(2)]).toEqual([
    { code: "early-card", hand: "player" },
    ["PLAYER must choose", "DRAW:card STAND:no"],
  ]);
  expect(table.play("STAND DRAW").hands).toBe("2S 3H | KD 3C 9D");
  const forced = chemin().play("2S KD 2H 3C [stand]");
  expect([forced.view.notice.code, actions(forced)]).toEqual(["no-choice", "draw wait"]);
  expect(chemin().play("2S KD 3H 3C 9D STAND STAND").view).toMatchObject({
    result: { winner: "player" },
    mistake: { code: "overdraw" },
  });
});

test("UNDO takes back a choice, and a restart keeps one", () => {
  const table = chemin({ faceDown: true }).play("2S KD 3H 3C DRAW 9D STAND");
  expect(table.restarted().view.coup).toEqual(table.view.coup);
  expect(["UNDO", "UNDO", "UNDO", "UNDO"].map((word) => actions(table.play(word)))).toEqual([
    "stand choose",
    "draw wait",
    "choose wait",
    "wait deal",
  ]);
});

test("a breach and an impossible card come to light when the cards are turned, for the dealer to rule on", () => {
  const turned = () => chemin({ faceDown: true, decks: 1 }).play("7S KD KD 3C DRAW 2D STAND OK");
  expect(turned().all("mistake")).toEqual([
    {
      type: "mistake",
      mistake: { code: "irregular", breaches: [{ hand: "player", total: 7, drew: true }], cards: ["KD"] },
    },
  ]);
  expect(turned().pages()[0].slice(2)).toEqual(["Player drew on 7", "OK:allow NEW:void"]);
  expect([turned().play("[ok]").all("result").length, turned().play("[new]").hands]).toEqual([1, "|"]);
});

test("banque's three hands fit both LCDs, and the lamps say who must choose", () => {
  const table = new Table({ game: "banque", faceDown: true }).play("2S 2D KC KH 3D 4C DRAW TD");
  expect(table.pages()).toEqual([
    ["R ## ## 10♦  ? STAND", "L>## ##      ? PICK", "B ## ##      ?", "LEFT: DRAW/STAND?"],
  ]);
  expect([table.pages("16x2"), table.lamps]).toEqual([
    [["R:##T L>##  B:##", "LEFT: card?"]],
    ["player_draw", "player_stand"],
  ]);
  expect(table.play("STAND STAND OK").pages("16x2")).toEqual([["R:2   L:5   B:4", "R LOSES L WINS"]]);
});

test.each(["chemin-de-fer", "banque", "punto-banco"])(
  "%s: coups that differ only in face-down cards look alike to all who do not hold them",
  (game) => {
    const hands = game === "banque" ? 3 : 2;
    const card = fc.constantFrom(...DECK);
    const hand = fc.tuple(card, card).filter((cards) => game === "punto-banco" || total(cards) < 8);
    const deal = fc.array(hand, { minLength: hands, maxLength: hands });
    const words =
      game === "punto-banco"
        ? fc.constantFrom("DRAW", "STAND", "[long-new]", "~menu")
        : fc.oneof(card, fc.constantFrom("DRAW", "DRAW", "STAND", "STAND", "CUT"));
    const property = fc.property(
      deal,
      deal,
      fc.array(words, { maxLength: 10 }),
      fc.constantFrom("UNDO UNDO", "BURN", "VOID AS", "REDO"),
      fc.nat(4),
      (one, other, play, repair, viewer) => {
        const seen = (dealt) => {
          const table = nightTable({
            game,
            guests: 4,
            decks: 1,
            faceDown: true,
            bankerFree: ["3v9"],
            house: { advice: true, liveOdds: true },
          });
          table.ask({ do: "bank", seat: 1, amount: 100 });
          table.ask({ do: "award" });
          table.bet(2, game === "banque" ? "right" : "player", 10);
          // The viewer's own hand, if any, is the same in both.
          const holders = holdersOf(table.state.night, game);
          const own = Object.keys(holders).filter((name) => holders[name] === viewer);
          const cards = table.view.coup.hands.map(
            ({ name }, index) => (own.includes(name) ? one : dealt)[index],
          );
          const script = [
            ...cards.map(([first]) => first),
            ...cards.map(([, second]) => second),
            ...play,
            ...repair.split(" "),
          ];
          return script.map((word) => {
            const events = table.send(inputOf(word));
            const { state, view } = table;
            const parts = [tablePart, shoePart, nightPart, dealerPart, seatPart].map((part) =>
              part(state, view, PHRASES.en, `key${viewer}`),
            );
            const lines = events.flatMap((event) => linesOf(event, view, PHRASES.en));
            return JSON.stringify([
              view,
              parts,
              lines,
              soundOf(events),
              table.pages("16x2"),
              state.dealing.shoe.results,
            ]);
          });
        };
        // In punto banco an impossible card is refused at once, so that it joins no hand.
        fc.pre(
          game !== "punto-banco" ||
            [one, other].every((dealt) => new Set([...dealt.flat(), "AS"]).size === 5),
        );
        expect(seen(other)).toEqual(seen(one));
      },
    );
    fc.assert(property, { seed: 6, numRuns: 60 });
  },
);

test("advice is what dealing the unseen cards in every order gives", () => {
  const unseen = "AS 3S 4S 4H 6S 8S KS".split(" ");
  const stock = RANKS.map((rank) => unseen.filter((card) => card[0] === rank).length);
  const orders = (left, size) =>
    size === 0
      ? [[]]
      : left.flatMap((card) =>
          orders(
            left.filter((other) => other !== card),
            size - 1,
          ).map((rest) => [card, ...rest]),
        );
  const deals = orders(unseen, 4).filter((cards) => total(cards.slice(0, 2)) < 8);
  const share = (some, wins) => some.filter(wins).length / some.length;

  const player = advise({ isBanker: false, own: ["2D", "3D"], other: [null, null], unseen: stock });
  expect(player.draw.win).toBeCloseTo(
    share(deals, ([one, two, ...rest]) => coupFrom(["2D", one, "3D", two, ...rest]).winner === "player"),
    12,
  );
  expect(player.stand.win).toBeCloseTo(
    share(deals, ([one, two, third]) => total([one, two]) < 6 && total([one, two, third]) < 5),
    12,
  );

  const stood = (playerFree) =>
    advise({ isBanker: true, own: ["KD", "3D"], other: [null, null], unseen: stockOf(6), playerFree });
  expect([stood("five").stand.win, stood("any").stand.win > 0.3]).toEqual([0, true]);

  const drew = deals.filter((cards) => total(cards.slice(0, 2)) < 6);
  const banker = advise({ isBanker: true, own: ["KD", "3D"], other: [null, null, "9D"], unseen: stock });
  expect(banker.draw.win).toBeCloseTo(
    share(drew, ([one, two, third]) => (3 + cardValue(third)) % 10 > total([one, two, "9D"])),
    12,
  );
  expect(
    advise({ isBanker: true, own: ["KD", "7D"], other: ["KS", "6S"], unseen: stockOf(6) }).stand,
  ).toEqual({ win: 1, tie: 0 });
});
