import type { JSX } from "preact";
import type { Decision, Question } from "../../../../../core/training/school/schema.js";
import {
  callAtFault,
  correctionOf,
  type RuleCell,
  rightCall,
  ruleRowOf,
  sayRule,
} from "../../../../../present/school/teaching.js";
import { Hands } from "../../cards/hands.js";
import { PlayingCard } from "../../cards/playing-card.js";
import { language, schoolText } from "../../text.js";
import { css } from "./question.module.css";

export function QuestionCards({ question }: { question: Question }): JSX.Element {
  const hands = (["player", "banker"] as const).map((name) => ({
    name,
    cards: question[name],
    total: null,
    action: "wait" as const,
  }));
  const spare = question.slip === "extra-unseen" ? null : question.spare;
  return (
    <div data-hands="question" class={css("question-cards")}>
      <Hands table={{ coup: { hands, next: null }, result: null, holders: {} }} />
      {spare !== undefined && (
        <div class={css("spare")}>
          <PlayingCard card={spare} />
        </div>
      )}
    </div>
  );
}

function Rule({ question }: { question: Question }): JSX.Element {
  const row = ruleRowOf(question, language);
  const cellsOf = (textOf: (cell: RuleCell) => string): JSX.Element[] | undefined =>
    row?.cells.map((cell) => (
      <td key={cell.head} class={css(cell.marked ? "marked" : "")}>
        {textOf(cell)}
      </td>
    ));
  return (
    <>
      <p>{sayRule(question, language)}</p>
      {row && (
        <table class={css("rule-row")}>
          <tbody>
            <tr>
              <th scope="row" rowSpan={2}>
                {row.label}
              </th>
              {cellsOf(({ head }) => head)}
            </tr>
            <tr>{cellsOf(({ draws }) => schoolText[draws ? "say-draw" : "say-stand"].charAt(0))}</tr>
          </tbody>
        </table>
      )}
    </>
  );
}

/** A rule on a card of its own. */
export function RuleCard({ question, heading }: { question: Question; heading?: string }): JSX.Element {
  return (
    <div class="lesson stack">
      {heading && <h3>{heading}</h3>}
      <Rule question={question} />
    </div>
  );
}

export function paragraphs(lines: readonly string[], classes?: string): JSX.Element[] {
  return lines.map((line) => (
    <p key={line} class={classes}>
      {line}
    </p>
  ));
}

export function Explanation({ decision }: { decision: Decision }): JSX.Element {
  const { wrong, working, trap } = correctionOf(decision, language);
  return (
    <div class="lesson stack">
      <p>
        {wrong} <b>{rightCall(decision.question, language)}</b>
      </p>
      {paragraphs(working, css("working"))}
      <Rule question={callAtFault(decision.question)} />
      {trap && <b>{trap}</b>}
    </div>
  );
}
