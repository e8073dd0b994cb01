import { messageOf } from "../../present/error-text.js";
import { Problem } from "../../present/i18n/problem.js";

/** Why a port would not open, and the cure. `serialport` gives only the C library's text, with no code. */
export function explainPortError(kind: "serial" | "input", path: string, error: unknown): Problem {
  const is = (pattern: RegExp): boolean => pattern.test(messageOf(error));
  return new Problem((says) => {
    if (is(/no such (file|device)/i)) return says.notThere(path);
    if (is(/permission denied/i))
      return `${says.notAllowed(path, kind === "serial" ? "dialout" : "input")} ${says.consoleOwnsUart}`;
    if (is(/cannot lock|busy/i)) return says.portIsTaken(path);
    if (is(/inappropriate ioctl|is a directory|wrong kind/i))
      return says[kind === "serial" ? "notSerial" : "notInput"](path);
    return says.wouldNotOpen(path, says.cause(error));
  });
}
