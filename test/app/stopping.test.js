import { expect, onTestFinished, test, vi } from "vitest";
import { deferred, onStopSignals, saveBeforeExit } from "../../host/app/stopping.ts";

test("after a signal the process gives up, but not while results are being saved", async () => {
  vi.useFakeTimers();
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  const on = vi.spyOn(process, "on").mockImplementation(() => {});
  onTestFinished(() => vi.useRealTimers().restoreAllMocks());
  const [saving, finishSaving] = deferred();
  onStopSignals(() => saveBeforeExit(saving));
  const [, onSignal] = on.mock.calls.find(([signal]) => signal === "SIGTERM");

  onSignal();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(exit).not.toHaveBeenCalled();
  finishSaving();
  await vi.advanceTimersByTimeAsync(5000);
  expect(exit).toHaveBeenCalledWith(1);
});
