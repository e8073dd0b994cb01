import type { ShownHand } from "../../core/dealing/layout.js";
import { type Card, formatCard, handTotal } from "../../core/rules/card.js";
import type { HandName } from "../../core/rules/game.js";
import { isWarning } from "../../core/table/notices.js";
import type { TrainingView, View } from "../../core/table/view.js";
import type { LessonView } from "../../core/training/lesson-view.js";
import { type Ask, answerOf, type Question } from "../../core/training/questions.js";
import { sayCards } from "../card-lists.js";
import { cardName } from "../card-names.js";
import { PHRASES, type Phrases } from "../i18n/languages.js";
import { wordsFor } from "../sentences.js";
import { hintLines, mistakeLines, rightCall, rowLines, ruleOf, sayAnswer, trapOf } from "../teaching.js";
import { fit } from "./fit.js";
import { lcdText } from "./glyphs.js";
import { handRows } from "./hand-rows.js";
import type { LcdSize } from "./sizes.js";

/** What the trainee is to do now, and what they are told. */
export function lessonLines(view: TrainingView, phrases: Phrases): { call: string; told: string[] } {
  const { lesson } = view;
  const { language, say, hands } = phrases;
  const words = PHRASES[language].school;
  const { call, mistake, hint, stack, finished, loose } = lesson;
  const told = mistake
    ? lesson.isExam
      ? [rightCall(mistake.question, language)]
      : mistakeLines(mistake, language)
    : hint
      ? hintLines(hint, language)
      : [];
  if (lesson.early) told.unshift(words.early);
  if (loose.length > 0) told.unshift(`+ ${sayCards(loose)}`);

  const calls = (): string => {
    if (stack)
      return (
        (stack.newDeck ? `${words["lcd-next-deck"]}. ` : "") +
        words["stack-next"](cardName(stack.next, language), stack.left)
      );
    if (lesson.toBurn !== null)
      return say.burn(loose.length > 0 || lesson.toBurn > 1 ? lesson.toBurn : "turn");
    if (finished) return rightCall(finished, language);
    if (lesson.level === "silent" && call !== "burn") return words["deal-silent"];
    if (!call) return view.coup.next ? say.cardTo(hands[view.coup.next]) : words["deal-on"];
    return (
      words[`ask-${call}`] + (call === "natural" || call === "winner" ? ` ${words[`keys-${call}`]}` : "")
    );
  };
  return { call: calls(), told };
}

/** The LCD in a lesson. A mistake or a hint takes its turn with the call. */
export function lessonPages(view: TrainingView, phrases: Phrases, { columns, rows }: LcdSize): string[][] {
  const { lesson } = view;
  const tall = rows > 2;
  const [lead = "", foot = ""] = callRows(view, lesson, phrases, columns);
  const cards = cardRows(view, lesson, phrases, columns);
  const asking = lesson.call !== null || lesson.stack !== null || lesson.burning;
  const own = tall
    ? [[...cards, lead, foot]]
    : asking
      ? [[lead, foot]]
      : lesson.level === "guided" && view.coup.hands[1]?.cards[1]
        ? [cards, [lead, foot]]
        : [cards];
  const told = teachingRows(lesson, phrases);
  const warned =
    view.notice && isWarning(view.notice)
      ? wordsFor(view.notice, phrases).lcd.map((each) =>
          each.map((wording) => (wording ? fit(wording, columns) : "")),
        )
      : [];
  const troubles = view.troubles.map((trouble) =>
    phrases.lcd.troubles[trouble].map((wording) => (wording ? fit(wording, columns) : "")),
  );
  const teaching =
    told.length === 0
      ? []
      : tall
        ? [told]
        : [told.slice(0, 2), told.slice(2)].filter((page) => page.length > 0);
  return [...warned, ...teaching, ...own, ...troubles];
}

function cardRows(
  view: View,
  { level, loose, stack, finished }: LessonView,
  phrases: Phrases,
  columns: number,
): string[] {
  if (stack) return ["", ""];
  if (level === "guided" || finished) return handRows(view, phrases, columns, false);
  return view.coup.hands.map(({ name, cards }, index) => {
    const after = loose.slice(-2)[index];
    return `${phrases.hands[name].charAt(0)}${view.coup.next === name ? ">" : " "}${sayCards(cards)}${after ? ` +${formatCard(after)}` : ""}`;
  });
}

function callRows(view: View, lesson: LessonView, phrases: Phrases, columns: number): string[] {
  const { lcd, hands, language } = phrases;
  const words = PHRASES[language].school;
  const { call, stack, finished, toBurn } = lesson;
  const who = `${lcdText(lesson.name).slice(0, columns - 4)} ${lesson.coups + Number(!finished)}`.slice(
    0,
    columns,
  );
  if (stack)
    return [
      fit(phrases.cards.lcd.pass(formatCard(stack.next)), columns),
      stack.newDeck ? words["lcd-next-deck"] : words["lcd-left"](stack.left),
    ];
  if (toBurn !== null)
    return [fit(lcd.burn(lesson.loose.length > 0 || toBurn > 1 ? toBurn : "turn"), columns), who];
  if (call === "natural" || call === "winner" || call === "burn")
    return [words[`lcd-${call}`], words[`lcd-${call}-keys`]];
  if (call === "player" || call === "banker") return [words[`lcd-${call}`], words["lcd-draw-keys"]];
  if (finished) return [shortCall(finished, phrases), who];
  const next = view.coup.next ? fit(lcd.cardTo(hands[view.coup.next].toUpperCase()), columns) : "";
  const [player, banker] = view.coup.hands;
  const drawing = view.coup.hands.find(({ action }) => action === "draw");
  if (!drawing) return [next, player?.cards.length ? who : words["lcd-exit"]];
  // At the guided level the reason is the rule's row, with this case marked.
  const known = (hand: ShownHand | undefined): Card[] => hand?.cards.filter((card) => card !== null) ?? [];
  const { row } = ruleOf(
    { ask: drawing.name as Ask, player: known(player), banker: known(banker) },
    language,
  );
  return row ? rowLines(row, language) : [next, who];
}

function shortCall(question: Question, { language, hands, lcd }: Phrases): string {
  const [words, answer, { ask }] = [PHRASES[language].school, answerOf(question), question];
  if (ask === "player" || ask === "banker")
    return words[answer === "draw" ? "lcd-draws" : "lcd-stands"](hands[ask]);
  if (ask === "winner")
    return fit(
      answer === "tie"
        ? lcd.tie(handTotal(question.player))
        : lcd.wins(
            hands[answer as HandName].toUpperCase(),
            handTotal(question[answer === "player" ? "player" : "banker"]),
            handTotal(question[answer === "player" ? "banker" : "player"]),
          ),
      16,
    );
  return ask === "burn"
    ? words["lcd-burn-count"](answer)
    : ask === "extra"
      ? words["lcd-extra"]
      : sayAnswer(question, answer, language);
}

function teachingRows({ mistake, hint, early, isExam }: LessonView, phrases: Phrases): string[] {
  const { language } = phrases;
  const words = PHRASES[language].school;
  const question = mistake?.question ?? hint;
  if (!question) return early ? [words["lcd-early"]] : [];
  const row = isExam ? null : ruleOf(question, language).row;
  const trap = mistake && !isExam ? trapOf(mistake) : null;
  const lead = trap ? words[`lcd-trap-${trap}`] : words[mistake ? "lcd-wrong" : "hint"];
  return [shortCall(question, phrases), lead, ...(row ? rowLines(row, language) : [])];
}
