import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { FirmataBoard } from "../rigs/firmata-board.js";
import { fakeMachine } from "../rigs/machine.js";
import { Pn532 } from "../rigs/readers/pn532.js";
import { test } from "../rigs/room.js";
import { inTerminal } from "../rigs/tmux.js";

test("systemd-analyze finds nothing wrong with the unit, even for a folder with odd characters", async ({
  room,
}) => {
  const { root } = fakeMachine(room);
  mkdirSync(join(room.folder, "my 100% $table"));
  const config = room.file("my 100% $table/config.toml", 'reader.kind = "none"');
  await room.sabot(["service", "--config", config]);
  const unit = join(root, "etc/systemd/system/sabot.service");
  expect(readFileSync(unit, "utf8")).toContain('my 100%% $$table/config.toml"');
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", unit], { encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
});

test("setup, in a terminal, walks through the lamps and buttons and asks for the rest", async ({ room }) => {
  const { plug } = fakeMachine(room);
  const board = new FirmataBoard(plug("ttyACM0", { product: "0043" }));
  new Pn532(plug("ttyUSB0", { socket: "1-2" }));
  const { keys, shows } = inTerminal(room, "setup", "--wait", "2");
  const answer = async (question, ...typed) => {
    await shows(question);
    keys(...typed);
  };
  await answer("Which LCD", "Enter");
  await answer("Try the lamps", "y");
  await board.until(() => board.rows[0] === "Sabot");
  await answer("Does the LCD", "y");
  for (const lamp of ["player_draw", "player_stand", "banker_draw", "banker_stand", "alert"]) {
    await board.until(() => board.lamps.join() === lamp);
    await answer(`${lamp.replace("_", " ").toUpperCase()} lamp`, lamp === "alert" ? "n" : "y");
  }
  await shows("Check that ALERT is on D6");
  await answer("beep twice", "y");
  for (const button of ["draw", "stand", "ok", "undo", "new"]) {
    await shows(`Press ${button.toUpperCase()}.`);
    board.hold(button);
  }
  await answer("card sensor?", "Down", "Enter");
  // This module is low while it sees nothing.
  await shows("Is it uncovered?");
  board.pullLow(9, true);
  keys("n");
  await answer("Try the sensor again?", "y");
  await answer(/again\?.*Is it uncovered\?/s, "y");
  await shows("Now cover the sensor");
  board.pullLow(9, false);
  await answer("How many decks", "1", "Enter");
  await answer("When do you shuffle", "Enter");
  await answer("Which language", "Down", "Enter");
  await answer("May phones", "y");
  await answer("Which PIN", "2468", "Enter");
  await shows("exit 0");
  expect(readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8")).toMatch(
    /"nb".*decks = 1.*"pn532".*"firmata".*"pin".*"high".*"0.0.0.0".*"2468"/s,
  );
});
