import { type Command, countCardsOf, NAMED_COMMANDS } from "../../dealing/commands.js";
import { lastPlaceToInsert } from "../../dealing/repairs.js";
import { DECK, SUITS, suitOf } from "../../rules/card.js";
import { ORDERS } from "../../tags/orders.js";
import type { JobRequest } from "../../tags/requests.js";
import { decksToEnrol } from "../../tags/tags.js";
import { LEVELS } from "../../training/lessons/lesson.js";
import { applyCommand, applyDeal } from "../apply-deal.js";
import { beginLessonFromMenu } from "../requests/school.js";
import { beginJob } from "../requests/tags.js";
import type { Context } from "../setup.js";
import { switchSensor } from "../sources/sensor.js";
import { noEvents, overlayOf, type Step, showOverlay, type TableState } from "../state.js";
import { openGap } from "./insertion.js";
import { CARD_ITEMS, DEALING_ITEMS, type MenuItem, menuOf } from "./menu.js";

export function openMenu(state: TableState, { readsTags, appliance, sensorWindowMs }: Context): Step {
  const { dealing, pagesUrl, sensor } = state;
  const tops: MenuItem["top"][] = [...DEALING_ITEMS, ...(readsTags ? CARD_ITEMS : [])];
  if (readsTags && dealing.settings.check !== "none") tops.push("counts");
  if (!dealing.settings.followsShoe) tops.push("train");
  if (lastPlaceToInsert(dealing.shoe) > 0) tops.push("insert");
  if (sensorWindowMs !== null) tops.push(sensor.switchedOff ? "sensor-on" : "sensor-off");
  if (pagesUrl) tops.push("pages");
  if (appliance) tops.push("shut-down");
  return showOverlay(state, menuOf(tops.map((top) => ({ top }))));
}

/** Does what this item of the open menu says, or opens its submenu. */
export function pickFromMenu(state: TableState, index: number, context: Context): Step {
  const menu = overlayOf(state);
  const item = menu?.type === "menu" && menu.items[index];
  if (!item) return noEvents(state);
  const { top, deck, order, suit, card } = item;
  const { book, classroom, dealing } = state;
  const offer = (choices: readonly Partial<MenuItem>[]): Step =>
    showOverlay(state, menuOf(choices.map((choice) => ({ ...item, ...choice }))));
  const begin = (request: JobRequest): Step => beginJob(state, request, context);
  const enrolCommands = (commands: readonly Command[]): Step =>
    begin({ type: "enrol-these", wanted: commands.map((command) => ({ command })) });

  switch (top) {
    case "check":
      return begin({ type: "check-deck" });
    case "train": {
      if (item.level) return beginLessonFromMenu(state, item, context);
      if (item.trainee) return offer([...LEVELS, "exam" as const].map((level) => ({ level })));
      const trainees = [...classroom.school.trainees, { id: 0, name: "" }];
      return offer(trainees.map(({ id, name }) => ({ trainee: { id, name } })));
    }
    case "commands":
      return enrolCommands(NAMED_COMMANDS);
    case "counts":
      return enrolCommands(countCardsOf(dealing.settings.game));
    case "enrol":
      if (deck === undefined) return offer(decksToEnrol(book.tags).map((each) => ({ deck: each })));
      if (order) return begin({ type: "enrol-deck", deck, order, confirm: true });
      return offer([...new Set([book.order, ...Object.keys(ORDERS)])].map((each) => ({ order: each })));
    case "replace":
      if (deck === undefined) return begin({ type: "find-card" });
      if (card) return begin({ type: "enrol-these", wanted: [{ deck, card }] });
      if (!suit) return offer(SUITS.map((each) => ({ suit: each })));
      return offer(DECK.filter((each) => suitOf(each) === suit).map((each) => ({ card: each })));
    case "insert":
      return openGap(state);
    case "sensor-off":
    case "sensor-on":
      return switchSensor(state, applyDeal);
    case "pages":
      return showOverlay(state, { type: "address" });
    case "shut-down":
      return showOverlay(state, { type: "shut-down-question" });
    default:
      return applyCommand(state, top);
  }
}
