import type * as z from "zod";
import { type Card, hasSuit } from "../../../core/rules/card.js";
import { takesRanks } from "../../../core/table/state.js";
import { traineeOf } from "../../../core/training/school/school.js";
import type { NightAction } from "../../../core/wagers/actions.js";
import { seatOf } from "../../../core/wagers/night.js";
import { PHRASES } from "../../../present/i18n/languages.js";
import { previewInsertion } from "../insertion-preview.js";
import { recordOf } from "../school-views.js";
import type { HandOvers } from "./hand-overs.js";
import { type HostedTable, Refused, sendIfRoom, sendOrRefuse } from "./hosted.js";
import type { DEALER_REQUEST } from "./requests.js";
import { refuseOverridden, rulesInput } from "./rules-request.js";

type Request = z.output<typeof DEALER_REQUEST>;

const MOST_IDS = 200;

/** Carries out the dealer's requests. One that is sent again with the same id is done once. */
export class DealerRequests {
  readonly #table: HostedTable;
  readonly #handOvers: HandOvers;
  #doneIds: string[] = [];

  constructor(table: HostedTable, handOvers: HandOvers) {
    this.#table = table;
    this.#handOvers = handOvers;
  }

  handle(request: Request): object {
    const { night, classroom } = this.#table.state();
    if (!cardsIn(request).every(hasSuit) && !takesRanks(this.#table.state()))
      throw new Refused(409, "bad-request", {
        message: PHRASES[this.#table.config.language].coupScreen.needsSuit,
      });
    if (request.type === "record") {
      const trainee = traineeOf(classroom.school, request.trainee);
      if (!trainee) throw new Refused(409, "no-trainee");
      return recordOf(trainee);
    }
    if (request.type === "hand-over") {
      const { seat: id, trainee } = request;
      if (!(trainee ? traineeOf(classroom.school, id) : seatOf(night, id))) throw new Refused(409, "no-seat");
      return { code: this.#handOvers.makeCode(trainee ? { trainee: id } : { seat: id }) };
    }
    if (request.type === "preview-card") {
      const preview = previewInsertion(this.#table.state(), request, PHRASES[this.#table.config.language]);
      if ("refused" in preview) throw new Refused(409, preview.refused);
      return preview;
    }
    if (request.id && this.#doneIds.includes(request.id)) return {};
    try {
      changeTable(this.#table, request);
    } catch (error) {
      // The request took effect, so a second try must not repeat it.
      if (error instanceof Refused && error.code === "output-failed") this.#noteDone(request.id);
      throw error;
    }
    this.#noteDone(request.id);
    return {};
  }

  #noteDone(id: string | undefined): void {
    if (id) this.#doneIds = [...this.#doneIds, id].slice(-MOST_IDS);
  }
}

function cardsIn(request: Request): readonly Card[] {
  if (request.type === "amend") return Object.values(request.hands ?? {}).flat();
  return "card" in request ? [request.card] : [];
}

function changesDecks(table: HostedTable, action: NightAction): boolean {
  const { decks } = table.state().dealing.settings;
  return action.do === "start" && (action.decks ?? decks) !== decks;
}

function changeTable(
  table: HostedTable,
  request: Exclude<Request, { type: "record" | "hand-over" | "preview-card" }>,
): void {
  const id = request.id && `dealer/${request.id}`;
  if (request.type === "press") sendOrRefuse(table, { type: "press", press: request.press });
  if (request.type === "command")
    sendOrRefuse(table, { type: "entered", reading: { type: "command", command: request.command } });
  if (request.type === "card") {
    const { card, at } = request;
    sendOrRefuse(
      table,
      at ? { type: "insert", card, at } : { type: "entered", reading: { type: "card", card } },
    );
  }
  if (request.type === "sensor") sendOrRefuse(table, { type: "switch-sensor", on: request.on });
  if (request.type === "job") sendOrRefuse(table, request.request);
  if (request.type === "draw-card") table.dealer()?.drawCard();
  if (request.type === "miss-card") table.dealer()?.missCard();
  if (request.type === "pass-missed-card") table.dealer()?.passMissedCard();
  if (request.type === "auto") table.dealer()?.toggleAuto();
  if (request.type === "teach") sendIfRoom(table, request.request);
  if (request.type === "night" && changesDecks(table, request.action)) refuseOverridden(table, ["decks"]);
  if (request.type === "night") sendIfRoom(table, { type: "night", id, action: request.action });
  if (request.type === "act")
    sendIfRoom(table, {
      type: "night",
      id,
      action: { ...request.action, seat: request.seat, byDealer: true },
    });
  if (request.type === "amend")
    sendIfRoom(table, { type: "amend", id: request.result, hands: request.hands });
  if (request.type === "rules") sendIfRoom(table, rulesInput(table, request.keys));
}
