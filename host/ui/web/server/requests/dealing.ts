import * as z from "zod";
import { COMMANDS } from "../../../../core/dealing/commands.js";
import { type Card, hasSuit } from "../../../../core/rules/card.js";
import { CARD, LAID_HANDS } from "../../../../core/rules/schema.js";
import { PRESSES } from "../../../../core/table/dealer/controls.js";
import { takesRanks } from "../../../../core/table/state.js";
import { viewOf } from "../../../../core/table/view/view-of.js";
import { TAG_REQUEST } from "../../../../core/tags/requests.js";
import { PHRASES } from "../../../../present/i18n/languages.js";
import { menuLabels } from "../../../../present/lcd/overlay-rows.js";
import { standingResults } from "../../../../storage/journal/reader.js";
import { previewInsertion } from "../../insertion-preview.js";
import {
  type HostedTable,
  Refused,
  readTableJournal,
  sendOrRefuse,
  sendUnlessJournalFull,
} from "../hosted.js";
import { rulesInput } from "../rules.js";
import { row } from "./row.js";

const place = z.int().min(1);
const amendment = { result: z.int(), hands: LAID_HANDS.nullable() };

export const DEALING_REQUESTS = [
  row("dealer", "press", { press: z.enum(PRESSES) }, ({ press }, { table }) =>
    sendOrRefuse(table, { type: "press", press }),
  ),
  row("dealer", "command", { command: z.enum(COMMANDS) }, ({ command }, { table }) =>
    sendOrRefuse(table, { type: "entered", reading: { type: "command", command } }),
  ),
  row("dealer", "card", { card: CARD, at: place.optional() }, ({ card, at }, { table }) => {
    refuseMissingSuits(table, [card]);
    if (at) sendOrRefuse(table, { type: "insert", card, at });
    else sendOrRefuse(table, { type: "entered", reading: { type: "card", card } });
  }),
  row("dealer", "preview-card", { card: CARD, at: place }, (request, { table }) => {
    refuseMissingSuits(table, [request.card]);
    const preview = previewInsertion(table.state(), request, PHRASES[table.config.language]);
    if ("refused" in preview) throw new Refused(409, preview.refused);
    return preview;
  }),
  row("dealer", "amend", amendment, ({ result, hands }, { table }) => {
    refuseMissingSuits(table, Object.values(hands ?? {}).flat());
    sendUnlessJournalFull(table, { type: "amend", id: result, hands });
  }),
  row("dealer", "sensor", { on: z.boolean() }, ({ on }, { table }) =>
    sendOrRefuse(table, { type: "switch-sensor", on }),
  ),
  row("dealer", "menu-pick", { index: z.int(), label: z.string() }, ({ index, label }, { table }) => {
    // The menu may have moved on since the page drew it.
    if (menuLabels(viewOf(table.state()), PHRASES[table.config.language])?.[index] === label)
      sendOrRefuse(table, { type: "menu-pick", index });
  }),
  row("dealer", "shoe", { number: z.int().min(1) }, ({ number }, { table }) =>
    readTableJournal(table, (journal) => ({
      results: [...journal.shoes(number, number)].flatMap(standingResults).map(({ result }) => result),
    })),
  ),
  row("dealer", "faults-seen", { count: z.int().min(0) }, ({ count }, { table }) =>
    sendOrRefuse(table, { type: "faults-seen", count }),
  ),
  row("dealer", "job", { request: TAG_REQUEST }, ({ request }, { table }) => sendOrRefuse(table, request)),
  row("dealer", "rules", { keys: z.record(z.string(), z.unknown()) }, ({ keys }, { table }) =>
    sendUnlessJournalFull(table, rulesInput(table, keys)),
  ),

  // The virtual table's shoe.
  row("dealer", "draw-card", {}, (_, { table }) => void table.dealer()?.drawCard()),
  row("dealer", "miss-card", {}, (_, { table }) => void table.dealer()?.missCard()),
  row("dealer", "pass-missed-card", {}, (_, { table }) => void table.dealer()?.passMissedCard()),
  row("dealer", "auto", {}, (_, { table }) => void table.dealer()?.toggleAuto()),
];

function refuseMissingSuits(table: HostedTable, cards: readonly Card[]): void {
  if (cards.every(hasSuit) || takesRanks(table.state())) return;
  throw new Refused(409, "bad-request", { message: PHRASES[table.config.language].coupScreen.needsSuit });
}
