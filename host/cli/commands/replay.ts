import { createReadStream, statSync } from "node:fs";
import type { Command } from "commander";
import { Loop } from "../../app/loop.js";
import { Outputs } from "../../app/outputs.js";
import { Playback } from "../../app/playback.js";
import { realCoup } from "../../core/dealing/layout.js";
import { inMidCoup } from "../../core/dealing/shoe.js";
import { mustChoose } from "../../core/rules/coup.js";
import { start } from "../../core/table/start.js";
import type { Recording } from "../../devices/readers/recordings/recording.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import { acceptRank, streamCardList } from "../../storage/card-lists/card-list.js";
import { loadConfig } from "../../storage/config/load.js";
import { cannotRead, InputError } from "../../storage/errors.js";
import { jsonLines } from "../../ui/terminal/json-lines.js";
import { progressBar } from "../../ui/terminal/progress.js";
import { flushed, note } from "../../ui/terminal/stdout.js";
import { textLines } from "../../ui/terminal/text-lines.js";
import { withExamples } from "../examples.js";
import { withFlatBets } from "../flat-bets.js";
import { action, type CommonFlags, collect } from "../options.js";

interface ReplayFlags extends CommonFlags {
  readonly steps?: boolean;
  readonly recording?: boolean;
  readonly bet?: readonly string[];
}

export function define(command: Command): void {
  command
    .option("--recording", "read a file that sabot run --record made, and not a list of cards")
    .option(
      "--bet <kind=stake>",
      "place this bet on every coup, and show what it wins (can be repeated)",
      collect,
    )
    .option("--steps", "show every card and what the dealer must do, and not only the results")
    .action(action(replay));
  withExamples(
    command,
    ["Deal the cards that are listed in cards.txt, and print who wins each coup.", "sabot replay cards.txt"],
    [
      "Deal six cards from standard input, and show each step.",
      'echo "2S AD 2H 3C 7H 4S" | sabot replay - --steps',
    ],
    [
      "See what a bet of 35 on Banker in every coup would win or lose.",
      "sabot replay cards.txt --bet banker=35",
    ],
  );
}

async function replay(file: string, flags: ReplayFlags): Promise<number> {
  const set = [...(flags.set ?? []), "sensor.source=none"];
  const { settings, language, house } = loadConfig({ ...flags, set, reader: "keyboard", panel: "none" });
  const phrases = PHRASES[language];
  const name = file === "-" ? "standard input" : file;
  const plain = flags.json ? jsonLines(phrases) : textLines(phrases, flags.steps ?? false);
  const recording = flags.recording
    ? await (await import("../../devices/readers/recordings/recording.js")).openRecording(file)
    : undefined;
  if (flags.bet && (recording?.header.settings ?? settings).game !== "punto-banco")
    throw new InputError(
      `--bet works only for punto banco. Leave it out${recording ? "" : ", or change table.game"}.`,
    );
  const betting = flags.bet && withFlatBets(plain, flags.bet, house, flags.json ?? false);
  const outputs = new Outputs([betting ?? plain], note);
  if (recording) {
    await replayRecording(recording, outputs);
    betting?.sumUp();
    return 0;
  }
  // A list is dealt by the table's own procedure, whatever reader the config names.
  const first = start({ settings: { ...settings, holdSeconds: 0, faceDown: false, check: "none" } });
  const loop = new Loop(first, { outputs, withoutTimers: true });

  let count = 0;
  for await (const entries of streamCardList(bytesOf(file, name))) {
    for (const entry of settings.suits ? entries : entries.map(acceptRank)) {
      if ("problem" in entry)
        throw new InputError(
          `${name}, line ${entry.line}: cannot read "${printable(entry.text)}": ${entry.problem}.`,
        );
      loop.send(entry.reading);
    }
    count += entries.length;
    await flushed();
  }

  betting?.sumUp();
  const { shoe } = loop.state.dealing;
  if (count === 0) note(`There are no cards in ${name}.`);
  if (inMidCoup(shoe))
    note(
      `The list ends in mid-coup: coup ${shoe.layout.number} of shoe ${shoe.number} still needs a ${mustChoose(realCoup(shoe)) ? "choice" : "card"}.`,
    );
  return 0;
}

async function replayRecording({ header, moments }: Recording, outputs: Outputs): Promise<void> {
  const playback = new Playback(header, outputs);
  for await (const { now, inputs } of moments) {
    for (const input of inputs) playback.play(input, now);
    if (inputs.length > 0) await flushed();
  }
}

async function* bytesOf(file: string, name: string): AsyncGenerator<Uint8Array> {
  try {
    const progress = progressBar(file === "-" ? 0 : statSync(file).size);
    let done = 0;
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      yield chunk;
      done += chunk.length;
      progress(done);
    }
  } catch (error) {
    throw cannotRead(name, error);
  }
}
