import { type Command, Option } from "commander";
import { isTableRunning } from "../../app/control.js";
import { ConfigDraft } from "../../app/setup/config-draft.js";
import { findDevices, USUAL_WAIT_SECONDS } from "../../app/setup/find-devices.js";
import { askAfterReader, chooseSource, hostFor } from "../../app/setup/questions.js";
import { type SensorAnswers, suspendSensor } from "../../app/setup/sensor.js";
import { MOST_DECKS } from "../../core/dealing/commands.js";
import { LANGUAGES, type Language } from "../../present/i18n/languages.js";
import { CONFIG_KEYS } from "../../storage/config/keys.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { Failure, InputError } from "../../storage/errors.js";
import { TERMINAL_DIALOGUE, UNATTENDED_DIALOGUE } from "../../ui/terminal/dialogue.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, placesOf, wholeNumber, withDeviceFlags } from "../options.js";

interface SetupFlags extends CommonFlags, SensorAnswers {
  readonly yes?: boolean;
  readonly decks?: number;
  readonly reshuffle?: string;
  readonly language?: Language;
  readonly pin?: string;
  /** Seconds to give each way of asking a port. */
  readonly wait: number;
}

export function define(command: Command): void {
  withDeviceFlags(command)
    .option("--yes", "ask no questions: use these options and the devices that are found")
    .option("--decks <n>", "how many decks are in the shoe", wholeNumber(1, MOST_DECKS))
    .addOption(
      new Option(
        "--reshuffle <when>",
        "when you shuffle: announced means that you press NEW or wait for the shoe to end, and any-time means between any two coups",
      ).choices(CONFIG_KEYS.table.reshuffle.choices),
    )
    .addOption(new Option("--language <code>", "the table's language").choices(LANGUAGES))
    .option("--lan", "let phones and a TV on your network open the pages")
    .option("--no-lan", "let only this machine open the pages")
    .option("--pin <digits>", "the dealer's PIN, of 4 to 8 digits")
    .addOption(
      new Option("--sensor <source>", "where the signal of the card sensor comes from").choices(
        CONFIG_KEYS.sensor.source.choices,
      ),
    )
    .addOption(
      new Option("--sensor-active <level>", "the level of the sensor's pin while a card covers it").choices(
        CONFIG_KEYS.sensor.active.choices,
      ),
    )
    .option(
      "--wait <seconds>",
      "how long to wait for an answer each time that Sabot tries a port",
      wholeNumber(1, 60),
      USUAL_WAIT_SECONDS,
    )
    .action(action(setup));
  withExamples(
    command,
    ["Let Sabot find your reader and panel, and answer its questions.", "sabot setup"],
    [
      "Set up a table with no reader and six decks, and ask no questions.",
      "sabot setup --yes --reader none --panel none --decks 6",
    ],
  );
}

async function setup(flags: SetupFlags): Promise<number> {
  const { data, configFile } = placesOf(flags);
  const asks = !flags.yes && !flags.json;
  if (asks && !process.stdin.isTTY)
    throw new InputError("There is no terminal to ask in. Add --yes, and give the answers as flags.");
  if (await isTableRunning(data))
    throw new Failure(
      "A table is running, and holds the ports. Stop it first. If it is the service, run sudo systemctl stop sabot.",
    );

  const draft = new ConfigDraft(configFile, flags);
  if (draft.oldProblem)
    note(`${draft.oldProblem}\nSet-up begins from nothing, and keeps that file beside the new one.`);
  draft.set("table.decks", flags.decks);
  draft.set("table.reshuffle", flags.reshuffle);
  draft.set("language", flags.language);
  draft.set("web.pin", flags.pin);
  if (flags.lan !== undefined) draft.set("web.host", hostFor(flags.lan));
  draft.set("sensor.active", flags.sensorActive);
  if (flags.sensor === "none") draft.set("sensor.source", "none");
  // A bad flag is refused here, before the slow search.
  const before = draft.config;
  if (asks) suspendSensor(draft);

  const dialogue = asks ? TERMINAL_DIALOGUE : UNATTENDED_DIALOGUE;
  const { panel, found } = await findDevices(dialogue, draft, { ...flags, data });
  if (asks) {
    const { select, words } = dialogue;
    if (!flags.reader && !isOnPort(draft.config.reader.kind))
      await chooseSource(dialogue, draft, await select(words.noReader, words.sources));
    const isPanelKnown = Boolean(panel || flags.panel);
    await askAfterReader(dialogue, draft, { before, data, isPanelKnown, given: flags });
  } else {
    draft.set("sensor.source", flags.sensor);
  }

  const kept = await draft.write();
  if (flags.json) {
    printJson({ type: "setup", file: configFile, found, kept });
    return 0;
  }
  print(`Wrote ${configFile}.${kept.map((path) => ` The old one is kept as ${path}.`).join("")}`);
  const { driver } = draft.config.reader;
  print(
    driver === "virtual" || driver === "terminal"
      ? "Next: start the table with sabot run. To start at boot, the table needs a reader. Or run sabot setup --reader none, and tap the cards on the dealer's page."
      : "Next: check the table with sabot doctor, and start it with sabot run. To start it at every boot, run sudo sabot service.",
  );
  return 0;
}
