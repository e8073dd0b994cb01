import { applyDealerInput } from "../dealing/dealing.js";
import { cardAtTable } from "../dealing/moves.js";
import { inMidCoup } from "../dealing/shoe.js";
import { rulesFor } from "./activities/all.js";
import { endLesson } from "./activities/lesson.js";
import { nameCard } from "./activities/naming.js";
import { followShoe } from "./casino-shoe.js";
import { actionOf } from "./controls.js";
import { identify } from "./identify.js";
import type { Input, Timer } from "./inputs.js";
import { insertMissedCard } from "./insertion.js";
import { isWarning } from "./notices.js";
import { applyPageRequest, setDecks, updateNight } from "./page-requests.js";
import { applySchoolAction } from "./school-requests.js";
import { applyEdge, endWindow, noteStuck, switchSensor, uncover } from "./sensor/edges.js";
import { isBehind } from "./sensor/sensing.js";
import type { Context } from "./setup.js";
import { isJob, noEvents, notify, type Step, type TableState, warn } from "./state.js";
import { beginJob, importTags } from "./tag-requests.js";

/** The table after one input, and all that came of it. */
export function step(state: TableState, input: Input, context: Context): Step {
  const applied = applyInput(state, input, context);
  const next = rulesFor(applied.state.activity).finishStep?.(state, applied, context) ?? applied;
  if (next.state.dealing === state.dealing && next.state.house === state.house) return next;
  return countCoups(updateNight(next, state.dealing.shoe));
}

function applyInput(state: TableState, input: Input, context: Context): Step {
  const { activity } = state;
  const rules = rulesFor(activity);
  switch (input.type) {
    case "card":
    case "command":
    case "tag":
    case "tag-confirmed":
    case "collision":
    case "unknown":
    case "misread":
      return rules.read(state, activity, identify(state.book.tags, input, context.readsFaces), context);
    case "entered":
      return rules.read(state, activity, { ...input.reading, entered: true }, context);
    case "insert":
      return insertMissedCard(state, { card: cardAtTable(state.dealing.settings, input.card) }, input.at);
    case "switch-sensor":
      return input.on === state.sensing.switchedOff ? switchSensor(state) : noEvents(state);
    case "garbled":
      return warn(state, { code: "garbled-read", wrongBaud: input.wrongBaud });
    case "no-read":
      return warn(state, { code: "no-read" });
    case "sensor":
    case "sensed":
      return applyEdge(state, input, context);
    case "shoe-report":
      return followShoe(state, input.report);
    case "press": {
      const action = actionOf(rules.situation(state, activity), input.press);
      return action ? rules.press(state, activity, action, context) : noEvents(state);
    }
    case "timeout":
      return timeOut(state, input.timer, context);
    case "device":
      return noteDevice(state, input);
    case "journal":
      return { state: { ...state, logging: input.logging }, events: [input] };
    case "pages":
      return notePages(state, input, context);
    case "not-saved":
    case "not-shut-down":
      return notify(state, { code: input.type }, [], input.detail);
    case "night":
    case "choose":
    case "amend":
    case "set-rules":
      return applyPageRequest(state, input);
    case "set-decks":
      return setDecks(state, input.decks);
    case "school":
      return applySchoolAction(state, input.action, context);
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
  const { activity, sensing } = state;
  if (timer === "sensor") return endWindow(state);
  if (timer === "stuck") return noteStuck(state);
  if (timer === "repeat") return noEvents({ ...state, clearedReaderAt: state.dealing.shoe.layout.resultId });
  // The cards that wait left the shoe before this pause, so it must come after them.
  if (timer === "hold" && isBehind(sensing))
    return noEvents({ ...state, sensing: { ...sensing, paused: true } });
  if (timer !== "hold" && timer !== "sweep")
    return rulesFor(activity).timeOut(state, activity, timer, context);
  const { dealing, announced } = applyDealerInput(state.dealing, {
    type: timer === "hold" ? "hold-over" : "swept",
  });
  return { state: { ...state, dealing }, events: announced };
}

function noteDevice(state: TableState, input: Extract<Input, { type: "device" }>): Step {
  // A sensor that is still covered when it comes back reports that afresh.
  const sensing = input.device === "sensor" && !input.online ? uncover(state.sensing, null) : state.sensing;
  const next = { ...state, sensing, online: { ...state.online, [input.device]: input.online } };
  const events = [{ ...input, changed: input.online !== state.online[input.device] }];
  // A card that was drawn while the reader was away is missing from the hands.
  const readerIsBack = input.device === "reader" && input.online && state.online.reader === false;
  const mayLackCard = readerIsBack && state.activity.type === "dealing" && inMidCoup(state.dealing.shoe);
  return mayLackCard ? notify(next, { code: "check-cards" }, events) : { state: next, events };
}

function notePages(state: TableState, input: Extract<Input, { type: "pages" }>, context: Context): Step {
  const next = { ...state, pagesUrl: input.url };
  // Do not replace a warning from the start-up. The menu has the address too.
  if (!context.appliance || !input.url || isWarning(state.notice)) return { state: next, events: [input] };
  return notify(next, { code: "address", url: input.url }, [input]);
}

/** Ends the process when as many results stand as `--coups` asked for. */
function countCoups({ state, events }: Step): Step {
  if (state.coupsToDeal === null) return { state, events };
  const count = (type: string): number => events.filter((event) => event.type === type).length;
  const coupsToDeal = state.coupsToDeal - count("result") + count("retracted");
  return {
    state: { ...state, coupsToDeal },
    events: coupsToDeal > 0 ? events : [...events, { type: "quit" }],
  };
}
