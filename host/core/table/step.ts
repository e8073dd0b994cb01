import { isFinished } from "../dealing/check.js";
import { cardAtTable } from "../dealing/deal.js";
import { inMidCoup } from "../dealing/shoe.js";
import { evidenceSinkFor, rulesFor } from "./activities/all.js";
import { nameCard } from "./activities/checking.js";
import { endLesson } from "./activities/lesson.js";
import { applyDeal } from "./apply-deal.js";
import { changeCamera } from "./camera/changes.js";
import { followFelt, noteSighting } from "./camera/follow.js";
import { actionOf, type Situation } from "./dealer/controls.js";
import { guardAgainstDoublePress, isCountQuestion } from "./dealer/count-question.js";
import { insertMissedCard } from "./dealer/insertion.js";
import { pickFromMenu } from "./dealer/menu-items.js";
import { dismissDataFaults, raiseDataFault } from "./dealer/unseen-faults.js";
import type { Input, InputOf, Timer } from "./inputs.js";
import { isWarning } from "./notices.js";
import {
  amendResult,
  applyNightRequest,
  changeRules,
  chooseForHand,
  setDecks,
  updateNight,
} from "./requests/pages.js";
import { applySchoolAction } from "./requests/school.js";
import { beginJob, importTags } from "./requests/tags.js";
import type { Context } from "./setup.js";
import { followShoe } from "./sources/casino-shoe.js";
import { identify } from "./sources/identify.js";
import { unlessStillHeld } from "./sources/reads.js";
import { applyEdge, CLEAR_SENSOR, noteStuck, switchSensor } from "./sources/sensor.js";
import {
  closeOverlay,
  closeOverlayAndNotify,
  dealAtTable,
  isJob,
  noEvents,
  notify,
  overlayOf,
  type Step,
  type TableState,
} from "./state.js";

/** The table after one input, and all that came of it. */
export function step(state: TableState, input: Input, context: Context): Step {
  const next = closeCountQuestion(state, followFelt(state, applyInput(state, input, context), context));
  if (next.state.dealing === state.dealing && next.state.house === state.house) return next;
  return quitAfterLastCoup(updateNight(next, state.dealing.shoe));
}

function situationOf(state: TableState): Situation {
  return rulesFor(state.activity).situation(state, state.activity);
}

/** The camera's doubt comes before the count. A card closes the number picker, as it does any question. */
function closeCountQuestion(before: TableState, { state: after, events }: Step): Step {
  const isOvertaken = overlayOf(after)?.type === "count" && !isCountQuestion(situationOf(after));
  const state = isOvertaken ? closeOverlay(after) : after;
  const isLeftOver =
    state.pickedCount !== null &&
    (dealAtTable(state) !== dealAtTable(before) || situationOf(state) !== "number");
  return { state: isLeftOver ? { ...state, pickedCount: null } : state, events };
}

