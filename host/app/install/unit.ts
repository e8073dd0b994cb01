import { accounts } from "../../devices/machine.js";
import { LAST_WAIT_SECONDS } from "../../storage/journal/journal.js";
import { MAIN_PATH } from "../main-path.js";
import type { Places } from "../places.js";

export const UNIT_PATH = "etc/systemd/system/sabot.service";
export const SCOREBOARD_PATH = "etc/systemd/system/sabot-scoreboard.service";
export const RULE_PATH = "etc/polkit-1/rules.d/50-sabot.rules";

/** Where the Debian package puts things, from the system's root. */
export const PACKAGE = {
  user: "sabot",
  program: "usr/lib/sabot",
  unit: "usr/lib/systemd/system/sabot.service",
  configFile: "etc/sabot/config.toml",
  data: "var/lib/sabot",
} as const;

const OWN_HEADING = "# Written by sabot service.";

/** systemd expands % and $ even inside quotes. */
function quote(word: string): string {
  return /^[\w./=-]+$/.test(word) ? word : JSON.stringify(word).replace(/[%$]/g, "$&$&");
}

function unquote(word: string): string {
  return word.startsWith('"') ? JSON.parse(word.replace(/([%$])\1/g, "$1")) : word;
}

function tableUnit(account: readonly string[], start: string, darken: string): string {
  return `[Unit]
Description=Sabot baccarat table
# It deals with no network, so it does not wait for one.
StartLimitIntervalSec=0

[Service]
${account.join("\n")}
ExecStart=${start}
# A table that stops darkens its own lamps. This is for one that was killed.
ExecStopPost=-${darken}
Restart=always
RestartSec=1
# A slow disk gets its time to take the last results.
TimeoutStopSec=${LAST_WAIT_SECONDS + 60}
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target
`;
}

export function unitFor(user: string, { data, configFile }: Places): string {
  const groups = ["dialout", "input", "audio", "video", "gpio", "i2c"].filter((name) =>
    accounts("group").some(([group]) => group === name),
  );
  const sabot = (...args: string[]): string =>
    [process.execPath, MAIN_PATH, ...args, "--config", configFile, "--data", data].map(quote).join(" ");
  const account = [`User=${user}`, `SupplementaryGroups=${groups.join(" ")}`];
  return `${OWN_HEADING}\n${tableUnit(account, sabot("run", "--appliance"), sabot("service", "--darken"))}`;
}

/** The user and the places in a unit that `unitFor` wrote. Undefined for anybody else's unit. */
export function readUnit(unit: string): (Places & { user: string }) | undefined {
  const word = '("(?:[^"\\\\]|\\\\.)*"|\\S+)';
  const [, configFile, data] =
    new RegExp(`^ExecStart=.* --config ${word} --data ${word}`, "m").exec(unit) ?? [];
  const [, user] = /^User=(.+)$/m.exec(unit) ?? [];
  if (!unit.startsWith(OWN_HEADING) || !configFile || !data || !user) return undefined;
  return { user, configFile: unquote(configFile), data: unquote(data) };
}

export function packagedUnit(): string {
  const sabot = `/usr/bin/node /${PACKAGE.program}/dist/cli/main.js`;
  const account = [
    `User=${PACKAGE.user}`,
    "Environment=XDG_CONFIG_HOME=/etc XDG_DATA_HOME=/var/lib",
    "ProtectSystem=true",
    "ProtectHome=read-only",
  ];
  return tableUnit(account, `${sabot} run --appliance --guided`, `${sabot} service --darken`);
}

/** cage is a display server that shows one program, on the whole screen. */
export function scoreboardUnit(user: string, host: string, port: number): string {
  const address = host.includes(":") ? `[${host}]` : host;
  const browser = [
    "/usr/bin/chromium --kiosk --ozone-platform=wayland --no-first-run --noerrdialogs",
    "--disable-background-networking --disable-component-update --disable-features=Translate",
    // On a slow machine, Chromium would give up on its own helpers after 15 seconds, and stay blank.
    "--ipc-connection-timeout=600",
    `--password-store=basic --user-data-dir=%t/sabot-scoreboard/profile http://${address}:${port}/board?own-screen`,
  ].join(" ");
  return `# Written by sabot service --scoreboard.
[Unit]
Description=Sabot's scoreboard on this machine's own screen
After=sabot.service systemd-user-sessions.service systemd-logind.service
Conflicts=getty@tty7.service
StartLimitIntervalSec=0

[Service]
User=${user}
# A login session on a console of its own lets cage use the screen. Ctrl+Alt+F1 leads to the usual login.
PAMName=login
TTYPath=/dev/tty7
StandardInput=tty-fail
StandardOutput=journal
# The browser's files stay in memory, and do not wear the SD card.
RuntimeDirectory=sabot-scoreboard
Environment=HOME=%t/sabot-scoreboard XDG_SESSION_TYPE=wayland WLR_LIBINPUT_NO_DEVICES=1
# A browser that starts before the table would show an error page.
ExecStartPre=/bin/bash -c 'until : </dev/tcp/${host}/${port}; do sleep 1; done 2>/dev/null'
TimeoutStartSec=infinity
ExecStartPre=+/usr/bin/busctl call org.freedesktop.login1 /org/freedesktop/login1/seat/seat0 org.freedesktop.login1.Seat SwitchTo u 7
ExecStart=/usr/bin/cage -s -- ${browser}
Restart=always
RestartSec=3
# The cards come first.
Nice=5
OOMScoreAdjust=200

[Install]
WantedBy=multi-user.target
`;
}

/** Lets the table restart the machine and power it off, with no other right of root's. */
export function ruleFor(user: string): string {
  return `// For Restart and Shut down, on Sabot's upkeep page and in its panel's menu.
polkit.addRule(function (action, subject) {
  var powersOff = /^org\\.freedesktop\\.login1\\.(power-off|reboot)(-multiple-sessions)?$/.test(action.id);
  if (powersOff && subject.user === ${JSON.stringify(user)}) return polkit.Result.YES;
});
`;
}
