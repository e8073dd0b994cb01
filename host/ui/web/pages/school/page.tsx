import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TraineeAction } from "../../../../core/training/actions.js";
import { DRILLS } from "../../../../core/training/cases.js";
import type { ExerciseView } from "../../../../core/training/classroom.js";
import { choicesFor } from "../../../../core/training/questions.js";
import { sayScore } from "../../../../present/reports.js";
import { sayAnswer, sayQuestion } from "../../../../present/teaching.js";
import type { Parts } from "../../views.js";
import { askAsGuest } from "../connection.js";
import { Button, ConfirmButton, FieldForm, JoinForm } from "../controls.js";
import { Teaching } from "../dealer/panel.js";
import { Hands } from "../hands.js";
import { language, pageText, phrases, schoolText } from "../text.js";
import { Explanation, QuestionCards, Rule } from "./question.js";
import { TraineeRecord } from "./record.js";

const study = (action: TraineeAction): Promise<unknown> => askAsGuest({ type: "study", action });

export function SchoolPage({ desk: own, table }: Parts): JSX.Element {
  if (!own) return <JoinForm page="school" />;
  const { name, desk, record, atTable } = own;
  return (
    <main class="school">
      <header class="row">
        <h1 class="grow">{pageText.school}</h1>
        <bdi>{name}</bdi>
      </header>
      {atTable && (
        <>
          <Hands table={table} />
          <p class="call">{table.call}</p>
          <Teaching table={table} />
        </>
      )}
      {desk && <QuestionSheet desk={desk} />}
      {!desk?.question && !atTable && (
        <section class="sheet stack screen-only">
          <h2>{schoolText["start-drill"]}</h2>
          <div class="row">
            {DRILLS.map((drill) => (
              <Button key={drill} onTap={() => study({ do: "drill", drill, questions: 20 })}>
                {schoolText[drill]}
              </Button>
            ))}
            <Button class="main" onTap={() => study({ do: "exam" })}>
              {schoolText["start-exam"]}
            </Button>
          </div>
        </section>
      )}
      {record && <TraineeRecord name={name} {...record} showsExam={!desk} />}
    </main>
  );
}

function QuestionSheet({ desk }: { desk: ExerciseView }): JSX.Element {
  const { drill, question, last, turn, tally: score } = desk;
  const mistake = last && !last.right ? last : null;
  const answer = (text: string): Promise<unknown> => study({ do: "answer", turn, text });
  const goOn = (): Promise<unknown> => study({ do: "resume" });
  const choices = question ? choicesFor(question.ask) : [];
  useEffect(() => {
    // Answers are timed, and a number key is quicker than the mouse.
    const onKey = ({ key, repeat }: KeyboardEvent): void => {
      if (repeat || !question) return;
      const choice = choices[Number(key) - 1];
      if (mistake && key === "1") void goOn();
      if (!mistake && choice) void answer(choice);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const shown = mistake?.question ?? question;
  return (
    <section class="sitting stack screen-only" aria-label={schoolText[drill]}>
      <p class="row dim">
        <span class="grow">
          {schoolText[drill]} · {Math.min(desk.total, desk.done + Number(!mistake))}/{desk.total}
        </span>
        {desk.minutes && <Countdown key={desk.secondsLeft} from={desk.secondsLeft} />}
        <span role="status">
          {last?.right && <b class="gain">✓ {schoolText.right}</b>}
          {desk.minutes && turn === 0 && schoolText["exam-intro"](desk.total, desk.minutes)}
        </span>
      </p>
      {shown && <QuestionCards question={shown} />}
      {mistake && <Explanation decision={mistake} />}
      {mistake && question && (
        <Button class="main" onTap={goOn}>
          {schoolText["go-on"]}
        </Button>
      )}
      {!mistake && question && (
        <>
          <p class="call">{sayQuestion(question, language)}</p>
          <div class={question.ask === "error" ? "stack" : "row even choice"}>
            {choices.map((choice, index) => (
              <Button key={choice} class={choice} onTap={() => answer(choice)}>
                <small aria-hidden="true">{index + 1} </small>
                {sayAnswer(question, choice, language)}
              </Button>
            ))}
          </div>
          {choices.length === 0 && (
            <FieldForm
              label={schoolText.answer}
              button={phrases.buttons.ok}
              mode="decimal"
              focus
              submit={answer}
            />
          )}
          {desk.hinted && (
            <div class="lesson stack">
              <Rule question={question} isHint />
            </div>
          )}
        </>
      )}
      {question ? (
        <div class="row">
          {drill !== "exam" && !mistake && (
            <Button onTap={() => study({ do: "hint" })}>{schoolText.hint}</Button>
          )}
          <span class="grow" />
          <ConfirmButton onTap={() => study({ do: "stop" })}>{schoolText.stop}</ConfirmButton>
        </div>
      ) : (
        score && <p class="call final">{sayScore(score, language)}</p>
      )}
    </section>
  );
}

function Countdown({ from }: { from: number }): JSX.Element {
  const [left, setLeft] = useState(from);
  useEffect(() => {
    const timer = setInterval(() => setLeft((seconds) => Math.max(0, seconds - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <b role="timer">
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </b>
  );
}
