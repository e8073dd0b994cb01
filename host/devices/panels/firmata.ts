import type { Translated } from "../../core/rules/translated.js";
import type { PanelConfig } from "../../storage/config/devices.js";
import { deviceStatus, type Send } from "../readers/source.js";
import type { PortMemory } from "../serial/port-memory.js";
import { serialOpener } from "../serial/serial-port.js";
import type { FirmataSession } from "./firmata-session.js";
import type { Panel } from "./panel.js";
import { openPortPanel } from "./port-panel.js";

/** The panel on an Arduino with StandardFirmata. */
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

  const port = ports.follow("panel", config.path);
  return openPortPanel({
    port,
    // An Arduino restarts when its port is opened. johnny-five is loaded in that time.
    open: async (path) => {
      const opened = await serialOpener(config.baud)(path);
      await mayLoad;
      Session = (await import("./firmata-session.js")).FirmataSession;
      return opened;
    },
    connected: (connection) =>
      new Session(config, connection, {
        online: () => {
          port.proven();
          status(true);
        },
        unusable: goOffline,
        sensing: (online, why) => sensorStatus?.(online, why),
        send,
      }),
    down: goOffline,
  });
}
