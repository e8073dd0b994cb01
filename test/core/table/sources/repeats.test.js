import { describe, expect, test } from "vitest";
import { paced, READER, Table } from "../../../rigs/table.js";
import { bookOf } from "../../../rigs/tagged.js";

const NEW_TAG = "AA11BB22";
const scannerTable = (settings, book) => new Table({ check: "auto", ...settings }, { setup: READER, book });
/** A code that is held in front of a scanner for a second. */
const held = (code) => `+700 ${code} ${`+200 ${code} `.repeat(5)}`;

describe("a command that a scanner reads again and again", () => {
  test("takes back one card, and one more when it is passed anew", () => {
    const table = scannerTable().play(paced("2S AD 2H"));
    expect([table.play(held("UNDO")).hands, table.play(held("UNDO")).hands]).toEqual(["2S | AD", "2S |"]);
  });

  test("makes one hand's choice, and not the next hand's too", () => {
    const table = scannerTable({ game: "chemin-de-fer" }).play(`${paced("2S AD 3H 3C")} ${held("STAND")}`);
    expect(table.view.coup.hands.map(({ action }) => action)).toEqual(["stand", "choose"]);
  });

  test("counts each time that it is tapped on the page", () => {
    const table = scannerTable().play(paced("2S AD 2H"));
    const undo = { type: "entered", reading: { type: "command", command: "undo" } };
    for (const input of [undo, undo]) table.send(input);
    expect(table.hands).toBe("2S |");
  });
});

describe("the code that ends an enrolment", () => {
  function enrolling(meaning) {
    const table = scannerTable({}, bookOf(7, 1)).play(paced("2S AD"));
    table.send({ type: "enrol-these", wanted: [meaning] });
    return table;
  }

  test("is not dealt until it has been away from the scanner", () => {
    const table = enrolling({ deck: 1, card: "KS" }).play(`${held(NEW_TAG)} +1000 ${NEW_TAG}`);
    expect([table.view.notice?.code, table.hands]).toEqual(["enrolled", "2S | AD"]);
    expect(table.play(`+2000 ${NEW_TAG}`).hands).toBe("2S KS | AD");
  });

  test("is not obeyed", () => {
    expect(enrolling({ command: "void" }).play(held(NEW_TAG)).hands).toBe("2S | AD");
  });
});
