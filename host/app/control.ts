import { once } from "node:events";
import { openSync, rmSync } from "node:fs";
import { createConnection, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";
import { TAG_REQUEST } from "../core/tags/requests.js";
import { SCHOOL_REQUEST } from "../core/training/school/requests.js";
import type { Line } from "../present/lines.js";
import { parseJson } from "../storage/files/json.js";

// A command beside a running table talks to it through a socket in the data folder, in JSON lines.

const SOCKET = "control.sock";
const LONGEST_PATH = 100;
/** A client that sends or leaves unread more than this is dropped. */
const MOST_BYTES = 4 * 1024 * 1024;

const CONTROL_REQUEST = z.union([
  TAG_REQUEST,
  SCHOOL_REQUEST,
  z.object({ type: z.literal("night"), action: z.object({ do: z.literal("new-season") }) }),
]);
export type ControlRequest = z.output<typeof CONTROL_REQUEST>;

/** One command's line to the table, in this process or another. */
export interface Channel {
  ask(request: ControlRequest): void;
  close(): void;
}

export type Connect = (listener: (line: Line) => void) => Channel;

function socketPath(folder: string): string {
  const path = join(folder, SOCKET);
  // A socket's name is short, so a deep folder is reached through its descriptor.
  return Buffer.byteLength(path) <= LONGEST_PATH ? path : `/proc/self/fd/${openSync(folder, "r")}/${SOCKET}`;
}

function onJson(socket: Socket, listener: (value: unknown) => void): void {
  socket.on("error", () => {});
  createInterface({ input: socket })
    .on("line", (text) => listener(parseJson(text)))
    .on("error", () => {});
}

/** Serves until the returned function is called. The caller holds the folder's lock. */
export function serveControl(folder: string, connect: Connect, warn: (message: string) => void): () => void {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    const channel = connect((line) => {
      if (socket.writableLength > MOST_BYTES) socket.destroy();
      else socket.write(`${JSON.stringify(line)}\n`);
    });
    sockets.add(socket);
    socket.on("data", () => socket.bytesRead > MOST_BYTES && socket.destroy());
    socket.on("close", () => {
      sockets.delete(socket);
      channel.close();
    });
    onJson(socket, (value) => {
      const { data } = CONTROL_REQUEST.safeParse(value);
      if (data) channel.ask(data);
      else socket.destroy();
    });
  });
  server.on("error", (error) =>
    warn(
      `enrol, deck-check and tags import cannot reach this table: ${error.message}. Use the panel's menu, or stop the table first.`,
    ),
  );
  try {
    rmSync(join(folder, SOCKET), { force: true });
    server.listen(socketPath(folder));
  } catch (error) {
    server.emit("error", error);
  }
  return () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
}

/** The table that runs on this folder, if one does. */
export async function reachTable(folder: string, gone: () => void): Promise<Connect | undefined> {
  try {
    const socket = createConnection(socketPath(folder));
    await once(socket, "connect");
    return (listener) => {
      onJson(socket.on("close", gone), (line) => listener(line as Line));
      return {
        ask: (request) => socket.write(`${JSON.stringify(request)}\n`),
        close: () => socket.off("close", gone).end(),
      };
    };
  } catch {
    return undefined;
  }
}

export async function isTableRunning(folder: string): Promise<boolean> {
  const connect = await reachTable(folder, () => {});
  connect?.(() => {}).close();
  return connect !== undefined;
}
