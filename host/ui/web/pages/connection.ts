import { useEffect, useState } from "preact/hooks";
import type { DealerRequest, GuestRequest } from "../server/requests/all.js";
import type { Parts } from "../views.js";
import { showToast } from "./controls/toast.js";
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
        wasCutOff = isSaving;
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

let queue: Promise<unknown> = Promise.resolve();

/** Sends requests one at a time, in order. A refusal is shown as a toast, and resolves to undefined. */
export function post<Answer = object>(
  path: string,
  request: object,
  tries = TRIES,
): Promise<Answer | undefined> {
  // Every try has the same id, so that the table never carries the request out twice.
  const body = JSON.stringify({ id: Math.random().toString(36).slice(2), ...request });
  const attempt = async (left: number): Promise<Answer | undefined> => {
    try {
      const response = await fetch(path, {
        method: "POST",
        // The answer comes before the disk has the change, which the page shows as pending until then.
        headers: { "Content-Type": "application/json", Prefer: "respond-async" },
        body,
        signal: abortAfter(path === "/api/upkeep" || path === "/api/claim" ? 60_000 : 4000),
      });
      const answer = await response.json();
      if (response.ok) return answer;
      showToast(answer.message);
      return undefined;
    } catch {
      if (left > 1) return new Promise((resolve) => setTimeout(resolve, 500)).then(() => attempt(left - 1));
      showToast(pageText["not-sent"]);
      return undefined;
    }
  };
  showToast("");
  const sent = queue.then(() => attempt(tries));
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
