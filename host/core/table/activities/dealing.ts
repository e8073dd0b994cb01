import type { Effect } from "../controls.js";
import { cardPicker, type Menu, mainMenu, pick } from "../menu.js";
import { andThen, notify, quiet, type Step, type TableState } from "../state.js";
import { request } from "./job.js";
import { beginFromMenu, endLesson, inLesson, toDealer } from "./lesson.js";

/** Does what the controls table says that a button does. */
export function act(state: TableState, effect: Effect): Step {
  const { overlay, book } = state;
  const show = (shown: TableState["overlay"]): Step => quiet({ ...state, overlay: shown, notice: null });
  const menu = overlay?.type === "menu" ? overlay : mainMenu(state);
  const turn = (by: number): Menu => ({
    ...menu,
    index: (menu.index + by + menu.items.length) % menu.items.length,
  });

  switch (effect) {
    case "ask-new":
      return state.dealing.unannounced ? act(state, "new") : show({ type: "asking" });
    case "menu":
      return show(mainMenu(state));
    case "next-item":
      return show(turn(1));
    case "previous-item":
      return show(turn(-1));
    case "pick": {
      const picked = pick(menu, state);
      if (picked === "shut-down") return show({ type: "powering-off" });
      if (picked === "pages") return show({ type: "address" });
      if (typeof picked === "string") return act(state, picked);
      if ("top" in picked) return beginFromMenu(state, picked);
      return picked.type === "menu" ? show(picked) : request(state, picked);
    }
    case "pick-card":
      return quiet({ ...state, job: null, notice: null, overlay: cardPicker(book) });
    case "dismiss":
      return show(null);
    case "accept":
      if (overlay?.type === "powering-off")
        return notify({ ...state, overlay: null }, { code: "shutting-down" });
      return andThen(show(null), (now) =>
        overlay?.type === "offer" ? request(now, { type: "set-decks", decks: overlay.decks }) : quiet(now),
      );
    case "hint":
      return state.classroom.lesson
        ? inLesson(state, state.classroom.lesson, { type: "hint" })
        : quiet(state);
    case "end-lesson":
      return endLesson(state);
    case "skip":
    case "finish":
      return request(state, { type: "job-command", command: effect });
    case "step-back":
      return request(state, { type: "job-command", command: "undo" });
    default:
      return toDealer(state, { type: "command", command: effect });
  }
}
