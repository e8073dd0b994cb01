import type { Source } from "../readers/source.js";
import { keepOpen, type LinkOptions, type Session } from "../serial/link.js";
import { awaitFarewell, type Panel, type PanelDisplay } from "./panel.js";

export interface PanelSession extends Session, Pick<Panel, "show" | "play"> {
  /** Resolves when the board shows this last display. */
  finish(display: PanelDisplay): Promise<void>;
}

/** A panel on a port. A board that comes back gets the current display. */
export function openPortPanel(link: LinkOptions<PanelSession>): Panel & Source {
  let session: PanelSession | undefined;
  let current: PanelDisplay | undefined;
  const closePort = keepOpen({
    ...link,
    connected: (connection) => {
      session = link.connected(connection);
      if (current) session.show(current);
      return session;
    },
    down: (why) => {
      session = undefined;
      link.down(why);
    },
  });
  return {
    show: (display) => {
      current = display;
      session?.show(display);
    },
    play: (sound) => session?.play(sound),
    close: async (display?: PanelDisplay) => {
      if (display) await awaitFarewell(session?.finish(display));
      await closePort();
    },
  };
}
