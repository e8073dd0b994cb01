import { formatCard, handTotal } from "../../core/rules/card.js";
import { isWarning } from "../../core/table/notices.js";
import type { TrainingView } from "../../core/table/view/view.js";
import { answerOf } from "../../core/training/drills/questions.js";
import { winnerOfHands } from "../../core/training/hands.js";
import type { LessonView } from "../../core/training/lessons/view.js";
import type { Question } from "../../core/training/school/schema.js";
import { sayCards } from "../cards/card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import { guidingQuestion, rowLines, sayAnswer, trapOf } from "../school/teaching.js";
import { noticeMessage } from "../sentences.js";
import { fit, type Rows } from "./fit.js";
import { lcdText } from "./glyphs.js";
import { handRows, nextCardRow } from "./hand-rows.js";
import { messagesOf } from "./messages.js";
import type { LcdSize } from "./sizes.js";

/** The LCD in a lesson: warnings first, then a mistake or a hint, then the coup, and last any troubles. */
export function lessonPages(view: TrainingView, phrases: Phrases, size: LcdSize): readonly Rows[] {
  const { notice, troubles } = view;
  if (view.lesson.asksToEnd) return [[phrases.school["lcd-end-exam"], phrases.school["lcd-end-keys"]]];
  const warnings = notice && isWarning(notice) ? noticeMessage(notice, phrases).lcd : [];
  const teaching = teachingRows(view.lesson, phrases);
  // The alert from the sensor comes before all else, since the lesson cannot go on until it is settled.
  if (view.mistake) return messagesOf(view, phrases, size.columns).alarms;
  const teachingPages = [teaching.slice(0, size.rows), teaching.slice(size.rows)];
  return [
    ...warnings,
    ...teachingPages.filter((page) => page.length > 0),
    ...coupPages(view, phrases, size),
    ...troubles.map((trouble) => phrases.lcd.troubles[trouble]),
  ];
}

/** Four rows hold both the cards and the call. Two rows hold one of them at a time. */
function coupPages(view: TrainingView, phrases: Phrases, { columns, rows }: LcdSize): Rows[] {
  const { lesson } = view;
  const call = callRows(view, phrases, columns);
  const cards = cardRows(view, phrases, columns);
  if (rows > 2) return [[...cards, ...call]];
  if (lesson.call !== null || lesson.stack !== null || lesson.burning) return [call];
  const hasFourCards = view.coup.hands[1]?.cards[1];
  return lesson.level === "guided" && hasFourCards ? [cards, call] : [cards];
}

function cardRows(view: TrainingView, phrases: Phrases, columns: number): string[] {
  const { level, loose, burning, stack, finished } = view.lesson;
  if (stack) return ["", ""];
  if (level === "guided" || finished) return handRows(view, phrases, columns, false);
  return view.coup.hands.map(({ name, cards }, index) => {
    const pointer = view.coup.next === name ? ">" : " ";
    const row = phrases.hands[name].charAt(0) + pointer + sayCards(cards);
    const looseCard = burning && loose.slice(-2)[index];
    return looseCard ? `${row} +${formatCard(looseCard)}` : row;
  });
}

function callRows(view: TrainingView, phrases: Phrases, columns: number): Rows {
  const { lcd, language, school } = phrases;
  const { lesson } = view;
  const { call, stack, finished, toBurn } = lesson;
  const coupNumber = finished ? lesson.coups : lesson.coups + 1;
  const who = `${lcdText(lesson.name).slice(0, columns - 4)} ${coupNumber}`.slice(0, columns);
  if (stack)
    return [
      phrases.cards.lcd.pass(formatCard(stack.next)),
      stack.newDeck ? school["lcd-next-deck"] : school["lcd-left"](stack.left),
    ];
  if (toBurn !== null) return [lcd.burn(toBurn), who];
  // A third card at the silent level goes on neither hand's row, since which hand gets it is the trainee's to know.
  if (call === "winner" && lesson.loose.length > 0)
    return [`+${sayCards(lesson.loose)} ${school["lcd-tie-key"]}`, school["lcd-winner-keys"]];
  if (call === "natural" || call === "winner" || call === "burn")
    return [school[`lcd-${call}`], school[`lcd-${call}-keys`]];
  if (call === "player" || call === "banker") return [school[`lcd-${call}`], school["lcd-draw-keys"]];
  if (finished) return [shortCall(finished, phrases), who];
  const next = view.coup.next ? nextCardRow(view.coup, view.coup.next, phrases, columns) : "";
  // At the guided level the reason is the rule's row, with this case marked.
  const guiding = guidingQuestion(view.coup);
  if (guiding) return rowLines(guiding, language);
  return [next, view.coup.hands[0]?.cards.length ? who : school["lcd-exit"]];
}

/** The right answer in 16 columns. */
function shortCall(question: Question, { language, hands, lcd, school }: Phrases): string {
  const { ask } = question;
  const answer = answerOf(question);
  if (ask === "player" || ask === "banker")
    return school[answer === "draw" ? "lcd-draws" : "lcd-stands"](hands[ask]);
  if (ask === "burn") return school["lcd-burn-count"](answer);
  if (ask === "extra" || ask === "place") return school[`lcd-${ask}`];
  if (ask !== "winner") return sayAnswer(question, answer, language);
  const totals = [handTotal(question.player), handTotal(question.banker)];
  const [high, low] = [Math.max(...totals), Math.min(...totals)];
  const winner = winnerOfHands(question);
  return fit(winner === "tie" ? lcd.tie(high) : lcd.wins(hands[winner].toUpperCase(), high, low), 16);
}

function teachingRows({ mistake, hint, early, isExam }: LessonView, phrases: Phrases): string[] {
  const { language, school } = phrases;
  const question = mistake?.question ?? hint;
  if (!question) return early ? [school["lcd-early"]] : [];
  const trap = mistake && !isExam ? trapOf(mistake) : null;
  const heading = trap ? school[`lcd-trap-${trap}`] : school[mistake ? "lcd-wrong" : "hint"];
  return [shortCall(question, phrases), heading, ...(isExam ? [] : rowLines(question, language))];
}
