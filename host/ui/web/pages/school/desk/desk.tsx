import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Part } from "../../../../../core/training/choices.js";
import { PARTS } from "../../../../../core/training/choices.js";
import { answerOf, choicesFor, formOf } from "../../../../../core/training/drills/questions.js";
import { parseMoves, spotOf } from "../../../../../core/training/drills/take-and-pay/moves.js";
import { pilesOf } from "../../../../../core/training/house.js";
import type { ExerciseView } from "../../../../../core/training/school/desk-view.js";
import type { Decision, Question } from "../../../../../core/training/school/schema.js";
import { sayScore } from "../../../../../present/school/reports.js";
import { sayAnswer, sayQuestion } from "../../../../../present/school/teaching.js";
import { wrongBets } from "../../../../../present/school/workings.js";
import { classesOf } from "../../classes.js";
import { Button, ConfirmButton } from "../../controls/button.js";
import { FieldForm } from "../../controls/form.js";
import { Revealed } from "../../controls/revealed.js";
import { showToast } from "../../controls/toast.js";
import { language, phrases, schoolText } from "../../text.js";
import { study } from "../study.js";
import { Piles } from "./chips.js";
import styles from "./desk.module.css";
import { Boxes, Felt } from "./felt.js";
import { ModelVoice } from "./model-voice.js";
import { Explanation, QuestionCards, Rule } from "./question.js";
import { Collect, TakeAndPay } from "./take-and-pay.js";

const css = classesOf(styles);

/** A second press of a number key within this time is a slip, and would answer a question unseen. */
const DOUBLE_PRESS_MS = 300;

const goOn = (): Promise<unknown> => study({ do: "resume" });

/** An open drill, exam or audition. What comes and goes is below the controls, so that they stay in their places. */
export function Desk({ desk, name }: { desk: ExerciseView; name: string }): JSX.Element {
  const { drill, question, last, part, turn } = desk;
  const mistake = last && !last.right ? last : null;
  // An empty answer is a second Enter, which has reached the next question.
  const answer = async (text: string): Promise<unknown> => text.trim() && study({ do: "answer", turn, text });
  useNumberKeys((number) => {
    const choice = question && choicesFor(question)[number - 1];
    if (mistake || !question) return number === 1 ? goOn() : undefined;
    return choice ? answer(choice) : undefined;
  });
  useEffect(() => {
    scrollTo(0, 0);
  }, [turn, mistake === null]);
  const shown = mistake?.question ?? question;
  return (
    <section
      class={css(`sitting stack asks-${shown?.ask}`)}
      data-turn={turn}
      data-asks={shown?.ask}
      aria-label={schoolText[drill]}
    >
      <TopBar desk={desk} name={name} isReading={mistake !== null} />
      {shown && shown.ask !== "collect" && <QuestionCards question={shown} />}
      {shown && <p class={css("asked")}>{sayQuestion(shown, language)}</p>}
      {mistake && <Mistake mistake={mistake} />}
      {!mistake && question && <Answers key={turn} question={question} rack={desk.rack} onAnswer={answer} />}
      {!shown && part && <PartIntro part={part} />}
      {!mistake && question && desk.hinted && (
        <Revealed block="nearest">
          <div class="lesson stack">
            <Rule question={question} isHint />
          </div>
        </Revealed>
      )}
      {desk.minutes && turn === 0 && <p class="dim">{schoolText["exam-intro"](desk.total, desk.minutes)}</p>}
    </section>
  );
}

