import * as z from "zod";
import { USUAL_HOUSE } from "../../../core/config/rules.js";
import { COMMANDS } from "../../../core/dealing/commands.js";
import { DECK, RANKS } from "../../../core/rules/card.js";
import { HAND_NAME, LAID_HANDS } from "../../../core/rules/schema.js";
import { PRESSES } from "../../../core/table/dealer/controls.js";
import { type Input, TIMERS } from "../../../core/table/inputs.js";
import { lessonAtTable, type Step, type TableState } from "../../../core/table/state.js";
import { TAG_REQUEST } from "../../../core/tags/requests.js";
import { SCHOOL_REQUEST, type SchoolAction } from "../../../core/training/school/requests.js";
import { STORED_SETTINGS } from "../../../storage/migrations.js";

// A recording is sent to other people. So it has all that can change the deal, and no name, key, address or bet.

const card = z.enum([...DECK, ...RANKS]);

export const RECORDED_INPUT: z.ZodType<Input> = z.union([
  z.object({ type: z.literal("press"), press: z.enum(PRESSES) }),
  z.object({ type: z.literal("timeout"), timer: z.enum(TIMERS) }),
  z.object({
    type: z.literal("device"),
    device: z.enum(["reader", "panel", "sensor", "camera"]),
    online: z.boolean(),
  }),
  z.object({ type: z.literal("sensor"), covered: z.boolean(), ms: z.int().min(0) }),
  z.object({ type: z.literal("switch-sensor"), on: z.boolean() }),
  z.object({ type: z.literal("menu-pick"), index: z.int() }),
  z.object({ type: z.literal("pages"), url: z.string().nullable() }),
  z.object({
    type: z.literal("sighting"),
    isWitness: z.boolean(),
    cards: z
      .array(
        z.object({
          id: z.int(),
          hand: HAND_NAME,
          card: card.or(z.literal("back")).nullable(),
          likely: z.array(card),
          came: z.int(),
        }),
      )
      .nullable(),
  }),
  TAG_REQUEST,
  SCHOOL_REQUEST,
  z.object({
    type: z.literal("entered"),
    reading: z.union([
      z.object({ type: z.literal("card"), card }),
      z.object({ type: z.literal("command"), command: z.enum(COMMANDS) }),
    ]),
  }),
  z.object({ type: z.literal("insert"), card, at: z.int().min(1) }),
  z.object({ type: z.literal("amend"), id: z.int(), hands: LAID_HANDS.nullable() }),
  z
    .object({ type: z.literal("set-rules"), settings: STORED_SETTINGS })
    .transform((rules) => ({ ...rules, house: USUAL_HOUSE, keys: {} })),
]);

const CLOSE_MENU: Input = { type: "timeout", timer: "menu" };

/** What a recording keeps of an input that the table took. A new kind of input does not compile until it is listed. */
export function inputsToRecord(input: Input, before: TableState, after: Step): object[] | "in the bytes" {
  // The night or the school can turn down a choice from the menu. Playback has neither, and would carry it out.
  const notices = after.events.flatMap((event) => (event.type === "notice" ? event.notice.code : []));
  if (notices.includes("no-lesson") || notices.includes("decks-not-set")) return [CLOSE_MENU];

  switch (input.type) {
    case "card":
    case "command":
    case "tag":
    case "tag-confirmed":
    case "collision":
    case "unknown":
    case "misread":
    case "sensed":
    case "garbled":
    case "no-read":
    case "alarm":
    case "shoe-report":
      return "in the bytes";
    case "journal":
    case "data-fault":
    case "faults-seen":
    case "school-read":
    case "not-shut-down":
      return [];
    case "device":
      return input.device === "broker"
        ? []
        : [{ type: "device", device: input.device, online: input.online }];
    case "pages":
      return [{ type: "pages", url: input.url && "http://sabot.local/" }];
    case "choose":
      return [{ type: "entered", reading: { type: "command", command: input.action } }];
    case "night":
      return notices.includes("decks-set")
        ? [{ type: "set-decks", decks: after.state.dealing.settings.decks }]
        : [];
    case "set-rules":
      return [{ type: "set-rules", settings: input.settings }];
    case "school":
      return schoolActionsToRecord(input.action, before, after.state).map((action) => ({
        type: "school",
        action,
      }));
    case "press":
    case "timeout":
    case "sensor":
    case "sighting":
    case "switch-sensor":
    case "menu-pick":
    case "entered":
    case "insert":
    case "amend":
    case "end-lesson":
    case "enrol-deck":
    case "enrol-these":
    case "find-card":
    case "check-deck":
    case "job-command":
    case "name-card":
    case "set-decks":
    case "import-tags":
      return [input];
  }
}

/** A lesson at the table needs its trainee, its plan and its calls. What happens at a desk does not reach the cards. */
function schoolActionsToRecord(action: SchoolAction, before: TableState, after: TableState): SchoolAction[] {
  if (["lesson", "stack", "plan", "remove"].includes(action.do)) return [action];
  if (action.do === "answer") return action.trainee === lessonAtTable(before)?.trainee ? [action] : [];
  return after.classroom.school.trainees
    .filter(({ id }) => id > before.classroom.school.lastId)
    .map(({ id }) => ({ do: "enrol", name: standInName(id), key: null }));
}

export function standInName(trainee: number): string {
  return `Trainee ${trainee}`;
}
