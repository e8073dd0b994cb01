import type { Outcome } from "../../core/dealing/announcements.js";
import type { ShownCoup, ShownHand } from "../../core/dealing/layout.js";
import { handsOf } from "../../core/dealing/result.js";
import { formatCard } from "../../core/rules/card.js";
import type { Output } from "../../core/table/output.js";
import type { ShoeEnding, View } from "../../core/table/view/view.js";
import { sayCards } from "../../present/cards/card-lists.js";
import type { Phrases } from "../../present/i18n/languages.js";
import { isTrouble, linesOf } from "../../present/lines.js";
import { type GetAccess, NO_ACCESS } from "../../present/pages-access.js";
import { sayNextCard, sayResult, sayRuling } from "../../present/sentences.js";
import { print } from "./stdout.js";

/** The table in plain lines. Without `steps`, only results and remarks are printed. */
export function textLines(phrases: Phrases, steps: boolean, getAccess: GetAccess = NO_ACCESS): Output {
  const { say } = phrases;
  let ending: ShoeEnding | null = null;
  return {
    name: "text",
    show: (view, events) => {
      for (const event of events) {
        for (const line of linesOf(event, view, phrases)) {
          if (line.message) print(isTrouble(line) ? `! ${line.message}` : line.message);
        }
        const access = event.type === "pages" && getAccess();
        if (access) print(say.pages(access.link, access.pin));
        if (event.type === "check") print(say.count.question);
        if (!steps) continue;
        if (event.type === "prompt")
          print(event.burn ? say.burn(event.burn) : stepLine(event.coup, view, phrases));
        if (event.type === "burned") print(say.burned(formatCard(event.card), event.left));
      }
      if (view.activity !== "dealing") return;
      if (steps && view.ending && view.ending !== ending) print(say.endings[view.ending]);
      ending = view.ending;
    },
    logged: (outcome) => print(outcomeLine(outcome, phrases)),
  };
}

function stepLine(coup: ShownCoup, { game, situation }: View, phrases: Phrases): string {
  const { hands, actions, say } = phrases;
  const word = ({ action }: ShownHand): string => {
    if (action === "deal" || action === "wait") return "";
    return actions[action === "natural" ? "stand" : action];
  };
  const shown = coup.hands.map(
    (hand) =>
      `${hands[hand.name]} ${sayCards(hand.cards).padEnd(11)} ${hand.cards.length ? (hand.total ?? "?") : " "} ${word(hand).padEnd(5)}`,
  );
  const why =
    sayRuling(coup, game, phrases) ??
    (coup.next ? sayNextCard(coup, coup.next, phrases) : situation === "turning" ? say.turn : "");
  return `  ${shown.join(" | ")} | ${why}`;
}

function outcomeLine(outcome: Outcome, phrases: Phrases): string {
  const { say, hands } = phrases;
  if (outcome.type === "retracted") return say.retracted;
  const cards = handsOf(outcome)
    .map(([name, hand]) => `${hands[name]} ${sayCards(hand.cards)}`)
    .join(", ");
  return `${say.coup(outcome.shoe, outcome.coup)}: ${sayResult(outcome, phrases)} (${cards})`;
}
