import { deal } from "../dealing/dealing.js";
import { inMidCoup } from "../dealing/shoe.js";
import { act } from "./activities/dealing.js";
import { finishJob, request } from "./activities/job.js";
import { attendSchool, endLesson } from "./activities/lesson.js";
import { follow } from "./casino-shoe.js";
import { effectOf } from "./controls.js";
import { read } from "./identify.js";
import type { Input, Timer } from "./inputs.js";
import { isWarning } from "./notices.js";
import { answer, scored } from "./page-requests.js";
import { situationOf } from "./situation.js";
import { notify, quiet, type Step, type TableState } from "./state.js";

export function step(before: TableState, input: Input, clock = before.clock): Step {
  const state = clock === before.clock ? before : { ...before, clock };
  const next = take(state, input);
  if (next.state.dealing === state.dealing && next.state.house === state.house) return next;
  return scored(next, state.dealing.shoe);
}

function take(state: TableState, input: Input): Step {
  switch (input.type) {
    case "card":
    case "command":
    case "tag":
    case "tag-confirmed":
    case "collision":
    case "unknown":
    case "garbled":
    case "no-read":
      return read(state, input);
    case "entered":
      return read(state, input.reading);
    case "shoe-report":
      return follow(state, input.report);
    case "press": {
      const effect = effectOf(situationOf(state), input.press);
      return effect ? act(state, effect) : quiet(state);
    }
    case "timeout":
      return timeOut(state, input.timer);
    case "device": {
      const next = { ...state, online: { ...state.online, [input.device]: input.online } };
      const events = [{ ...input, changed: input.online !== state.online[input.device] }];
      // A card drawn while the reader was away is missing from the hands.
      const back = input.device === "reader" && input.online && state.online.reader === false;
      return back && inMidCoup(state.dealing.shoe) && !state.job
        ? notify(next, { code: "check-cards" }, events)
        : { state: next, events };
    }
    case "journal":
      return { state: { ...state, logging: input.logging }, events: [input] };
    case "night":
    case "choose":
    case "amend":
    case "set-rules":
      return answer(state, input);
    case "school":
      return attendSchool(state, input.action);
    case "end-lesson":
      return endLesson(state);
    case "pages": {
      const next = { ...state, address: input.address };
      // A warning from the start-up matters more, and the menu has the address too.
      const shows = state.appliance && input.address && !isWarning(state.notice);
      return shows
        ? notify(next, { code: "address", url: input.address.url }, [input])
        : { state: next, events: [input] };
    }
    case "not-saved":
    case "not-shut-down":
      return notify(state, { code: input.type }, [], input.detail);
    default:
      return request(state, input);
  }
}

function timeOut(state: TableState, timer: Timer): Step {
  if (timer === "menu") return quiet({ ...state, overlay: null });
  if (timer === "lesson" || timer === "exam") return endLesson(state, timer === "exam");
  if (timer === "job") return finishJob(state);
  if (timer === "reminder")
    return situationOf(state) === "dealing" ? notify(state, { code: "reminder" }) : quiet(state);
  const { dealing, announced } = deal(state.dealing, { type: timer === "hold" ? "hold-over" : "swept" });
  return { state: { ...state, dealing }, events: announced };
}
