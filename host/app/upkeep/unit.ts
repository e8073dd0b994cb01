import { accounts, MAIN_PATH } from "../../devices/machine.js";
import type { Places } from "../running-table.js";

export const UNIT_PATH = "etc/systemd/system/sabot.service";
export const RULE_PATH = "etc/polkit-1/rules.d/50-sabot.rules";

/** systemd expands % and $ even inside quotes. */
function quoted(word: string): string {
  return /^[\w./=-]+$/.test(word) ? word : JSON.stringify(word).replace(/[%$]/g, "$&$&");
}

export function unitFor(user: string, { data, configFile }: Places): string {
  const groups = ["dialout", "input", "gpio", "i2c"].filter((name) =>
    accounts("group").some(([group]) => group === name),
  );
  const sabot = (...args: string[]): string =>
    [process.execPath, MAIN_PATH, ...args, "--config", configFile, "--data", data].map(quoted).join(" ");
  return `# Written by sabot service.
[Unit]
Description=Sabot baccarat table
# It deals with no network, so it does not wait for one.
After=network.target
StartLimitIntervalSec=0

[Service]
User=${user}
SupplementaryGroups=${groups.join(" ")}
ExecStart=${sabot("run", "--appliance")}
# A table that stops darkens its own lamps. This is for one that was killed.
ExecStopPost=-${sabot("service", "--darken")}
Restart=always
RestartSec=1
TimeoutStopSec=20
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target
`;
}

/** Lets the table power the machine off, with no other right of root's. */
export function ruleFor(user: string): string {
  return `// Written by sabot service, for Shut down in the panel's menu.
polkit.addRule(function (action, subject) {
  var powersOff = /^org\\.freedesktop\\.login1\\.power-off(-multiple-sessions)?$/.test(action.id);
  if (powersOff && subject.user === ${JSON.stringify(user)}) return polkit.Result.YES;
});
`;
}
