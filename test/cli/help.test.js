import { describe, expect } from "vitest";
import { buildProgram } from "../../host/cli/program.ts";
import { test } from "../rigs/room.js";
import { MAIN } from "../rigs/sabot.js";
import { LONG, NATURAL } from "../rigs/table.js";

/** The examples that `--help` really prints, each as what it does and what to type. */
function examplesOf(command) {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const [, section = ""] = help.split(/^(?:Examples?|Where to begin):$/m);
  return [...section.matchAll(/^ {2}(\S.*)\n {4}(\S.*)$/gm)].map(([, does, typed]) => ({ does, typed }));
}

const withSubcommands = (command) => [command, ...command.commands.flatMap(withSubcommands)];
const fullName = (command) => (command.parent ? `${fullName(command.parent)} ` : "") + command.name();

/** The arguments that a shell would give to sabot. */
const argumentsOf = (typed) =>
  /sabot ([^>]*)/
    .exec(typed)[1]
    .match(/"[^"]*"|\S+/g)
    .map((word) => word.replaceAll('"', ""));

const root = await buildProgram([]);
const HELP = { sabot: examplesOf(root) };
for (const listed of root.commands) {
  const { commands } = await buildProgram([listed.name()]);
  for (const command of withSubcommands(commands.find((each) => each.name() === listed.name())))
    HELP[fullName(command)] = examplesOf(command);
}

describe.each(Object.entries(HELP))("%s --help", (name, examples) => {
  test("has one to three examples of that command, which fit 80 columns", () => {
    expect([1, 2, 3]).toContain(examples.length);
    for (const { does, typed } of examples) {
      expect(typed).toContain(name);
      expect(does).toMatch(/^[A-Z].{0,76}\.$/);
      expect(typed.length, typed).toBeLessThanOrEqual(76);
    }
  });

  test("has only examples that the command's flags and arguments accept", async () => {
    for (const { typed } of examples) {
      const args = argumentsOf(typed);
      const program = await buildProgram(args);
      let reached;
      for (const command of withSubcommands(program).filter(({ commands }) => commands.length === 0))
        command.action(() => {
          reached = fullName(command);
        });
      await program.parseAsync(args, { from: "user" });
      expect(reached, typed).toContain(name);
    }
  });
});

/** These need a device, a picture, a person, root or a game night, or they never end. */
const CANNOT_RUN =
  /sabot (run|enrol|deck-check|setup|doctor|service|flash|night|camera (teach|look)|train(?! --progress))/;

test("every example that needs no device runs as it is typed", async ({ room }) => {
  room.file("cards.txt", `${LONG} ${NATURAL}`);
  await room.deal(LONG);
  await room.sabot(["tags", "import", room.file("first.csv", "uid,card,deck\n04A1B2C3,AS,1\n")]);
  const typed = new Set(Object.values(HELP).flatMap((examples) => examples.map((each) => each.typed)));
  const shell = `cd "$HOME"; sabot() { "${process.execPath}" "${MAIN}" "$@"; }`;
  // In the order of the help, since one example reads the file that an earlier one wrote.
  for (const line of [...typed].filter((each) => !CANNOT_RUN.test(each))) {
    const { status, stderr } = await room.spawn("sh", "-c", `${shell}; ${line}`).ended;
    expect(status, `${line}\n${stderr}`).toBe(0);
  }
}, 120_000);
