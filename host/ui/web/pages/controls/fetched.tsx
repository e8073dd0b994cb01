import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchReply, type Reply } from "../connection.js";
import { nightText } from "../night/text.js";

interface FetchedProps<Answer> {
  readonly path: string;
  /** The answer is fetched again when this changes. */
  readonly version?: string;
  show(answer: Answer): JSX.Element;
}

/** Shows what the table answers at this path, or else why it does not. */
export function Fetched<Answer>({ path, version, show }: FetchedProps<Answer>): JSX.Element {
  const [reply, setReply] = useState<Reply<Answer>>({ message: nightText.loading });
  useEffect(() => {
    let isWanted = true;
    void fetchReply<Answer>(path).then((next) => isWanted && setReply(next));
    return () => {
      isWanted = false;
    };
  }, [path, version]);
  return "answer" in reply ? show(reply.answer) : <p role="status">{reply.message}</p>;
}
