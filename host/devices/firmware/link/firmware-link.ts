import type { Panel } from "../../panels/panel.js";
import { openPortPanel, type PanelSession } from "../../panels/port-panel.js";
import { TICK_MS } from "../../readers/decoder.js";
import type { ByteTap } from "../../readers/recordings/recorder.js";
import type { Send, Source } from "../../readers/source.js";
import type { LinkOptions } from "../../serial/link.js";
import { Conversation } from "./conversation.js";
import { inputSender } from "./input-sender.js";
import type { FirmwareSetup } from "./messages.js";
import type { Report } from "./reports.js";

interface FirmwareLinkOptions extends Pick<LinkOptions, "port" | "open"> {
  readonly setup: FirmwareSetup;
  readonly send: Send;
  readonly recorder?: ByteTap | undefined;
}

/** Sabot's own firmware on a port: a panel, which also sends the table its cards. */
export function openFirmwareLink({ port, open, setup, send, recorder }: FirmwareLinkOptions): Panel & Source {
  const sender = inputSender(setup, send);
  const ready = (report: Report): void => {
    port.proven();
    sender.ready(report);
  };
  return openPortPanel({
    port,
    open,
    connected: (connection) => sessionOf(new Conversation(setup, connection, { ...sender, ready }), recorder),
    down: sender.offline,
  });
}

/** Gives a conversation its clock, and flushes it once the table has answered each thing that happens. */
function sessionOf(conversation: Conversation, recorder: ByteTap | undefined): PanelSession {
  let onUpToDate: (() => void) | undefined;
  const flush = (): void => {
    conversation.flush();
    if (conversation.upToDate) onUpToDate?.();
  };
  const thenFlush = (work: () => void): void => {
    work();
    queueMicrotask(flush);
  };
  const ticker = setInterval(() => thenFlush(() => conversation.tick()), TICK_MS);
  recorder?.opened();
  return {
    data: (bytes) => {
      recorder?.bytes(bytes);
      thenFlush(() => conversation.push(bytes));
    },
    end: () => clearInterval(ticker),
    show: (display) => thenFlush(() => conversation.show(display)),
    play: (sound) => thenFlush(() => conversation.play(sound)),
    finish: (display) =>
      new Promise((resolve) => {
        onUpToDate = resolve;
        if (conversation.inSession) thenFlush(() => conversation.show(display, true));
        else resolve();
      }),
  };
}
