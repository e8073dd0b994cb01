import { setTimeout as delay } from "node:timers/promises";
import type { Translated } from "../../core/rules/translated.js";
import type { PanelConfig } from "../../storage/config/devices.js";
import { deviceStatus, type Send } from "../readers/source.js";
import { Link } from "../serial/link.js";
import type { PortMemory } from "../serial/port-memory.js";
import { serialOpener } from "../serial/serial-port.js";
import type { FirmataSession } from "./firmata-session.js";
import type { Panel, PanelDisplay } from "./panel.js";

const FAREWELL_MS = 2000;

/** The panel on an Arduino with StandardFirmata. A board that comes back gets the current display. */
export function openFirmataPanel(
  config: PanelConfig,
  send: Send,
  ports: PortMemory,
  mayLoad = Promise.resolve(),
): Panel {
  const status = deviceStatus("panel", send);
  const sensorStatus = config.sensor && deviceStatus("sensor", send);
  const goOffline = (why: Translated): void => {
    status(false, why);
    sensorStatus?.(false, why);
  };
  let Session: typeof FirmataSession;
  let session: FirmataSession | undefined;
  let current: PanelDisplay | undefined;

  const port = ports.follow("panel", config.path);
  const link = new Link({
    port,
    // An Arduino restarts when its port is opened. johnny-five is loaded in that time.
    open: async (path) => {
      const opened = await serialOpener(config.baud)(path);
      await mayLoad;
      Session = (await import("./firmata-session.js")).FirmataSession;
      return opened;
    },
    connected: (connection) => {
      session = new Session(config, connection, {
        online: () => {
          port.proven();
          status(true);
        },
        unusable: goOffline,
        sensing: (online, why) => sensorStatus?.(online, why),
        send,
      });
      if (current) session.show(current);
      return session;
    },
    down: (why) => {
      session = undefined;
      goOffline(why);
    },
  });

  return {
    show: (display) => {
      current = display;
      session?.show(display);
    },
    play: (sound) => session?.play(sound),
    close: async (display) => {
      await Promise.race([session?.finish(display), delay(FAREWELL_MS, undefined, { ref: false })]);
      await link.close();
    },
  };
}
