import type { ComponentChildren, JSX } from "preact";
import { countCommand } from "../../../../../core/dealing/commands.js";
import type { HandName } from "../../../../../core/rules/game.js";
import type { Ask } from "../../../../../core/training/drills/all.js";
import { THIRD_CARD } from "../../../../../core/training/drills/third-card/drill.js";
import { WINNER } from "../../../../../core/training/drills/winner/drill.js";
import { wordsOfCall } from "../../../../../present/school/calls.js";
import type { Parts } from "../../../views.js";
import { CountKeys } from "../../cards/count-keys.js";
import { Hands } from "../../cards/hands.js";
import { classesOf } from "../../classes.js";
import { Button } from "../../controls/button.js";
import { phrases, schoolText } from "../../text.js";
import { Rule } from "./question.js";
import styles from "./table-lesson.module.css";

const css = classesOf(styles);

/** Each answer to a call, and the words that a dealer says for it. */
function callsFor(ask: Ask | null): [answer: string, words: string][] {
  if (ask === "burn") return [["done", schoolText["say-done"]]];
  if (ask === "player" || ask === "banker")
    return THIRD_CARD.asks[ask].choices.map((type) => [
      type,
      wordsOfCall({ type, hand: ask as HandName }, phrases),
    ]);
  if (ask === "natural")
    return THIRD_CARD.asks.natural.choices.map((choice) => [choice, schoolText[`say-${choice}`]]);
  if (ask !== "winner") return [];
  return WINNER.asks.winner.choices.map((winner) => [
    winner,
    winner === "tie" ? schoolText["say-tie"] : schoolText["case-wins"](phrases.hands[winner]),
  ]);
}

/** The rule's row for the hand that draws. Only the guided level tells which hand that is. */
function GuidingRule({ coup: { hands } }: Pick<Parts["table"], "coup">): JSX.Element | null {
  const drawing = hands.find(({ action }) => action === "draw");
  if (!drawing) return null;
  const [player = [], banker = []] = hands.map(({ cards }) => cards.filter((card) => card !== null));
  return (
    <div class="lesson stack">
      <Rule question={{ ask: drawing.name as Ask, player, banker }} />
    </div>
  );
}

interface TableLessonProps {
  readonly table: Parts["table"];
  readonly ask: Ask | null;
  /** Controls that must keep their place above the teaching. */
  readonly children?: ComponentChildren;
  onCall(answer: string): unknown;
}

/** A lesson with the table's own cards. Its calls are buttons with a dealer's words. */
export function TableLesson({ table, ask, children, onCall }: TableLessonProps): JSX.Element {
  return (
    <div class={css("sitting at-table stack")}>
      <Hands table={table} hidesCards={table.asksCount} />
      <p class="asked">{table.call}</p>
      {table.asksCount && <CountKeys game="punto-banco" onCount={(count) => onCall(countCommand(count))} />}
      <div class={css("answers")} hidden={table.asksCount}>
        {callsFor(ask).map(([answer, words]) => (
          <Button key={`${ask} ${answer}`} class={css(`picks-${answer}`)} onTap={() => onCall(answer)}>
            {words}
          </Button>
        ))}
      </div>
      {children}
      <GuidingRule coup={table.coup} />
      {table.teaching.length > 0 && (
        <pre class={css("warning teaching")} role="status">
          {table.teaching.join("\n")}
        </pre>
      )}
    </div>
  );
}
