import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { MAIN } from "./sabot.js";

/** The built `sabot` in an 80 by 24 terminal, on a tmux server of its own. */
export function inTerminal(room, ...args) {
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-S", join(room.folder, "tmux"), "-f", "/dev/null", ...words], {
      env: room.env,
      encoding: "utf8",
    });
  const script = '"$@"; echo "exit $?"; stty -a | grep -o ".icanon"; read -r _';
  tmux(
    "new-session",
    "-d",
    "-x",
    "80",
    "-y",
    "24",
    "sh",
    "-c",
    script,
    "sh",
    process.execPath,
    MAIN,
    ...args,
    ...(args[0] === "setup" ? [] : ["--set", "web.port=0"]),
  );
  const server = Number(tmux("display-message", "-p", "#{pid}"));
  onTestFinished(() => process.kill(server));

  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  return {
    screen,
    keys: (...keys) => tmux("send-keys", ...keys),
    // tmux has no event for a change on its screen.
    shows: (text) => expect.poll(screen, { timeout: 30_000 }).toMatch(text),
  };
}
