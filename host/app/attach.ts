import type { TagRequest } from "../core/tags/requests.js";
import type { Send } from "../devices/readers/source.js";
import type { Line } from "../present/lines.js";
import type { Config } from "../storage/config/resolve.js";
import { Failure } from "../storage/errors.js";
import type { SchoolRequest } from "../storage/journal/school-format.js";
import { reachTable } from "./control.js";
import { openStation, type Places, type StationOptions } from "./running-table.js";

/** A command's hold on a table. */
export interface Attachment {
  /** Set if the table is the command's own, whose input it may then supply. */
  readonly send: Send | undefined;
  /** Resolves when the table has done it and saved it. Rejects if it has refused, failed or stopped. */
  ask(request: TagRequest): Promise<void>;
  /** Resolves with the answer, whose `message` is a refusal. */
  put(request: TagRequest | SchoolRequest): Promise<Line>;
  /** Rejects if the table stops. */
  readonly lost: Promise<never>;
  close(): Promise<void>;
}

/** Attaches to the table that runs on the folder. If none does, it starts one with `ownConfig` that has no pages. */
export async function attach(
  places: Places,
  ownConfig: () => Config,
  onLine: (line: Line) => void,
  logs: StationOptions["logs"] = "nothing",
): Promise<Attachment> {
  let gone = (): void => {};
  const lost = new Promise<never>((_, reject) => {
    gone = () =>
      reject(new Failure("The table has stopped. What was done so far is kept: run this again to go on."));
  });
  lost.catch(() => {});
  const running = await reachTable(places.data, gone);
  const station = running ? undefined : await openStation(ownConfig(), { ...places, logs });

  const answers: ((line: Line) => void)[] = [];
  const connect = running ?? station?.connect;
  const channel = connect?.((line) => (line.type === "answered" ? answers.shift()?.(line) : onLine(line)));
  const put: Attachment["put"] = (request) => {
    const answered = new Promise<Line>((resolve) => answers.push(resolve));
    channel?.ask(request);
    return Promise.race([answered, lost]);
  };
  return {
    send: station?.send,
    lost,
    put,
    ask: async (request) => {
      const { message } = await put(request);
      if (message) throw new Failure(`${message}.`);
    },
    close: async () => {
      channel?.close();
      const unwritten = await station?.close();
      if (unwritten) throw new Failure(`${unwritten}.`);
    },
  };
}
