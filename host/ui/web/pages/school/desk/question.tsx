import type { JSX } from "preact";
import type { Decision, Question } from "../../../../../core/training/school/schema.js";
import { correctionOf, ruleOf, trapOf } from "../../../../../present/school/teaching.js";
import { Hands } from "../../cards/hands.js";
import { PlayingCard } from "../../cards/playing-card.js";
import { classesOf } from "../../classes.js";
import { language, schoolText } from "../../text.js";
import styles from "./question.module.css";

const css = classesOf(styles);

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

export function Rule({ question, isHint }: { question: Question; isHint?: boolean }): JSX.Element {
  const { rule, row } = ruleOf(question, language, isHint);
  return (
    <>
      <p>{rule}</p>
      {row && (
        <table class={css("rule-row")}>
          <tbody>
            <tr>
              <th scope="row" rowSpan={2}>
                {row.label}
              </th>
              {row.cells.map(({ head, marked }) => (
                <td key={head} class={css(marked ? "marked" : "")}>
                  {head}
                </td>
              ))}
            </tr>
            <tr>
              {row.cells.map(({ head, draws, marked }) => (
                <td key={head} class={css(marked ? "marked" : "")}>
                  {schoolText[draws ? "say-draw" : "say-stand"].charAt(0)}
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      )}
    </>
  );
}

export function Explanation({ decision }: { decision: Decision }): JSX.Element {
  const { question } = decision;
  const { wrong, right, working } = correctionOf(decision, language);
  const trap = trapOf(decision);
  return (
    <div class="lesson stack">
      <p>
        {wrong} <b>{right}</b>
      </p>
      {working.map((line) => (
        <p key={line} class={css("working")}>
          {line}
        </p>
      ))}
      <Rule question={question} />
      {trap && (
        <p>
          <b>{schoolText[`trap-${trap}`]}</b>
        </p>
      )}
    </div>
  );
}
