import { plainText } from "../core/rules/plain-text.js";
import { type Choice, choicesFor, type Question } from "../core/training/questions.js";
import { spellingsOf } from "./i18n/languages.js";

/** A trainee's answer in any language, as the choice that it names. Other text is left as it is. */
export function translateAnswer({ ask }: Question, text: string): string {
  const answer = simplify(text);
  const choices = choicesFor(ask);
  const isPush = ask !== "total" && spellingsOf(({ typed }) => typed.push).includes(answer);
  if (choices.length === 0) return isPush ? "0" : text;
  return choices.find((choice) => namesOf(choice).map(simplify).includes(answer)) ?? text;
}

function namesOf(choice: Choice): string[] {
  return [
    choice,
    ...spellingsOf(({ school }) => school[`say-${choice}`]),
    ...spellingsOf(({ typed }) => (typed.answers as Partial<Record<Choice, string>>)[choice]),
  ];
}

function simplify(text: string): string {
  return plainText(text).replace(/[.!]$/, "").replaceAll("-", " ");
}
