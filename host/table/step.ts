import type { Announcement } from "../dealing/announcements.js";
import { type DealerInput, deal } from "../dealing/dealing.js";
import type { Settings } from "../dealing/moves.js";
import { resume, type ShoeLog, type UnreadableShoe } from "../dealing/replay.js";
import { burnOwed, coupOnDisplay, inMidCoup, type Shoe } from "../dealing/shoe.js";
import { BUTTONS, type Effect, effectOf, MENU } from "./controls.js";
import { situationOf } from "./situation.js";
import type { Input, Notice, Step, TableEvent, TableState, Timer } from "./state.js";

export interface Start {
  readonly settings: Settings;
  readonly remindSeconds?: number;
  /** The journal's last shoe. */
  readonly log?: ShoeLog | UnreadableShoe | null;
  /** What became of a journal that could not be read. */
  readonly damage?: string | null;
}

export function start({ settings, remindSeconds = 0, log = null, damage = null }: Start): Step {
  const { dealing, announced } = resume(log, settings);
  const state: TableState = {
    dealing,
    notice: null,
    overlay: null,
    online: {},
    logging: true,
    remindSeconds,
  };
  const events: TableEvent[] = [{ type: "ready" }, promptFor(dealing.shoe), ...announced];

  if (damage !== null) return notify(state, { code: "journal-damaged" }, events, damage);
  const reason = announced.find((each) => each.type === "closed")?.reason;
  if (reason === "settings-changed" || reason === "replays-differently")
    return notify(state, { code: reason }, events);
  return inMidCoup(dealing.shoe) ? notify(state, { code: "check-cards" }, events) : { state, events };
}

export function step(state: TableState, input: Input): Step {
  switch (input.type) {
    case "card":
      return forward(state, input);
    case "command": {
      // A word that is also a button answers a question as the button would.
      const button = BUTTONS.find((each) => each === input.command && each !== "new");
      return act(state, (button && effectOf(situationOf(state), button)) ?? input.command);
    }
    case "press": {
      const effect = effectOf(situationOf(state), input.press);
      return effect ? act(state, effect) : { state, events: [] };
    }
    case "unknown":
      return notify(
        { ...state, overlay: null },
        { code: "unknown-card", text: input.code },
        [],
        input.detail,
      );
    case "garbled":
      return notify({ ...state, overlay: null }, { code: "garbled-read" });
    case "timeout":
      return timeOut(state, input.timer);
    case "device": {
      const next = { ...state, online: { ...state.online, [input.device]: input.online } };
      const events = [{ ...input, changed: input.online !== state.online[input.device] }];
      // A card drawn while the reader was away is missing from the hands.
      const back = input.device === "reader" && input.online && state.online.reader === false;
      return back && inMidCoup(state.dealing.shoe)
        ? notify(next, { code: "check-cards" }, events)
        : { state: next, events };
    }
    case "journal":
      return { state: { ...state, logging: input.logging }, events: [input] };
  }
}

function timeOut(state: TableState, timer: Timer): Step {
  if (timer === "menu") return { state: { ...state, overlay: null }, events: [] };
  if (timer === "reminder") {
    return situationOf(state) === "dealing" ? notify(state, { code: "reminder" }) : { state, events: [] };
  }
  const { dealing, announced } = deal(state.dealing, { type: timer === "hold" ? "hold-over" : "swept" });
  return { state: { ...state, dealing }, events: announced };
}

function act(state: TableState, effect: Effect): Step {
  const show = (overlay: TableState["overlay"]): Step => ({
    state: { ...state, overlay, notice: null },
    events: [],
  });
  const index = state.overlay?.type === "menu" ? state.overlay.index : 0;
  switch (effect) {
    case "ask-new":
      return state.dealing.unannounced ? act(state, "new") : show({ type: "asking" });
    case "menu":
      return show({ type: "menu", index: 0 });
    case "next-item":
      return show({ type: "menu", index: (index + 1) % MENU.length });
    case "previous-item":
      return show({ type: "menu", index: (index + MENU.length - 1) % MENU.length });
    case "pick":
      return act(state, MENU[index] ?? "dismiss");
    case "dismiss":
      return show(null);
    default:
      return forward(state, { type: "command", command: effect });
  }
}

/** Hands a card or a command to dealing, and says what came of it. */
function forward(before: TableState, input: DealerInput): Step {
  const { dealing, announced } = deal(before.dealing, input);
  const repeatRead = input.type === "card" && dealing === before.dealing && announced.length === 0;
  if (repeatRead) return { state: before, events: [] };

  const state = { ...before, dealing, overlay: null, notice: null };
  const events = announced.flatMap((each): TableEvent[] =>
    each.type === "dealt" ? [each, { type: "prompt", coup: each.coup, burn: 0 }] : [each],
  );
  if (needsPrompt(before.dealing.shoe, dealing.shoe, announced)) events.push(promptFor(dealing.shoe));
  const notice = confirmation(input, before.dealing.shoe, announced);
  return notice ? notify(state, notice, events) : { state, events };
}

/** Whether the hands or the burn changed by some other way than a card. */
function needsPrompt(before: Shoe, after: Shoe, announced: readonly Announcement[]): boolean {
  if (announced.some((each) => each.type === "dealt")) return false;
  if (announced.some((each) => ["repaired", "nothing-to-repair", "closed"].includes(each.type))) return true;
  return before.layout.stage !== after.layout.stage || before.burn.unseen !== after.burn.unseen;
}

function confirmation(
  input: DealerInput,
  { layout }: Shoe,
  announced: readonly Announcement[],
): Notice | null {
  if (input.type === "command" && input.command === "new") return { code: "new-shoe" };
  for (const each of announced) {
    if (each.type === "closed") return { code: "new-shoe" };
    // A brisk dealer's first card of this coup may have come within the hold.
    if (each.type === "dealt" && input.type === "card" && layout.extras.length > 0) {
      return { code: "extras-burned", cards: layout.extras.map((drawn) => drawn.card) };
    }
    if (each.type === "repaired") return { code: "repaired", repair: each.repair, card: each.card };
    if (each.type === "nothing-to-repair") return { code: "nothing-to-repair" };
    if (each.type === "cut") return { code: "cut-card" };
  }
  return null;
}

function promptFor(shoe: Shoe): TableEvent {
  return { type: "prompt", coup: coupOnDisplay(shoe), burn: burnOwed(shoe) };
}

function notify(
  state: TableState,
  notice: Notice,
  events: readonly TableEvent[] = [],
  detail?: string,
): Step {
  return { state: { ...state, notice }, events: [...events, { type: "notice", notice, detail }] };
}
