import type { Phrases } from "../screen/phrases.js";
import { sayMistake, sayNotice } from "../screen/sentences.js";
import { isFault, type TableEvent } from "../table/state.js";

export interface Remark {
  readonly type: "fault" | "notice";
  readonly code: string;
  readonly message: string;
}

/** What there is to say in words about an event, if anything. */
export function remarkOn(event: TableEvent, phrases: Phrases): Remark | null {
  const remark = (fault: boolean, code: string, said: string, detail?: string): Remark => ({
    type: fault ? "fault" : "notice",
    code,
    message: detail ? `${said} ${detail}` : said,
  });
  switch (event.type) {
    case "mistake":
      return remark(true, event.mistake.code, sayMistake(event.mistake, phrases));
    case "notice":
      return remark(isFault(event.notice), event.notice.code, sayNotice(event.notice, phrases), event.detail);
    case "journal":
      return remark(
        !event.logging,
        event.logging ? "logging" : "not-logging",
        phrases.say.logging(event.logging),
        event.detail,
      );
    case "device":
      return remark(
        !event.online,
        event.device,
        phrases.say.device(event.device, event.online),
        event.detail,
      );
    default:
      return null;
  }
}
