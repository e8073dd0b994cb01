import { messageOf } from "../files/errors.js";
import { systemctl } from "../files/system.js";
import type { Send } from "../readers/source.js";
import type { Output } from "../table/output.js";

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
