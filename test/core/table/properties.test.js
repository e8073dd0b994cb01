import fc from "fast-check";
import { expect, test } from "vitest";
import { feltOf } from "../../../host/core/dealing/layout.ts";
import { replayShoe } from "../../../host/core/dealing/replay.ts";
import { cardsKnownOut } from "../../../host/core/dealing/shoe.ts";
import { step } from "../../../host/core/table/step.ts";
import { viewOf } from "../../../host/core/table/view/view-of.ts";
import { soundOf } from "../../../host/present/sound/sounds.ts";
import {
  anyCard,
  anyEvening,
  anyGameEvening,
  anyGameSettings,
  anySensedEvening,
  anySettings,
} from "../../rigs/evenings.js";
import { inputOf, SENSOR, Table } from "../../rigs/table.js";

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 2026, numRuns });

test("UNDO restores the table before any card", () => {
  let compared = 0;
  const seen = (state) => ({ ...viewOf(state), notice: null, overlay: null, situation: null, hints: null });
  check(400, anySettings, anyEvening, anyCard, (settings, words, card) => {
    const table = new Table(settings);
    for (const word of words) {
      const before = table.play(word).state;
      const { shoe } = before.dealing;
      const after = table.play(card).state.dealing.shoe;
      // A repeat read is no card; an alert that a card dismisses stays dismissed; a closed shoe stays closed.
      const hasAlert = feltOf(shoe).waiting.length > 0 || shoe.layout.underdrawn;
      if (after !== shoe && after.number === shoe.number && !hasAlert) {
        const undone = table.play("UNDO").state;
        expect([seen(undone), cardsKnownOut(undone.dealing.shoe), undone.dealing.shoe.results]).toEqual([
          seen(before),
          cardsKnownOut(shoe),
          shoe.results,
        ]);
        compared++;
      }
      table.state = before;
    }
  });
  expect(compared).toBeGreaterThan(10_000);
});

test("a restart after any input restores the same view", () => {
  let midCoup = 0;
  check(200, anyGameSettings, anyGameEvening, (settings, words) => {
    const table = new Table(settings);
    for (const word of words) {
      const restarted = table.play(word).restarted();
      // The time that a restart takes ends the hold and closes the menu. Its notice replaces any other.
      const later = ["~hold", "~menu"].reduce(
        (state, timeout) => step(state, inputOf(timeout), table.setup).state,
        table.state,
      );
      const [old, now] = [later, restarted.state].map((state) => viewOf({ ...state, notice: null }));
      expect(now).toEqual(old);
      expect(restarted.state.dealing).toEqual(later.dealing);
      if (old.situation === "dealing") midCoup++;
    }
  });
  expect(midCoup).toBeGreaterThan(1000);
});

test("every shoe replays to the outcomes that were announced, also across restarts", () => {
  check(200, anyGameSettings, fc.array(anyGameEvening, { maxLength: 3 }), (settings, evenings) => {
    let table = new Table(settings);
    for (const words of evenings) {
      const { log } = table.play(words.join(" "));
      if (log) expect(replayShoe(log).difference).toBeNull();
      table = table.restarted({ confirm: !table.settings.confirm });
      expect(table.all("closed")).toEqual([]);
    }
  });
});

test("ids only rise, only a standing result is retracted, and one hand at most is told to draw", () => {
  check(300, anySettings, anyEvening, (settings, words) => {
    const table = new Table(settings);
    const standing = new Set();
    let last = 0;
    for (const event of words.flatMap((word) => table.send(inputOf(word)))) {
      if (event.type === "result") {
        expect(event.id).toBe(++last);
        standing.add(event.id);
      }
      if (event.type === "retracted") expect(standing.delete(event.id)).toBe(true);
      if (event.type === "prompt")
        expect(event.coup.hands.filter((hand) => hand.action === "draw").length).toBeLessThan(2);
    }
  });
});

test("no card is lost in silence: each is placed or alerted, unless its label was just read", () => {
  check(300, anySettings, anyEvening, (settings, words) => {
    const table = new Table(settings);
    for (const input of words.map(inputOf)) {
      const { layout, burn } = table.state.dealing.shoe;
      const heard = table.send(input).some(({ type }) => ["dealt", "burned", "mistake"].includes(type));
      if (input.type !== "card" || heard) continue;
      expect([...burn.cards, ...layout.deal].flatMap((drawn) => drawn.tag ?? [])).toContain(input.tag);
    }
  });
});

test("with a sensor, no result comes while a place is empty, no read is silent, and a restart keeps the places", () => {
  let held = 0;
  check(60, anyGameSettings, anySensedEvening, (settings, words) => {
    const table = new Table(settings, { setup: SENSOR });
    for (const input of words.map(inputOf)) {
      const events = table.send(input);
      if (table.view.mistake?.hand && table.view.situation === "doubt") expect(table.view.result).toBeNull();
      if (input.type === "card" && !input.tag) expect(soundOf(events), input.card).not.toBeNull();
      if (table.view.mistake?.code !== "unread-card" || held++ % 4 > 0) continue;
      const restarted = table.restarted();
      const cards = ({ state }) => feltOf(state.dealing.shoe).waiting.map(({ card }) => card);
      expect([restarted.view.mistake.code, cards(restarted)]).toEqual(["unread-card", cards(table)]);
    }
    if (table.log) expect(replayShoe(table.log).difference).toBeNull();
  });
  expect(held).toBeGreaterThan(500);
});
