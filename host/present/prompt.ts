import { mustChoose } from "../core/rules/coup.js";
import { isCountQuestion } from "../core/table/dealer/count-question.js";
import type { View } from "../core/table/view/view.js";
import type { Phrases } from "./i18n/languages.js";
import { lessonLines } from "./school/lesson-lines.js";
import { sayAdvice, sayCall, sayJob, sayRuling } from "./sentences.js";

/** A view in sentences, for a display that has room for them. */
export interface Prompt {
  /** What to do now, or who won. */
  readonly call: string;
  /** The rule behind the call, where it may be told. In a lesson, the buttons that answer. */
  readonly why: string;
  /** What a trainee is told about a mistake or a hint. */
  readonly teaching: readonly string[];
  readonly advice: readonly string[];
}

const SILENT: Prompt = { call: "", why: "", teaching: [], advice: [] };

export function promptOf(view: View, phrases: Phrases): Prompt {
  switch (view.activity) {
    case "dealing": {
      const { burn, blind, situation, mistake, coup } = view;
      const isAsking = isCountQuestion(situation) || situation === "doubt" || mistake?.code === "misdealt";
      const why = burn || blind || isAsking || mustChoose(coup) ? "" : sayWhy(view, phrases);
      const advice = view.advice.map((each) => sayAdvice(each, phrases));
      return { ...SILENT, call: sayCall(view, phrases), why, advice };
    }
    case "lesson": {
      const { call, keys, teaching } = lessonLines(view, phrases);
      const why = view.lesson.level === "guided" ? sayWhy(view, phrases) : keys;
      return { ...SILENT, call, why, teaching };
    }
    default:
      return { ...SILENT, call: sayJob(view, phrases) };
  }
}

/** For a display that trainees can see. The cards that are being stacked are those of their exam. */
export function publicPromptOf(view: View, phrases: Phrases): Prompt {
  const isStacking = view.activity === "lesson" && view.lesson.stack !== null;
  return isStacking ? { ...SILENT, call: phrases.school.stacking } : promptOf(view, phrases);
}

function sayWhy({ coup, game }: View, phrases: Phrases): string {
  return sayRuling(coup, game, phrases) ?? (game === "punto-banco" && coup.next ? phrases.say.dealOrder : "");
}
