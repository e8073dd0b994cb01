import { checkAmendment } from "../../dealing/amend.js";
import type { Announcement } from "../../dealing/announcements.js";
import { isDealersToChoose } from "../../dealing/check.js";
import { changeSettings } from "../../dealing/dealing.js";
import { realCoup } from "../../dealing/layout.js";
import { hasCoupBegun, type Shoe } from "../../dealing/shoe.js";
import { mustChoose } from "../../rules/coup.js";
import { applyNightAction } from "../../wagers/actions.js";
import type { NightStep } from "../../wagers/ledger.js";
import { isRunning, type Terms } from "../../wagers/night.js";
import { applyAnnouncements, keepClosedForExposedCard } from "../../wagers/rounds/apply-announcements.js";
import { holdersOf } from "../../wagers/rounds/bank.js";
import { returnRepricedStakes, updateRound } from "../../wagers/rounds/update-round.js";
import { checkGame } from "../../wagers/start-night.js";
import { applyCommand, applyDeal, promptFor } from "../apply-deal.js";
import type { InputOf } from "../inputs.js";
import type { Notice } from "../notices.js";
import { entryOf } from "../records.js";
import {
  andThen,
  closeOverlay,
  noEvents,
  notify,
  refuseInput,
  type Step,
  type TableState,
} from "../state.js";
import { changeKeys } from "./table-keys.js";

export function applyNightRequest(state: TableState, { action, id }: InputOf<"night">, date: number): Step {
  const { shoe, settings } = state.dealing;
  const moment = { midCoup: hasCoupBegun(shoe), date };
  const done = applyNightAction(state.night, termsOf(state), moment, action, id);
  if ("refused" in done) return { state, events: [{ type: "refused", ...done }] };
  // Only the dealer may open the bets while guests can see a card.
  const isDealersChoice = action.do === "reopen" && state.night.round.closed !== "card";
  const store = isDealersChoice ? storeNight : storeNightGuardingExposedCard;
  const step = store(noEvents(state), done);
  const hasStarted = action.do === "start" && done.night.number !== state.night.number;
  const decks = hasStarted ? (action.decks ?? settings.decks) : settings.decks;
  return decks === settings.decks ? step : andThen(step, (started) => setDecks(started, decks));
}

export function setDecks(state: TableState, decks: number): Step {
  const rules = { settings: { ...state.dealing.settings, decks }, house: state.house, keys: { decks } };
  return changeRules(state, rules, { code: "decks-set", decks });
}

/** Closes bets, pays and reverses, for whatever dealing did in this step. */
export function updateNight(step: Step, before: Shoe = step.state.dealing.shoe): Step {
  const { state } = step;
  if (state.night.number === 0) return step;
  const terms = termsOf(state);
  // The cast is safe, since `applyAnnouncements` ignores other events.
  const announced = step.events as Announcement[];
  const settled = applyAnnouncements(state.night, terms, announced, before, state.dealing.shoe);
  return storeNightGuardingExposedCard(step, updateRound(settled, terms));
}

export function chooseForHand(state: TableState, { hand, action, seat, round }: InputOf<"choose">): Step {
  const { night, dealing, activity } = state;
  const coup = realCoup(dealing.shoe);
  const holdsHand = holdersOf(night, dealing.shoe.settings.game)[hand] === seat;
  const isDue = round === night.round.number && coup.next === hand && mustChoose(coup);
  // A choice would close a menu under the dealer's finger, and DRAW and STAND would then choose for the next hand.
  const isTableFree = activity.type === "dealing" && !activity.overlay;
  const mayChoose = holdsHand && isDue && isTableFree && !isDealersToChoose(dealing.shoe);
  return mayChoose ? applyCommand(state, action) : refuseInput(state, "not-your-turn");
}

export function amendResult(state: TableState, request: InputOf<"amend">): Step {
  const { shoe } = state.dealing;
  const { round } = state.night;
  if (!shoe.results.some(({ id }) => id === request.id)) return refuseInput(state, "no-such-coup");
  if (request.hands && checkAmendment(shoe, request.hands).error) return refuseInput(state, "illegal-coup");
  // The bank's chips cannot be moved while stakes are playing against them.
  return round.bank && round.closed === "card" ? refuseUntilCoupEnds(state) : applyDeal(state, request);
}

/** Every change of the rules goes through here, from a page, the panel or a command. */
export function changeRules(
  state: TableState,
  { settings, house, keys }: Omit<InputOf<"set-rules">, "type">,
  notice?: Notice,
): Step {
  const { night } = state;
  if (hasCoupBegun(state.dealing.shoe) || night.round.closed === "card") return refuseUntilCoupEnds(state);
  const wrongGame = isRunning(night) && checkGame(night, settings.game);
  if (wrongGame) return refuseInput(state, wrongGame.refused);

  const { dealing, announced } = changeSettings(state.dealing, settings);
  const changed = { ...closeOverlay(state), dealing, house, given: changeKeys(state.given, keys) };
  const closesShoe = announced.some(({ type }) => type === "closed");
  const step = notify(changed, notice ?? { code: closesShoe ? "settings-changed" : "rules-set" }, [
    ...announced,
    { type: "save-config", keys },
    promptFor(dealing.shoe),
  ]);
  return storeNightGuardingExposedCard(step, returnRepricedStakes({ night, facts: [] }, state.house, house));
}

function refuseUntilCoupEnds(state: TableState): Step {
  // "mid-coup" suggests VOID. With no cards on the table, that would void the previous coup.
  return refuseInput(state, hasCoupBegun(state.dealing.shoe) ? "mid-coup" : "stakes-held");
}

function termsOf({ dealing, house }: TableState): Terms {
  return { game: dealing.shoe.settings.game, house };
}

function storeNightGuardingExposedCard(step: Step, changed: NightStep): Step {
  return storeNight(step, keepClosedForExposedCard(step.state.night, changed, step.state.dealing.shoe));
}

/** Takes on the night, and hands its new facts to the journal. */
function storeNight({ state, events }: Step, { night, facts }: NightStep): Step {
  return { state: { ...state, night }, events: [...events, ...facts.map(entryOf)] };
}
