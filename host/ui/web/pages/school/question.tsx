import type { JSX } from "preact";
import type { Decision, Question } from "../../../../core/training/questions.js";
import { rightCall, ruleOf, sayAnswer, trapOf } from "../../../../present/teaching.js";
import { Hands } from "../hands.js";
import { language, schoolText } from "../text.js";

export function QuestionCards({ question }: { question: Question }): JSX.Element {
  const hands = (["player", "banker"] as const).map((name) => ({
    name,
    cards: question[name],
    total: null,
    action: "wait" as const,
  }));
  return <Hands table={{ coup: { hands, next: null }, result: null, holders: {} }} />;
}

export function Rule({ question, isHint }: { question: Question; isHint?: boolean }): JSX.Element {
  const { rule, row } = ruleOf(question, language, isHint);
  return (
    <>
      <p>{rule}</p>
      {row && (
        <table class="rule-row">
          <tbody>
            <tr>
              <th scope="row" rowSpan={2}>
                {row.label}
              </th>
              {row.cells.map(({ head, marked }) => (
                <td key={head} class={marked ? "marked" : ""}>
                  {head}
                </td>
              ))}
            </tr>
            <tr>
              {row.cells.map(({ head, draws, marked }) => (
                <td key={head} class={marked ? "marked" : ""}>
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
  const { question, given } = decision;
  const trap = trapOf(decision);
  return (
    <div class="lesson stack">
      <p>
        {schoolText.wrong(sayAnswer(question, given, language))} <b>{rightCall(question, language)}</b>
      </p>
      <Rule question={question} />
      {trap && (
        <p>
          <b>{schoolText[`trap-${trap}`]}</b>
        </p>
      )}
    </div>
  );
}
