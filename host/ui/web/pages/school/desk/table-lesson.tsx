import type { ComponentChildren, JSX } from "preact";
import { countCommand } from "../../../../../core/dealing/commands.js";
import type { Ask } from "../../../../../core/training/drills/all.js";
import { choicesFor } from "../../../../../core/training/drills/questions.js";
import type { Question } from "../../../../../core/training/school/schema.js";
import { guidingQuestion, sayAnswer } from "../../../../../present/school/teaching.js";
import type { Parts } from "../../../views.js";
import { CountKeys } from "../../cards/count-keys.js";
import { Hands } from "../../cards/hands.js";
import { Button } from "../../controls/button.js";
import { language, phrases, schoolText } from "../../text.js";
import { RuleCard } from "./question.js";
import { css } from "./table-lesson.module.css";

/** A dealer's words for an answer. */
function sayCall(question: Question, answer: string): string {
  const { ask } = question;
  if (ask === "player" || ask === "banker")
    return phrases.calls[answer === "draw" ? "draw" : "stand"](phrases.hands[ask]);
  if (answer === "player" || answer === "banker") return schoolText["case-wins"](phrases.hands[answer]);
  return sayAnswer(question, answer, language);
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
  const question = ask && { ask, player: [], banker: [] };
  const guiding = guidingQuestion(table.coup);
  return (
    <div class={css("sitting at-table stack")}>
      <Hands table={table} hidesCards={table.asksCount} />
      <p class="asked">{table.call}</p>
      {table.asksCount && <CountKeys game="punto-banco" onCount={(count) => onCall(countCommand(count))} />}
      <div class={css("answers")} hidden={table.asksCount}>
        {question &&
          (ask === "burn" ? ["done"] : choicesFor(question)).map((answer) => (
            <Button key={`${ask} ${answer}`} class={`picks-${answer}`} onTap={() => onCall(answer)}>
              {sayCall(question, answer)}
            </Button>
          ))}
      </div>
      {children}
      {guiding && <RuleCard question={guiding} />}
      {table.teaching.length > 0 && (
        <pre class={css("warning teaching")} role="status">
          {table.teaching.join("\n")}
        </pre>
      )}
    </div>
  );
}