function applyInput(state: TableState, input: Input, context: Context): Step {
  const { activity } = state;
  const rules = rulesFor(activity);
  const deal = evidenceSinkFor(context);
  switch (input.type) {
    case "card":
    case "command":
    case "tag":
    case "tag-confirmed":
    case "collision":
    case "unknown":
    case "misread": {
      const read = identify(state.book.tags, input, context.readsFaces);
      return unlessStillHeld(state, read, context, (now) => rules.read(now, activity, read, context));
    }
    case "entered":
      return rules.read(state, activity, { ...input.reading, entered: true }, context);
    case "insert":
      return insertMissedCard(state, { card: cardAtTable(state.dealing.settings, input.card) }, input.at);
    case "menu-pick":
      return pickFromMenu(state, input.index, context);
    case "switch-sensor":
      return input.on === state.sensor.switchedOff ? switchSensor(state, deal) : noEvents(state);
    case "garbled":
      return closeOverlayAndNotify(state, { code: "garbled-read", wrongBaud: input.wrongBaud });
    case "no-read":
      return closeOverlayAndNotify(state, { code: "no-read" });
    case "alarm":
      return closeOverlayAndNotify(state, { code: "reader-alarm", text: input.text });
    case "sensor":
    case "sensed":
      return applyEdge(state, input, deal, context);
    case "sighting":
      return noteSighting(state, input);
    case "shoe-report":
      return followShoe(state, input.report);
    case "press":
      return guardAgainstDoublePress(state, input.press, context.now.steady, situationOf, () => {
        const action = actionOf(situationOf(state), input.press);
        return action ? rules.press(state, activity, action, context) : noEvents(state);
      });
    case "timeout":
      return timeOut(state, input.timer, context);
    case "device":
      return noteDevice(state, input);
    case "journal":
      return { state: { ...state, logging: input.logging }, events: [input] };
    case "pages":
      return notePages(state, input, context);
    case "data-fault":
      return raiseDataFault(state, input.fault);
    case "faults-seen":
      return dismissDataFaults(state, input.count);
    case "not-shut-down":
      return notify(state, { code: input.type }, [], input.detail);
    case "night":
      return applyNightRequest(state, input, context.now.date);
    case "choose":
      return chooseForHand(state, input);
    case "amend":
      return amendResult(state, input);
    case "set-rules":
      return changeRules(state, input);
    case "set-decks":
      return setDecks(state, input.decks);
    case "school":
      return applySchoolAction(state, input.action, context);
    case "school-read":
      return noEvents({ ...state, classroom: input.classroom });
    case "end-lesson":
      return activity.type === "lesson" ? endLesson(state, activity.lesson, context) : noEvents(state);
    case "import-tags":
      return importTags(state, input);
    case "name-card":
      return nameCard(state, input.card);
    case "job-command":
      return isJob(activity) ? rules.press(state, activity, input.command, context) : noEvents(state);
    default:
      return beginJob(state, input, context);
  }
}

function timeOut(state: TableState, timer: Timer, context: Context): Step {
  const { activity } = state;
  if (timer === "sensor") return evidenceSinkFor(context)(state, { type: "unread" });
  if (timer === "stuck") return noteStuck(state, evidenceSinkFor(context));
  if (timer === "felt" && state.camera)
    return noEvents(changeCamera(state, { overdue: state.dealing.shoe.layout.deal }));
  if (timer === "hold") return applyDeal(state, { type: "hold-over" });
  if (timer === "witness") return applyDeal(state, { type: "agreed" });
  if (timer === "sweep") return applyDeal(state, { type: "swept" });
  return rulesFor(activity).timeOut(state, activity, timer, context);
}

function noteDevice(state: TableState, input: InputOf<"device">): Step {
  // A sensor that is still covered when it comes back reports that afresh.
  const { switchedOff } = state.sensor;
  const sensor = input.device === "sensor" && !input.online ? { ...CLEAR_SENSOR, switchedOff } : state.sensor;
  const next = { ...state, sensor, online: { ...state.online, [input.device]: input.online } };
  const isCamera = input.device === "reader" && state.camera?.isWitness === false;
  const changed = input.online !== state.online[input.device];
  const events = [{ ...input, changed, ...(isCamera && { isCamera }) }];
  // A card that was drawn while the reader was away is missing from the hands.
  const readerIsBack =
    input.device === "reader" && !isCamera && input.online && state.online.reader === false;
  const { shoe } = state.dealing;
  const mayLackCard =
    readerIsBack && state.activity.type === "dealing" && inMidCoup(shoe) && !isFinished(shoe);
  return mayLackCard ? notify(next, { code: "check-cards" }, events) : { state: next, events };
}

function notePages(state: TableState, input: InputOf<"pages">, context: Context): Step {
  const next = { ...state, pagesUrl: input.url, hotspot: input.hotspot };
  // Do not replace a warning from the start-up. The menu has the address too.
  if (!context.appliance || !input.url || isWarning(state.notice)) return { state: next, events: [input] };
  return notify(next, { code: "address", url: input.url }, [input]);
}

/** Ends the process when as many results stand as `--coups` asked for. */
function quitAfterLastCoup({ state, events }: Step): Step {
  if (state.coupsToDeal === null) return { state, events };
  const count = (type: string): number => events.filter((event) => event.type === type).length;
  const coupsToDeal = state.coupsToDeal - count("result") + count("retracted");
  return {
    state: { ...state, coupsToDeal },
    events: coupsToDeal > 0 ? events : [...events, { type: "quit" }],
  };
}
