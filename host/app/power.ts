import type { Output } from "../core/table/output.js";
import { systemctl } from "../devices/machine.js";
import type { Send } from "../devices/readers/source.js";
import { messageOf } from "../storage/errors.js";

/** Asks systemd to power off when the dealer has. It stops the table first, as it does any service. */
export function powerSwitch(send: Send): Output {
  return {
    show: (_view, events) => {
      if (!events.some((event) => event.type === "notice" && event.notice.code === "shutting-down")) return;
      systemctl("--no-ask-password", "poweroff").catch((error: unknown) =>
        send({ type: "not-shut-down", detail: `${messageOf(error)} Run sudo sabot service again.` }),
      );
    },
  };
}
