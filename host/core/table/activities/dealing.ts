import { isFinished } from "../../dealing/check.js";
import { type Command, isCommand } from "../../dealing/commands.js";
import { cardAtTable, drawnOf, isAwaited } from "../../dealing/deal.js";
import { feltOf } from "../../dealing/layout.js";
import { mistakeOf } from "../../dealing/mistakes.js";
import { inMidCoup } from "../../dealing/shoe.js";
import { applyDeal } from "../apply-deal.js";
import { answerWithButton, answerWithCard } from "../camera/answers.js";
import { actionOf, BUTTONS, type ButtonAction } from "../dealer/controls.js";
import { isCountQuestion, pressInCount } from "../dealer/count-question.js";
import { moveGap, openGap, readIntoGap } from "../dealer/insertion.js";
import { type Menu, mainMenu, moveInMenu, pickItem } from "../dealer/menu.js";
import { refusalIn } from "../events.js";
import { setDecks } from "../requests/pages.js";
import { beginLessonFromMenu } from "../requests/school.js";
import { beginJob } from "../requests/tags.js";
import type { Context } from "../setup.js";
import { dropForeignTags } from "../sources/identify.js";
import { takeCollision, takeRead } from "../sources/reads.js";
import { switchSensor } from "../sources/sensor.js";
import { closeOverlay, noEvents, notify, type Overlay, type Step, type TableState, warn } from "../state.js";
import { dealingSituation, dealingView, mayCount } from "./dealing-view.js";
import type { ActivityOf, ActivityRules } from "./rules.js";

type DealingActivity = ActivityOf<"dealing">;

const MENU_SECONDS = 20;

export const DEALING_RULES: ActivityRules<DealingActivity> = {
  situation: dealingSituation,
  view: dealingView,
  press: (state, activity, action, context) =>
    pressInCount(state, action, state.dealing.settings.game, (each) =>
      applyAction(state, activity, each, context),
    ),

  read: (state, activity, identified, context) => {
    const read = dropForeignTags(identified);
    switch (read.type) {
      case "card": {
        const drawn = { ...drawnOf(read), card: cardAtTable(state.dealing.settings, read.card) };
        const answer =
          read.entered || !state.camera?.isWitness ? answerWithCard(state, drawn.card) : undefined;
        if (answer) return answer;
        if (read.burned) return applyDeal(state, { type: "card", ...drawn, burned: true });
        if (activity.overlay?.type === "gap" && !state.dealing.shoe.layout.deal.some(isAwaited))
          return readIntoGap(state, activity.overlay.at, drawn);
        return takeRead(state, { entered: read.entered, ...drawn }, applyDeal, context);
      }
      case "command":
        return applyAction(state, activity, actionOfWord(state, activity, read.command), context);
      case "unknown":
        return warn(state, { code: "unknown-card", text: read.text, cause: read.cause }, read.detail);
      case "collision":
        return takeCollision(state, read.codes, applyDeal, context);
      case "tag-confirmed":
        return noEvents(state);
    }
  },

  waits: ({ dealing: { shoe } }, { overlay }, { remindSeconds }) => ({
    menu: overlay && { seconds: MENU_SECONDS, subject: overlay },
    reminder:
      remindSeconds > 0 && inMidCoup(shoe)
        ? { seconds: remindSeconds, subject: feltOf(shoe).inHands.at(-1) }
        : null,
  }),

  timeOut: (state, activity, timer) => {
    if (timer === "menu") return noEvents(closeOverlay(state));
    const reminds =
      timer === "reminder" &&
      !isFinished(state.dealing.shoe) &&
      dealingSituation(state, activity) === "dealing" &&
      !mistakeOf(state.dealing.shoe);
    return reminds ? notify(state, { code: "reminder" }) : noEvents(state);
  },
};

