import { useEffect, useState } from "preact/hooks";
import type { DealerRequest, GuestRequest } from "../server/requests/all.js";
import type { Parts } from "../views.js";
import { showToast, TOAST_MS } from "./controls/toast.js";
import { language, pageText } from "./text.js";

/** The server sends something every ten seconds, so this much silence means that the connection is dead. */
const SILENCE_MS = 25_000;
const TRIES = 4;

/** The latest data from the table, and whether the connection is alive. */
export function useParts(page: string): [Parts | undefined, boolean] {
  const [parts, setParts] = useState<Parts>();
  const [live, setLive] = useState(true);
  useEffect(() => {
    let source: EventSource | undefined;
    let timer: number | undefined;
    let [isSaving, wasCutOff] = [false, false];
    const connectIn = (ms: number): void => {
      clearTimeout(timer);
      timer = window.setTimeout(connect, ms);
    };
    const connect = (): void => {
      // Until the new connection speaks, what the page shows may be old.
      if (source) setLive(false);
      source?.close();
      // A table that loses its power only falls silent, so this cannot wait for an error.
      wasCutOff = isSaving;
      // A browser allows only six connections for all its tabs, so a hidden tab gives up its own.
      if (document.hidden) return;
      source = new EventSource(`/api/events?page=${page}`);
      connectIn(SILENCE_MS);
      source.onmessage = ({ data }) => {
        const changed: Partial<Parts> = JSON.parse(data);
        // The page's own words are chosen when it loads, and the table may have restarted in another language.
        if (changed.table && changed.table.language !== language) return location.reload();
        if (wasCutOff) showToast(pageText["maybe-unsaved"]);
        [isSaving, wasCutOff] = [changed.isSaving ?? isSaving, false];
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

function abortAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

/** The table's answer, or else why there is none. `isLost` means that the table could not be heard. */
export type Reply<Answer> = { answer: Answer } | { message: string; isLost?: true };

export async function fetchReply<Answer>(path: string, options?: RequestInit): Promise<Reply<Answer>> {
  try {
    const response = await fetch(path, options);
    const answer = await response.json();
    return response.ok ? { answer } : { message: answer.message };
  } catch {
    return { message: pageText["not-sent"], isLost: true };
  }
}

let queue: Promise<unknown> = Promise.resolve();
/** When a request was last given up for want of an answer. */
let lostAt = -Infinity;

/** Sends requests one at a time, in order. A refusal is shown as a toast, and resolves to undefined. */
export function post<Answer = object>(
  path: string,
  request: object,
  tries = TRIES,
): Promise<Answer | undefined> {
  // Every try has the same id, so that the table never carries the request out twice.
  const body = JSON.stringify({ id: Math.random().toString(36).slice(2), ...request });
  // The answer comes before the disk has the change, which the page shows as pending until then.
  const headers = { "Content-Type": "application/json", Prefer: "respond-async" };
  const patience = path === "/api/upkeep" || path === "/api/claim" ? 60_000 : 4000;
  const attempt = async (left: number): Promise<Answer | undefined> => {
    const reply = await fetchReply<Answer>(path, {
      method: "POST",
      headers,
      body,
      signal: abortAfter(patience),
    });
    if ("answer" in reply) return reply.answer;
    if (reply.isLost && left > 1) {
      await new Promise((resolve) => setTimeout(resolve, 500));
      return attempt(left - 1);
    }
    if (reply.isLost) lostAt = performance.now();
    return void showToast(reply.message);
  };
  const askedAt = performance.now();
  // A new tap clears the last message, unless that tells of a lost request.
  if (askedAt - lostAt > TOAST_MS) showToast("");
  // Those that wait behind a lost request are dropped with it, or a card would take the lost card's place.
  const sent = queue.then(() => (askedAt > lostAt ? attempt(tries) : undefined));
  queue = sent;
  return sent;
}

export function askAsGuest(request: GuestRequest): Promise<object | undefined> {
  return post("/api/seat", request);
}

/** Only game-night requests are tried again. A card or a press that came late could land in another coup. */
export function askAsDealer<Answer = object>(request: DealerRequest): Promise<Answer | undefined> {
  return post("/api/dealer", request, request.type === "night" || request.type === "act" ? TRIES : 1);
}
