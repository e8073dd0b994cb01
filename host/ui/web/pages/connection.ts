import { useEffect, useState } from "preact/hooks";
import type { DealerRequest, GuestRequest } from "../server/requests.js";
import type { Parts } from "../views.js";
import { language, pageText } from "./text.js";

/** The table speaks every ten seconds. */
const SILENCE_MS = 25_000;
const TRIES = 4;

/** The page's parts, once they have come, and whether they are still being kept up. */
export function useParts(page: string): [Parts | undefined, boolean] {
  const [parts, setParts] = useState<Parts>();
  const [live, setLive] = useState(true);
  useEffect(() => {
    let source: EventSource | undefined;
    let timer: number | undefined;
    const connectIn = (ms: number): void => {
      clearTimeout(timer);
      timer = window.setTimeout(connect, ms);
    };
    const connect = (): void => {
      source?.close();
      // A browser has six connections to share between its tabs, and a locked phone's is dead anyway.
      if (document.hidden) return;
      source = new EventSource(`/api/events?page=${page}`);
      source.onmessage = ({ data }) => {
        const changed: Partial<Parts> = JSON.parse(data);
        // The page's own words are chosen when it loads, and the table may have restarted in another language.
        if (changed.table && changed.table.language !== language) return location.reload();
        setParts((old) => ({ ...old, ...changed }) as Parts);
        setLive(true);
        connectIn(SILENCE_MS);
      };
      source.onerror = () => {
        source?.close();
        setLive(false);
        connectIn(1000);
      };
    };
    document.addEventListener("visibilitychange", connect);
    connect();
  }, [page]);
  return [parts, live];
}

export function toast(message: string): void {
  dispatchEvent(new CustomEvent("toast", { detail: message }));
}

let queue: Promise<unknown> = Promise.resolve();

/** Posts in the order of the taps. Gives the answer, or shows the refusal and gives undefined. */
export function post<Answer = object>(
  path: string,
  request: object,
  tries = TRIES,
): Promise<Answer | undefined> {
  // With the same id on every try, the table carries it out once.
  const body = JSON.stringify({ id: Math.random().toString(36).slice(2), ...request });
  const attempt = async (left: number): Promise<Answer | undefined> => {
    try {
      const response = await fetch(path, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body,
        signal: AbortSignal.timeout?.(4000),
      });
      const answer = await response.json();
      toast(response.ok ? "" : answer.message);
      return response.ok ? answer : undefined;
    } catch {
      if (left > 1) return new Promise((resolve) => setTimeout(resolve, 500)).then(() => attempt(left - 1));
      toast(pageText["not-sent"]);
      return undefined;
    }
  };
  const sent = queue.then(() => attempt(tries));
  queue = sent;
  return sent;
}

export function askAsGuest(request: GuestRequest): Promise<object | undefined> {
  return post("/api/seat", request);
}

/** A card or a press is not tried again: seconds later it would mean something else. */
export function askAsDealer<Answer = object>(request: DealerRequest): Promise<Answer | undefined> {
  return post("/api/dealer", request, request.type === "night" || request.type === "act" ? TRIES : 1);
}
