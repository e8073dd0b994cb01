import { EVENT_BYTES, KeyEvents } from "../../devices/readers/key-events.js";
import { looksLikeWrongBaud } from "../../devices/readers/line-text.js";
import { cardName } from "../../present/cards/card-names.js";
import { MISREADS } from "../../present/i18n/en/dealing/misreads.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import { noticeMessage } from "../../present/sentences.js";
import type { ReaderConfig } from "../../storage/config/devices.js";
import type { Heard, Pass } from "./pass-listener.js";

/** What Sabot made of one thing in a pass. It has a `cure` if that was nothing. */
interface PassFinding {
  readonly message: string;
  readonly cure?: string;
  readonly card?: string;
  readonly command?: string;
  readonly uid?: string | undefined;
}

const ESCAPES: Readonly<Record<string, string>> = { "\r": "\\r", "\n": "\\n", "\t": "\\t", "\\": "\\\\" };

/** The pass as the reader sent it: text with escapes, key codes, or hex. */
export function formatBytes({ bytes }: Pass, reader: ReaderConfig): string {
  if (reader.opens === "input-device") return formatKeys(bytes);
  if (reader.sendsText) return escapeText(bytes.toString("latin1"));
  return bytes
    .toString("hex")
    .toUpperCase()
    .replace(/..(?=.)/g, "$& ");
}

function escapeText(text: string): string {
  const escapeOne = (byte: string): string =>
    ESCAPES[byte] ?? `\\x${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return text.replace(/[^ -~]|\\/g, escapeOne);
}

/** A key whose letter depends on the layout is shown by its Linux key code. */
function formatKeys(events: Buffer): string {
  const keys = new KeyEvents(EVENT_BYTES).push(events).map((typed) => {
    if (typed === null) return "(lost)";
    if (typeof typed === "string") return `"${escapeText(typed)}"`;
    return `${typed.altGr ? "AltGr+" : ""}${typed.shift ? "Shift+" : ""}${typed.code}`;
  });
  return keys.join(" ");
}

export function explainPass({ bytes, heard }: Pass, reader: ReaderConfig): PassFinding[] {
  if (heard.length > 0) return heard.map(explainHeard);
  if (!reader.sendsText) {
    const cure = "Check reader.kind and reader.baud, or let sabot setup find them.";
    return [{ message: `it is not what a ${reader.kind} reader sends`, cure }];
  }
  if (reader.opens === "serial-port" && looksLikeWrongBaud([...bytes]))
    return [{ message: "it is not text", cure: "Check reader.baud, or let sabot setup find it." }];
  const cure = "If a card was passed, make the reader print its code on one line, as in UID: 04 A1 17 9A.";
  return [{ message: "it has no code in it", cure }];
}

function explainHeard(heard: Heard): PassFinding {
  const phrases = PHRASES.en;
  switch (heard.type) {
    case "card": {
      const { card, tag, uid } = heard;
      const names = [tag ?? card, ...(uid ? [`tag ${uid}`] : [])];
      return { card, uid, message: `the ${cardName(card, "en")} (${names.join(", ")})` };
    }
    case "command":
      return {
        command: heard.command,
        uid: heard.uid,
        message: `the command ${heard.command.toUpperCase()}`,
      };
    case "unknown": {
      const { text, uid, cause } = heard;
      if (cause) return { uid, message: `no card from "${printable(text)}"`, cure: MISREADS[cause][0] };
      if (uid)
        return {
          uid,
          message: `the tag ${uid}, which is not enrolled`,
          cure: "sabot enrol, or sabot tags import FILE",
        };
      return {
        message: `no card from "${printable(text)}"`,
        cure: "Send a card, a label, or a code of at least four characters, or of three with a digit.",
      };
    }
    case "trouble":
      return { message: `no card (${heard.notice.code})`, cure: noticeMessage(heard.notice, phrases).say };
    case "sensed":
      return { message: "the word SENSED" };
    case "shoe-report":
      return { message: `the shoe's report ${JSON.stringify(heard.report)}` };
  }
}
