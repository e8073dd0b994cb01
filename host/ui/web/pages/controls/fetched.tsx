import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nightText } from "../night/text.js";
import { pageText } from "../text.js";

interface FetchedProps<Answer> {
  readonly path: string;
  /** The answer is fetched again when this changes. */
  readonly version?: string;
  show(answer: Answer): JSX.Element;
}

/** Shows what the table answers at this path, or else why it does not. */
export function Fetched<Answer>({ path, version, show }: FetchedProps<Answer>): JSX.Element {
  const [state, setState] = useState<{ answer: Answer } | { message: string }>({
    message: nightText.loading,
  });
  useEffect(() => {
    let isWanted = true;
    fetch(path)
      .then(async (response) => {
        const answer = await response.json();
        return response.ok ? { answer } : { message: answer.message };
      })
      .catch(() => ({ message: pageText["not-sent"] }))
      .then((next) => isWanted && setState(next));
    return () => {
      isWanted = false;
    };
  }, [path, version]);
  return "answer" in state ? show(state.answer) : <p role="status">{state.message}</p>;
}
