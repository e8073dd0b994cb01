import type { Config } from "../config/resolve.js";
import { Failure } from "../files/errors.js";
import type { Send } from "../readers/source.js";
import type { TagRequest } from "../tagging/requests.js";
import type { Line } from "../terminal/lines.js";
import { reachTable } from "./control.js";
import { openStation, type Places } from "./station.js";

/** A command's hold on a table. */
export interface Attachment {
  /** Set if the table is the command's own, whose input it may then supply. */
  readonly send: Send | undefined;
  /** Resolves when the table has done it and saved it. Rejects if it has refused, failed or stopped. */
  ask(request: TagRequest): Promise<void>;
  /** Rejects if the table stops. */
  readonly lost: Promise<never>;
  close(): Promise<void>;
}

/** Attaches to the table that runs on the folder. If none does, it starts one with `ownConfig` that logs nothing. */
export async function attach(
  places: Places,
  ownConfig: () => Config,
  onLine: (line: Line) => void,
): Promise<Attachment> {
  let gone = (): void => {};
  const lost = new Promise<never>((_, reject) => {
    gone = () =>
      reject(new Failure("The table has stopped. What was done so far is kept: run this again to go on."));
  });
  lost.catch(() => {});
  const running = await reachTable(places.data, gone);
  const station = running ? undefined : await openStation(ownConfig(), { ...places, logged: false });

  const answers: ((line: Line) => void)[] = [];
  const connect = running ?? station?.connect;
  const channel = connect?.((line) => (line.type === "answered" ? answers.shift()?.(line) : onLine(line)));
  return {
    send: station?.send,
    lost,
    ask: async (request) => {
      const answered = new Promise<Line>((resolve) => answers.push(resolve));
      channel?.ask(request);
      const { message } = await Promise.race([answered, lost]);
      if (message) throw new Failure(`${message}.`);
    },
    close: async () => {
      channel?.close();
      const unwritten = await station?.close();
      if (unwritten) throw new Failure(`${unwritten}.`);
    },
  };
}
