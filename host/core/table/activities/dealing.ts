import { isFinished } from "../../dealing/check.js";
import { type Command, isCommand } from "../../dealing/commands.js";
import { cardAtTable, drawnOf, isAwaited } from "../../dealing/deal.js";
import { feltOf } from "../../dealing/layout.js";
import { mistakeOf } from "../../dealing/mistakes.js";
import { inMidCoup } from "../../dealing/shoe.js";
import { applyCommand, applyDeal } from "../apply-deal.js";
import { answerWithButton, answerWithCard } from "../camera/answers.js";
import { actionOf, BUTTONS, type ButtonAction } from "../dealer/controls.js";
import { isCountQuestion, pressInCount } from "../dealer/count-question.js";
import { moveGap, openGap, readIntoGap } from "../dealer/insertion.js";
import { moveInMenu } from "../dealer/menu.js";
import { openMenu, pickFromMenu } from "../dealer/menu-items.js";
import { refusalIn } from "../events.js";
import { setDecks } from "../requests/pages.js";
import type { Context } from "../setup.js";
import { dropForeignTags } from "../sources/identify.js";
import { takeCollision, takeRead } from "../sources/reads.js";
import {
  closeOverlay,
  closeOverlayAndNotify,
  noEvents,
  notify,
  overlayOf,
  type Step,
  showOverlay,
  type TableState,
} from "../state.js";
import { dealingSituation, dealingView, mayCount } from "./dealing-view.js";
import type { ActivityOf, ActivityRules } from "./rules.js";

const MENU_SECONDS = 20;

export const DEALING_RULES: ActivityRules<ActivityOf<"dealing">> = {
  situation: dealingSituation,
  view: dealingView,
  press: (state, _activity, action, context) =>
    pressInCount(state, action, state.dealing.settings.game, (each) => applyAction(state, each, context)),

  read: (state, { overlay }, identified, context) => {
    const read = dropForeignTags(identified);
    switch (read.type) {
      case "card": {
        const drawn = { ...drawnOf(read), card: cardAtTable(state.dealing.settings, read.card) };
        const answer =
          read.entered || !state.camera?.isWitness ? answerWithCard(state, drawn.card) : undefined;
        if (answer) return answer;
        if (read.burned) return applyDeal(state, { type: "card", ...drawn, burned: true });
        if (overlay?.type === "gap" && !state.dealing.shoe.layout.deal.some(isAwaited))
          return readIntoGap(state, overlay.at, drawn);
        return takeRead(state, { entered: read.entered, ...drawn }, applyDeal, context);
      }
      case "command":
        return applyAction(state, actionOfWord(state, read.command), context);
      case "unknown":
        return closeOverlayAndNotify(
          state,
          { code: "unknown-card", text: read.text, cause: read.cause },
          read.detail,
        );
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

  timeOut: (state, _activity, timer) => {
    if (timer === "menu") return noEvents(closeOverlay(state));
    const { shoe } = state.dealing;
    const isDue = !isFinished(shoe) && dealingSituation(state) === "dealing" && !mistakeOf(shoe);
    return timer === "reminder" && isDue ? notify(state, { code: "reminder" }) : noEvents(state);
  },
};

/** A word that is also a button does what that button would. But NEW does not ask first, and no such word is a count. */
function actionOfWord(state: TableState, command: Command): ButtonAction {
  const situation = dealingSituation(state);
  const button = BUTTONS.find((each) => each === command && each !== "new" && !isCountQuestion(situation));
  return (button && actionOf(situation, button)) ?? command;
}

/** Whether OK opens the count's question: in mid-coup, and after a count that differed. */
function okAsksCount(state: TableState): boolean {
  const { shoe } = state.dealing;
  const code = mistakeOf(shoe)?.code;
  if (code === "count-differs" || code === "misdealt") return true;
  return mayCount(shoe) && dealingSituation(closeOverlay(state)) === "dealing";
}

function applyAction(state: TableState, action: ButtonAction, context: Context): Step {
  const overlay = overlayOf(state);
  const answer = overlay ? undefined : answerWithButton(state, action);
  if (answer) return answer;
  // OK is the natural answer to "Check the cards", and must not count as ending the coup early.
  const answersNotice = action === "ok" && state.notice?.code === "check-cards";
  if (answersNotice && dealingSituation(state) === "dealing") return showOverlay(state, null);
  if (action === "ok" && okAsksCount(state))
    return { ...showOverlay(state, { type: "count" }), events: [{ type: "check" }] };
  if (action === "undo" && overlay?.type === "count") return showOverlay(state, null);
  if (isCommand(action)) return applyCommand(state, action);
  if (action === "dismiss") return showOverlay(state, null);
  if (action === "menu") return openMenu(state, context);
  if (action === "open-gap") return openGap(state);
  if (action !== "ask-new") return pressInOverlay(state, action, context);
  // An untouched shoe has nothing to lose, and at an impossible card NEW is itself the answer.
  if (state.dealing.pendingOpening || mistakeOf(state.dealing.shoe)?.code === "impossible-card")
    return applyCommand(state, "new");
  return showOverlay(state, { type: "new-shoe-question" });
}

/** The actions that only this overlay's row of the controls has. */
function pressInOverlay(state: TableState, action: ButtonAction, context: Context): Step {
  const overlay = overlayOf(state);
  if (overlay?.type === "gap") return moveGap(state, overlay.at, action === "later" ? 1 : -1);
  if (overlay?.type === "menu") {
    if (action === "pick") return pickFromMenu(state, overlay.index, context);
    return showOverlay(state, moveInMenu(overlay, action === "next-item" ? 1 : -1));
  }
  if (action === "accept" && overlay?.type === "shut-down-question")
    return notify(closeOverlay(state), { code: "shutting-down" }, [{ type: "power-off" }]);
  if (action !== "accept" || overlay?.type !== "decks-question") return noEvents(state);
  const step = setDecks(state, overlay.decks);
  return refusalIn(step.events) ? closeOverlayAndNotify(state, { code: "decks-not-set" }) : step;
}
