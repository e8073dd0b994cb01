import { expect, onTestFinished, vi } from "vitest";
import { AutoBackup } from "../../host/app/upkeep/auto-backup.ts";
import * as commands from "../../host/app/upkeep/run-sabot.ts";
import * as stdout from "../../host/ui/terminal/stdout.ts";
import { test } from "../rigs/room.js";

test("a table that is never quiet backs up a minute after its start, and then waits for quiet", async ({
  room,
}) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(stdout, "note").mockReturnValue();
  vi.spyOn(commands, "runSabot").mockResolvedValue({ lines: [{ message: "Backed up." }], complaints: "" });
  room.file("journal.db", "");
  const made = vi.fn();
  const backups = new AutoBackup({ data: room.folder }, { keep: 7, quietSeconds: 600 }, vi.fn(), made);
  const playFor = async (minutes) => {
    for (let half = 0; half < 2 * minutes; half++) {
      backups.changed();
      await vi.advanceTimersByTimeAsync(30_000);
    }
  };

  await playFor(1);
  expect(made).toHaveBeenCalledTimes(1);
  await playFor(30);
  expect(made).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(600_000);
  expect(made).toHaveBeenCalledTimes(2);
});
