import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Pty } from "./pty.js";
import { Pipe } from "./readers/hid.js";
import { until } from "./until.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const MAIN = join(ROOT, "dist/cli/main.js");

/** The flags for a table that takes a script's burst of cards in order, and asks for no count. */
export const UNCHECKED = ["--set", "table.check=none"];

/** Resolves when the next card can come without seeming to have been pulled with the one that the table has just taken. */
export const dealersPause = () => delay(160);

/** A running program, and all that it has printed. */
class Running extends EventEmitter {
  stdout = "";
  stderr = "";
  /** The JSON lines so far. */
  lines = [];
  #rest = "";
  #taken = 0;

  constructor([command, ...args], env) {
    super();
    this.child = spawn(command, args, { env });
    this.child.stdin.on("error", () => {});
    this.child.stdout.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
      const whole = (this.#rest + text).split("\n");
      this.#rest = whole.pop();
      for (const line of whole)
        if (args.includes("--json") || args.includes("jsonl")) this.lines.push(JSON.parse(line));
      this.emit("change");
    });
    this.child.stderr.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
      this.emit("change");
    });
    this.ended = once(this.child, "close").then(([status]) => Object.assign(this, { status }));
  }

  until(check) {
    return until(this, check, () => `It printed:\n${this.stdout.slice(-2000)}\n${this.stderr}`);
  }

  all(type) {
    return this.lines.filter((line) => line.type === type);
  }

  /** The next line of this type with these fields, after the last one that this method gave. */
  next(type, fields = {}) {
    const matches = (line) =>
      line.type === type && Object.entries(fields).every(([key, value]) => line[key] === value);
    return this.until(() => {
      for (let index = this.#taken; index < this.lines.length; index++) {
        if (!matches(this.lines[index])) continue;
        this.#taken = index + 1;
        return this.lines[index];
      }
      return false;
    });
  }

  /** Resolves when the last word on each of these devices is that it is online. */
  online(...devices) {
    return this.until(() =>
      devices.every((device) => this.lines.findLast((line) => line.device === device)?.online),
    );
  }

  stop(signal = "SIGTERM") {
    this.child.kill(signal);
    return this.ended;
  }
}

/** A scratch home folder, with the programs and pseudo-terminals that were started in it. */
export class Room {
  folder = mkdtempSync(join(tmpdir(), "sabot-"));
  data = join(this.folder, "data/sabot");
  env = {
    ...process.env,
    HOME: this.folder,
    XDG_DATA_HOME: join(this.folder, "data"),
    XDG_CONFIG_HOME: join(this.folder, "config"),
    TZ: "Europe/Oslo",
    // Node would parse them at every start, and the tests trust only certificates of their own.
    NODE_EXTRA_CA_CERTS: undefined,
    // Sabot reads these, and a test must go the same way in every shell.
    FORCE_COLOR: undefined,
    NO_COLOR: undefined,
    SABOT_SYSTEM_ROOT: undefined,
    SERVICE_RESULT: undefined,
    SUDO_USER: undefined,
  };
  #programs = [];
  #ptys = [];

  spawn(...command) {
    this.#programs.push(new Running(command, this.env));
    return this.#programs.at(-1);
  }

  start(...args) {
    return this.under([], ...args);
  }

  /** Starts the built `sabot` through another program, such as strace. */
  under(wrapper, ...args) {
    // Only a test that names a port gets pages, so that none takes the usual one.
    const quiet =
      args[0] === "run" && !args.some((arg) => arg.startsWith("web.port"))
        ? ["--set", "web.enabled=false"]
        : [];
    return this.spawn(...wrapper, process.execPath, MAIN, ...args, ...quiet);
  }

  /** Runs the built `sabot` to its end. */
  sabot(args, input = "") {
    const program = this.start(...args);
    program.child.stdin.end(input);
    return program.ended;
  }

  /** Deals a card list into the real journal. */
  deal(cards, ...args) {
    return this.sabot(["run", "--reader", "keyboard", "--json", ...args], cards);
  }

  pty(name) {
    this.#ptys.push(new Pty(join(this.folder, name)));
    return this.#ptys.at(-1);
  }

  pipe(name) {
    this.#ptys.push(new Pipe(join(this.folder, name)));
    return this.#ptys.at(-1);
  }

  file(name, content) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  async clear() {
    await Promise.all(this.#programs.map((program) => program.stop("SIGKILL")));
    for (const pty of this.#ptys) pty.unplug();
    // A child of a killed program may still write its last file.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** A prompt's cards, such as "2S 2H | AD". */
export const cardsOf = ({ hands }) => [...hands.player.cards, "|", ...hands.banker.cards].join(" ");