/** Answers are timed, and a number key is quicker than the mouse. */
function useNumberKeys(onNumber: (number: number) => unknown): void {
  const previous = useRef({ key: "", at: 0 });
  useEffect(() => {
    const onKey = ({ key, repeat, timeStamp, target }: KeyboardEvent): void => {
      const isDouble = key === previous.current.key && timeStamp - previous.current.at < DOUBLE_PRESS_MS;
      previous.current = { key, at: timeStamp };
      if (!repeat && !isDouble && !(target instanceof HTMLInputElement) && /^\d$/.test(key))
        onNumber(Number(key));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

function TopBar({
  desk,
  name,
  isReading,
}: {
  desk: ExerciseView;
  name: string;
  isReading: boolean;
}): JSX.Element {
  const { drill, part, done, total, tally, last } = desk;
  const stop = async (): Promise<void> => {
    if (await study({ do: "stop" }))
      showToast(tally ? schoolText.stopped(sayScore(tally, language)) : schoolText["sitting-stopped"]);
  };
  return (
    <header class="top-bar">
      <p>
        {name && (
          <>
            <bdi>{name}</bdi> ·{" "}
          </>
        )}
        <b>{part ? schoolText[`part-${part}`] : schoolText[drill]}</b>
        <span class="dim">
          {!isReading && `${Math.min(total, done + 1)}/${total} `}
          {desk.minutes && <Countdown key={desk.secondsLeft} from={desk.secondsLeft} />}
          <b class="gain" role="status">
            {last?.right && `✓ ${schoolText.right}`}
          </b>
        </span>
      </p>
      {tally && (
        <Button disabled={isReading} onTap={() => study({ do: "hint" })}>
          {schoolText.hint}
        </Button>
      )}
      <ConfirmButton onTap={stop}>{schoolText.stop}</ConfirmButton>
    </header>
  );
}

/** The words of the call that was last graded, for the trainee to hear and to repeat. */
export function ModelCall({ desk: { drill, last, turn } }: { desk: ExerciseView }): JSX.Element | null {
  if (drill !== "calls") return null;
  const words = last && sayAnswer(last.question, answerOf(last.question), language);
  return <ModelVoice words={words} turn={turn} />;
}

interface AnswersProps {
  readonly question: Question;
  readonly rack: ExerciseView["rack"];
  onAnswer(text: string): Promise<unknown>;
}

function Answers(props: AnswersProps): JSX.Element {
  const { question, onAnswer } = props;
  if (question.ask === "settle") return <TakeAndPay {...props} />;
  if (question.ask === "collect") return <Collect {...props} />;
  const choices = choicesFor(question);
  if (choices.length === 0)
    return (
      <>
        <FieldForm
          label={schoolText.answer}
          button={phrases.buttons.ok}
          mode="decimal"
          focus
          submit={onAnswer}
        />
        {question.stake && (
          <div class={css("stake-picture")}>
            <Piles piles={pilesOf(question.stake)} />
          </div>
        )}
      </>
    );
  return (
    <div class={css(formOf(question.ask) === "words" ? "sentences stack" : "answers")}>
      {choices.map((choice, index) => (
        <Button key={choice} class={css(`picks-${choice}`)} onTap={() => onAnswer(choice)}>
          <small aria-hidden="true">{index + 1} </small>
          {sayAnswer(question, choice, language)}
        </Button>
      ))}
    </div>
  );
}

function Mistake({ mistake }: { mistake: Decision }): JSX.Element {
  const { ask, bets = [], boxes, seat } = mistake.question;
  const moves = ask === "settle" ? parseMoves(mistake.given) : [];
  return (
    <>
      {ask === "settle" && <Felt bets={bets} moves={moves} ringed={wrongBets(mistake).map(spotOf)} />}
      {ask === "collect" && boxes && <Boxes boxes={boxes} seat={seat} />}
      <Explanation decision={mistake} />
      <Button class="main" onTap={goOn}>
        {schoolText["go-on"]}
      </Button>
    </>
  );
}

function PartIntro({ part }: { part: Part }): JSX.Element {
  return (
    <div class="sheet stack">
      <h2>{schoolText["part-intro"](PARTS.indexOf(part) + 1, PARTS.length, schoolText[`part-${part}`])}</h2>
      <p>{schoolText["part-hint"]}</p>
      <Button class="main" onTap={goOn}>
        {schoolText.begin}
      </Button>
    </div>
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
