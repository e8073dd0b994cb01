import { checkAmendment } from "../dealing/amend.js";
import type { Announcement } from "../dealing/announcements.js";
import { coupOnDisplay } from "../dealing/layout.js";
import { inMidCoup, type Shoe } from "../dealing/shoe.js";
import { mustChoose } from "../rules/coup.js";
import { perform, withRightBank } from "../wagers/actions.js";
import { holdersOf } from "../wagers/bank.js";
import type { NightStep } from "../wagers/ledger.js";
import { isRunning, type Terms } from "../wagers/night.js";
import { type Refusal, refuse } from "../wagers/refusal.js";
import { returned, score, withRound } from "../wagers/score.js";
import { forward, withSettings } from "./apply-deal.js";
import type { PageRequest } from "./inputs.js";
import type { NightEntry } from "./records.js";
import { quiet, type Step, type TableState } from "./state.js";

function termsOf({ dealing, house }: TableState): Terms {
  return { game: dealing.shoe.settings.game, house };
}

function withNight({ state, events }: Step, { night, facts }: NightStep): Step {
  const entries = facts.map(
    (fact): NightEntry => ({ type: fact.kind === "checkpoint" ? "night" : "ledger", fact }),
  );
  return { state: { ...state, night }, events: [...events, ...entries] };
}

/** Closes bets, pays and reverses, for whatever dealing did in this step. */
export function scored(step: Step, before: Shoe = step.state.dealing.shoe): Step {
  const { state } = step;
  if (state.night.number === 0) return step;
  const terms = termsOf(state);
  // Scoring passes over the events that are not dealing's.
  const settled = score(state.night, terms, step.events as Announcement[], before, state.dealing.shoe);
  return withNight(step, withRightBank(settled, terms));
}

export function answer(state: TableState, asked: PageRequest): Step {
  const { night, dealing } = state;
  const { shoe } = dealing;
  const refused = (refusal: Refusal): Step => ({ state, events: [{ type: "refused", ...refusal }] });
  // With no coup to void, a dealer who was told to void one would strike the last, good one.
  const notNow = refused(refuse(inMidCoup(shoe) ? "mid-coup" : "stakes-held"));
  switch (asked.type) {
    case "night": {
      const done = perform(night, termsOf(state), inMidCoup(shoe), asked.action, asked.id);
      return "refused" in done ? refused(done) : withNight(quiet(state), done);
    }
    case "choose": {
      const coup = coupOnDisplay(shoe);
      const holds =
        holdersOf(night, shoe.settings.game)[asked.hand] === asked.seat && asked.round === night.round.number;
      if (!holds || coup.next !== asked.hand || !mustChoose(coup) || shoe.layout.turned > 0 || state.job)
        return refused(refuse("not-your-turn"));
      return forward(state, { type: "command", command: asked.action });
    }
    case "amend":
      if (!shoe.results.some(({ id }) => id === asked.id)) return refused(refuse("no-such-coup"));
      if (asked.hands && checkAmendment(shoe, asked.hands).error) return refused(refuse("illegal-coup"));
      // The bank's chips cannot be moved while stakes are playing against them.
      return night.round.bank && night.round.closed === "card" ? notNow : forward(state, asked);
    case "set-rules": {
      if (inMidCoup(shoe) || night.round.closed === "card") return notNow;
      const running = isRunning(night);
      if (running && night.scoring === "points" && asked.settings.game === "banque")
        return refused(refuse("no-points-game"));
      const step = withSettings({ ...state, house: asked.house }, asked.settings, asked.keys, {
        code: "rules-set",
      });
      // Nobody is held to a stake that was placed under other rules.
      return running ? withNight(step, withRound({ night, facts: [] }, returned(night.round))) : step;
    }
  }
}