/** A word that is also a button does what that button would. But NEW does not ask first, and no such word is a count. */
function actionOfWord(state: TableState, activity: DealingActivity, command: Command): ButtonAction {
  const situation = dealingSituation(state, activity);
  const button = BUTTONS.find((each) => each === command && each !== "new" && !isCountQuestion(situation));
  return (button && actionOf(situation, button)) ?? command;
}

/** Whether OK opens the count's question: in mid-coup, and after a count that differed. */
function okAsksCount(state: TableState, activity: DealingActivity): boolean {
  const { shoe } = state.dealing;
  const code = mistakeOf(shoe)?.code;
  if (code === "count-differs" || code === "misdealt") return true;
  return mayCount(shoe) && dealingSituation(state, { ...activity, overlay: null }) === "dealing";
}

function applyAction(
  state: TableState,
  activity: DealingActivity,
  action: ButtonAction,
  context: Context,
): Step {
  const { overlay } = activity;
  const answer = overlay ? undefined : answerWithButton(state, action);
  if (answer) return answer;
  // OK is the natural answer to "Check the cards", and must not count as ending the coup early.
  if (
    action === "ok" &&
    state.notice?.code === "check-cards" &&
    dealingSituation(state, activity) === "dealing"
  )
    return showOverlay(state, null);
  if (action === "ok" && okAsksCount(state, activity))
    return { ...showOverlay(state, { type: "count" }), events: [{ type: "check" }] };
  if (action === "undo" && overlay?.type === "count") return showOverlay(state, null);
  if (isCommand(action)) return applyDeal(state, { type: "command", command: action });
  switch (action) {
    case "ask-new":
      // An untouched shoe has nothing to lose, and at an impossible card NEW is itself the answer.
      if (state.dealing.pendingOpening || mistakeOf(state.dealing.shoe)?.code === "impossible-card")
        return applyDeal(state, { type: "command", command: "new" });
      return showOverlay(state, { type: "new-shoe-question" });
    case "menu":
      return showOverlay(state, mainMenu(state, context));
    case "open-gap":
      return openGap(state);
    case "earlier":
    case "later":
      return overlay?.type === "gap"
        ? moveGap(state, overlay.at, action === "later" ? 1 : -1)
        : noEvents(state);
    case "dismiss":
      return showOverlay(state, null);
    case "accept":
      return overlay ? answerYes(state, overlay) : noEvents(state);
    default:
      return overlay?.type === "menu" ? useMenu(state, overlay, action, context) : noEvents(state);
  }
}

function showOverlay(state: TableState, overlay: Overlay | null): Step {
  return noEvents({ ...state, activity: { type: "dealing", overlay }, notice: null });
}

function answerYes(state: TableState, question: Overlay): Step {
  if (question.type !== "decks-question") {
    return notify(closeOverlay(state), { code: "shutting-down" }, [{ type: "power-off" }]);
  }
  const step = setDecks(state, question.decks);
  return refusalIn(step.events) ? warn(state, { code: "decks-not-set" }) : step;
}

/** A page shows every item of the open menu as a button. */
export function pickFromMenu(state: TableState, index: number, context: Context): Step {
  const menu = state.activity.type === "dealing" ? state.activity.overlay : null;
  return menu?.type === "menu" && menu.items[index]
    ? useMenu(state, { ...menu, index }, "pick", context)
    : noEvents(state);
}

function useMenu(state: TableState, menu: Menu, action: ButtonAction, context: Context): Step {
  if (action !== "pick") return showOverlay(state, moveInMenu(menu, action === "next-item" ? 1 : -1));
  const picked = pickItem(menu, state);
  switch (picked.type) {
    case "menu":
    case "address":
    case "shut-down-question":
      return showOverlay(state, picked);
    case "command":
      return applyDeal(state, picked);
    case "open-gap":
      return openGap(state);
    case "switch-sensor":
      return switchSensor(state, applyDeal);
    case "lesson":
      return beginLessonFromMenu(state, picked.item, context);
    default:
      return beginJob(state, picked, context);
  }
}
