import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { PARTS, type Part } from "../../../../../core/training/choices.js";
import { answerOf, choicesFor, formOf } from "../../../../../core/training/drills/questions.js";
import { parseMoves, spotOf } from "../../../../../core/training/drills/take-and-pay/moves.js";
import { pilesOf } from "../../../../../core/training/house.js";
import type { ExerciseView } from "../../../../../core/training/school/desk-view.js";
import type { Decision } from "../../../../../core/training/school/schema.js";
import { sayPatter } from "../../../../../present/school/calls.js";
import { sayScore } from "../../../../../present/school/reports.js";
import { sayAnswer, sayQuestion } from "../../../../../present/school/teaching.js";
import { wrongBets } from "../../../../../present/school/workings.js";
import { Button, ConfirmButton } from "../../controls/button.js";
import { FieldForm } from "../../controls/form.js";
import { Revealed } from "../../controls/revealed.js";
import { showToast } from "../../controls/toast.js";
import { canSpeak, speak } from "../../sound/speech.js";
import { language, phrases, schoolText } from "../../text.js";
import { study } from "../study.js";
import { Piles } from "./chips.js";
import { css } from "./desk.module.css";
import { Boxes, Felt } from "./felt.js";
import { Explanation, QuestionCards, RuleCard } from "./question.js";
import { type AnswersProps, Collect, TakeAndPay } from "./take-and-pay.js";

/** A second press of a number key within this time is a slip, and would answer a question unseen. */
const DOUBLE_PRESS_MS = 300;

const goOn = (): Promise<unknown> => study({ do: "resume" });

export type DeskProps = { readonly desk: ExerciseView; readonly name: string };

/** An open drill, exam or audition. What comes and goes is below the controls, so that they stay in their places. */
export function Desk({ desk, name }: DeskProps): JSX.Element {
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
      <TopBar desk={desk} name={name} />
      {shown && shown.ask !== "collect" && <QuestionCards question={shown} />}
      {shown && <p class={css("asked")}>{sayQuestion(shown, language)}</p>}
      {mistake && <Mistake mistake={mistake} />}
      {!mistake && question && <Answers key={turn} question={question} rack={desk.rack} onAnswer={answer} />}
      {!shown && part && <PartIntro part={part} />}
      {!mistake && question && desk.hinted && (
        <Revealed block="nearest">
          <RuleCard question={question} />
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
    const onKey = ({ key, repeat, timeStamp, target, ctrlKey, altKey, metaKey }: KeyboardEvent): void => {
      // With one of these, a number picks a tab of the browser.
      if (ctrlKey || altKey || metaKey) return;
      const isDouble = key === previous.current.key && timeStamp - previous.current.at < DOUBLE_PRESS_MS;
      previous.current = { key, at: timeStamp };
      if (!repeat && !isDouble && !(target instanceof HTMLInputElement) && /^\d$/.test(key))
        onNumber(Number(key));
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

/** The practice page has no name. */
export function namePrefix(name: string): ComponentChildren {
  return name && [<bdi key="name">{name}</bdi>, " · "];
}

function TopBar({ desk, name }: DeskProps): JSX.Element {
  const { drill, part, done, total, tally, last } = desk;
  const isReading = last?.right === false;
  const stop = async (): Promise<void> => {
    if (await study({ do: "stop" }))
      showToast(tally ? schoolText.stopped(sayScore(tally, language)) : schoolText["sitting-stopped"]);
  };
  return (
    <header class="top-bar">
      <p>
        {namePrefix(name)}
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

/** Shows the words of the call that was last graded, and says them unless the trainee switches the voice off. */
export function ModelCall({ last, turn }: ExerciseView): JSX.Element {
  const words = last && sayPatter(answerOf(last.question), language);
  const [choice, setChoice] = useState<boolean>();
  // Asked each time, because a browser finds its voices only after the first time that it is asked.
  const isOn = choice ?? canSpeak();
  useEffect(() => {
    if (isOn && words) speak(words);
  }, [turn, isOn]);
  return (
    <div class={css("model-call")}>
      <q>{words}</q>
      <Button pressed={isOn} onTap={() => setChoice(!isOn)}>
        {schoolText.voice}
      </Button>
    </div>
  );
}

function Answers(props: AnswersProps): JSX.Element {
  const { question, onAnswer } = props;
  if (question.ask === "settle") return <TakeAndPay {...props} />;
  if (question.ask === "collect") return <Collect {...props} />;
  const choices = choicesFor(question);
  const { ok } = phrases.buttons;
  if (choices.length === 0)
    return (
      <>
        <FieldForm label={schoolText.answer} button={ok} mode="decimal" focus submit={onAnswer} />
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
        <Button key={choice} class={`picks-${choice}`} onTap={() => onAnswer(choice)}>
          <small aria-hidden="true">{index + 1} </small>
          {sayAnswer(question, choice, language)}
        </Button>
      ))}
    </div>
  );
}

function Mistake({ mistake }: { mistake: Decision }): JSX.Element {
  const { question, given } = mistake;
  const { ask, bets = [], boxes, seat } = question;
  return (
    <>
      {ask === "settle" && (
        <Felt bets={bets} moves={parseMoves(given)} ringed={wrongBets(mistake).map(spotOf)} />
      )}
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
