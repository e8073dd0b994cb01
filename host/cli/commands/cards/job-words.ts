import type { JobCommand, JobRequest, TagRequest } from "../../../core/tags/requests.js";
import { parseCard } from "../../../present/cards/card-names.js";

// Whole lines, not keys: a reader in keyboard mode types its codes into this terminal too.
const WORDS: readonly (readonly [RegExp, JobCommand])[] = [
  [/^(s|skip|hopp)$/i, "skip"],
  [/^(u|undo|angre)$/i, "undo"],
  [/^(q|quit|done|ok|ferdig)$/i, "finish"],
  [/^(y|yes|j|ja)$/i, "yes"],
  [/^(n|no|nei)$/i, "no"],
  [/^(next|neste)$/i, "next-deck"],
  [/^(w|wrong|feil)$/i, "wrong"],
];

/** What a typed line asks of the job. Empty if it is no word of the job's. */
export function requestsInLine(text: string, job: JobRequest, isQuestionOpen: boolean): TagRequest[] {
  const steer = (command: JobCommand): TagRequest => ({ type: "job-command", command });
  // Someone who answers a question with "ok" means yes, also when they type it twice.
  const asksQuestions = job.type === "enrol-deck" && job.confirm;
  if (/^ok$/i.test(text) && (isQuestionOpen || asksQuestions)) return [steer("yes")];
  const command = commandOf(text);
  if (command) return [steer(command)];

  const [first = "", ...rest] = text.split(/\s+/);
  const card = commandOf(first) === "wrong" && parseCard(rest.join(" "));
  return card ? [steer("wrong"), { type: "name-card", card }] : [];
}

function commandOf(word: string): JobCommand | undefined {
  return WORDS.find(([pattern]) => pattern.test(word))?.[1];
}
