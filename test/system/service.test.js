import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { FirmataBoard } from "../rigs/firmata-board.js";
import { fakeMachine } from "../rigs/machine.js";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";
import { LONG } from "../rigs/table.js";

const UNIT = "etc/systemd/system/sabot.service";

test("the service runs as the user behind sudo, with that user's folders, and can be removed", async ({
  room,
}) => {
  const { root, put, read } = fakeMachine(room);
  expect(await room.sabot(["service"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Run sabot setup first"),
  });
  put("home/dealer/.config/sabot/config.toml", 'reader.kind = "none"');
  expect((await room.sabot(["service", "--user", "root"])).status).toBe(2);
  expect((await room.sabot(["service"])).status).toBe(0);
  expect(read(UNIT)).toMatch(
    /User=dealer\nSupplementaryGroups=dialout gpio i2c\n.*run --appliance .*home\/dealer\/\.local\/share\/sabot\n.*Restart=always/s,
  );
  expect(read("etc/polkit-1/rules.d/50-sabot.rules")).toContain('subject.user === "dealer"');
  await room.sabot(["service", "--remove"]);
  expect(read("asked")).toBe(
    "daemon-reload\nenable sabot.service\nrestart sabot.service\ndisable --now sabot.service\ndaemon-reload\n",
  );
  expect(existsSync(join(root, UNIT))).toBe(false);
});

test("at boot the LCD shows the address; the menu asks before it shuts down; and a killed table's lamps are put out", async ({
  room,
}) => {
  const { put, read } = fakeMachine(room);
  const [reader, cable] = [room.pty("reader").plug(), room.pty("panel").plug()];
  const board = new FirmataBoard(cable);
  const config = room.file(
    "config.toml",
    `table.check = "none"\nreader = { kind = "line", path = "${reader.path}" }\npanel = { kind = "firmata", path = "${cable.path}" }`,
  );
  const start = () => room.start("run", "--appliance", "--json", "--config", config, "--set", "web.port=0");
  const shows = (text) => board.until(() => board.rows.some((row) => row.includes(text)));
  const press = async (button, text) => {
    board.hold(button);
    await shows(text);
    board.release(button);
  };

  const killed = start();
  await shows(new URL((await killed.next("pages")).url).host);
  await reader.write("2S\rAD\r2H\r3C\r");
  await board.until(() => board.lamps.includes("player_draw"));
  await killed.stop("SIGKILL");
  await room.sabot(["service", "--darken", "--config", config]);
  expect([board.lamps, board.rows[0]]).toEqual([[], "Sabot has stopped"]);

  // As systemd does, this stops the table when it is asked to power off.
  const table = start();
  put("usr/bin/systemctl", `#!/bin/sh\necho "$@" > "$SABOT_SYSTEM_ROOT/asked"\nkill ${table.child.pid}\n`);
  await table.online("panel");
  await press("new", "Cut card");
  await press("stand", "> Shut down");
  await press("ok", "Shut the Pi down?");
  expect(read("asked")).toBe("");
  await reader.write("OK\r");
  expect([(await table.ended).status, read("asked"), board.lamps, board.rows[0]]).toEqual([
    0,
    "--no-ask-password poweroff\n",
    [],
    "Shutting down",
  ]);
});

/** A machine on which the package has been unpacked, and its folders made. */
function packagedMachine(room) {
  const machine = fakeMachine(room);
  machine.put("usr/lib/systemd/system/sabot.service", "");
  for (const folder of ["etc/sabot", "var/lib/sabot"])
    mkdirSync(join(machine.root, folder), { recursive: true });
  const afterInstall = () => room.spawn(process.execPath, join(ROOT, "dist/cli/after-install.js")).ended;
  return { ...machine, afterInstall };
}

test("the package leaves an earlier service running, and its steps move that table", async ({ room }) => {
  const data = join(room.folder, 'my "100%" $table');
  const config = room.file("config.toml", 'reader.kind = "none"');
  await room.deal(LONG, "--data", data);
  fakeMachine(room);
  await room.sabot(["service", "--config", config, "--data", data]);

  const { root, afterInstall } = packagedMachine(room);
  const steps = expect.stringContaining("sudo sabot service --remove && sudo sabot restore FILE");
  expect(await afterInstall()).toMatchObject({ status: 0, stdout: steps });
  expect(await room.sabot(["service"])).toMatchObject({ status: 1, stderr: steps });

  const backup = join(room.folder, "moved.db");
  const packaged = ["--data", join(root, "var/lib/sabot"), "--config", join(root, "etc/sabot/config.toml")];
  await room.sabot(["backup", backup, "--config", config, "--data", data]);
  await room.sabot(["service", "--remove"]);
  await room.sabot(["restore", backup, ...packaged]);
  expect((await room.sabot(["service"])).stdout).toMatch(/PIN is \d{6}/);
  expect((await room.sabot(["export", "--json", ...packaged])).lines).toMatchObject([{ winner: "banker" }]);
});

test("a new package prints a PIN that lasts, and its scoreboard names what it lacks", async ({ room }) => {
  const { root, put, read, afterInstall } = packagedMachine(room);
  const [pin] = /PIN is \d{6}/.exec((await afterInstall()).stdout);
  expect((await room.sabot(["service"])).stdout).toContain(pin);
  expect(existsSync(join(root, UNIT))).toBe(false);

  put("usr/bin/chromium", "");
  expect((await room.sabot(["service", "--scoreboard"])).stderr).toMatch(/sudo apt install cage$/m);
  put("usr/bin/cage", "");
  await room.sabot(["service", "--scoreboard"]);
  expect(read("etc/systemd/system/sabot-scoreboard.service")).toMatch(
    /User=sabot\n.*127\.0\.0\.1:8089\/board/s,
  );
});
