import { expect, onTestFinished, test, vi } from "vitest";
import { withFlatBets } from "../../host/cli/flat-bets.ts";
import { isOutcome } from "../../host/core/dealing/announcements.ts";
import { USUAL_PAY } from "../../host/core/wagers/payouts/pay.ts";
import * as stdout from "../../host/ui/terminal/stdout.ts";
import { LONG, NATURAL, Table } from "../rigs/table.js";

test("a recording's correction of an earlier coup takes back what that coup paid", () => {
  const print = vi.spyOn(stdout, "print").mockReturnValue();
  onTestFinished(() => print.mockRestore());
  const table = new Table().play(`${LONG} ${NATURAL}`);
  table.send({ type: "amend", id: 1, hands: null });
  const output = withFlatBets({}, ["banker=100"], USUAL_PAY, false);
  for (const outcome of table.events.filter(isOutcome)) output.logged(outcome);
  output.sumUp();
  expect(print.mock.calls.flat()).toEqual([
    "  banker 100: +95",
    "  banker 100: -100",
    "  banker 100: -95",
    "In all: banker 100: -100",
  ]);
});
