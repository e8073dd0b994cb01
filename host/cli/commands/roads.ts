import type { Command } from "commander";
import type { Winner } from "../../core/rules/coup.js";
import { type Bead, DERIVED_ROADS, type Mark, type Place, roadsOf } from "../../core/rules/roads.js";
import { printable } from "../../present/printable.js";
import { loadConfig } from "../../storage/config/load.js";
import { InputError } from "../../storage/errors.js";
import { colours } from "../../ui/terminal/colours.js";
import { print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags } from "../options.js";

const WINNERS: Readonly<Record<string, Winner>> = { B: "banker", P: "player", T: "tie" };
const MOST_RESULTS = 1000;
const TITLES = { bigEye: "Big eye boy", small: "Small road", cockroach: "Cockroach pig" };

export function define(command: Command): void {
  command.action(action(roads));
  withExamples(command, [
    "Draw the roads for nine coups. B is Banker, P is Player, and T is a tie.",
    "sabot roads BBPPTPBPB",
  ]);
}

function roads(words: readonly string[], flags: CommonFlags): number {
  loadConfig(flags);
  const text = words.join("").replace(/[\s,;]/g, "");
  const letters = [...text.toUpperCase()];
  if (letters.length > MOST_RESULTS)
    throw new InputError(`That is over the limit of ${MOST_RESULTS} results. Give one shoe at a time.`);
  const beads = letters.map((letter, index) => {
    const winner = WINNERS[letter];
    if (!winner)
      throw new InputError(
        `Result ${index + 1} is "${printable(letter)}". Write B, P or T for each, as in BBPTP.`,
      );
    return { winner };
  });
  const found = roadsOf(beads);
  if (flags.json) {
    printJson(found);
    return 0;
  }
  const { grids, ask } = found;
  const win = ({ winner }: Bead): string =>
    ({ banker: colours.red("B"), player: colours.blue("P"), tie: colours.green("T") })[winner];
  const marks = { red: colours.red("R"), blue: colours.blue("b") };
  const mark = (colour: Mark | null): string => (colour ? marks[colour] : "-");
  draw("Bead plate", grids.beadPlate, (bead) => `${win(bead)} `);
  draw(
    "Big road (a digit counts the ties)",
    grids.bigRoad,
    (cell) => win(cell) + (cell.ties ? colours.green(Math.min(9, cell.ties)) : " "),
  );
  for (const road of DERIVED_ROADS) {
    draw(
      `${TITLES[road]} (next, Banker gives ${mark(ask.banker[road])} and Player ${mark(ask.player[road])})`,
      grids[road],
      (cell) => `${mark(cell.mark)} `,
    );
  }
  print("R is red and b is blue. Roads predict nothing.");
  return 0;
}

function draw<Cell extends Place>(title: string, cells: readonly Cell[], text: (cell: Cell) => string): void {
  const rows: string[][] = [];
  for (const cell of cells) {
    const row = rows[cell.row] ?? [];
    row[cell.column] = text(cell);
    rows[cell.row] = row;
  }
  const lines = rows.map((row) =>
    `  ${Array.from(row, (cell) => cell ?? colours.dim(". ")).join("")}`.trimEnd(),
  );
  print([title, ...lines, ""].join("\n"));
}
