import type { TagRequest } from "../core/tags/requests.js";
import type { Send } from "../devices/readers/source.js";
import type { Line } from "../present/lines.js";
import type { Config } from "../storage/config/resolve.js";
import { Failure } from "../storage/errors.js";
import type { Purpose } from "./clients.js";
import { type ControlRequest, reachTable } from "./control.js";
import type { Places } from "./places.js";
import { openTable } from "./running-table.js";

/** A command's connection to a table. */
export interface Attachment {
  /** Set if the table is the command's own, whose input it may then supply. */
  readonly send: Send | undefined;
  /** Resolves when the table has done it and saved it. Rejects if it has refused, failed or stopped. */
  ask(request: TagRequest): Promise<void>;
  /** Resolves with the answer itself. If that has a `message`, the table has refused. */
  request(asked: ControlRequest): Promise<Line>;
  /** Rejects if the table stops. */
  readonly lost: Promise<never>;
  close(): Promise<void>;
}

/** Attaches to the table that runs on the folder. If none does, it starts one with `ownConfig` and no pages. */
export async function attach(
  places: Places,
  ownConfig: () => Config,
  onLine: (line: Line) => void,
  purpose: Purpose = "cards",
): Promise<Attachment> {
  let reportLost = (): void => {};
  const lost = new Promise<never>((_, reject) => {
    reportLost = () =>
      reject(new Failure("The table has stopped. What was done so far is kept: run this again to go on."));
  });
  lost.catch(() => {});
  const running = await reachTable(places.data, reportLost);
  const own = running ? undefined : await openTable(ownConfig(), { ...places, purpose });

  const answers: ((line: Line) => void)[] = [];
  const connect = running ?? own?.connect;
  const channel = connect?.((line) => (line.type === "answered" ? answers.shift()?.(line) : onLine(line)));
  const request: Attachment["request"] = (asked) => {
    const answered = new Promise<Line>((resolve) => answers.push(resolve));
    channel?.ask(asked);
    return Promise.race([answered, lost]);
  };
  return {
    send: own?.send,
    lost,
    request,
    ask: async (asked) => {
      const { message } = await request(asked);
      if (message) throw new Failure(`${message}.`);
    },
    close: async () => {
      channel?.close();
      const unwritten = await own?.close();
      if (unwritten) throw new Failure(`${unwritten}.`);
    },
  };
}
