import { expect } from "vitest";
import { test } from "../rigs/room.js";
import { inTerminal } from "../rigs/tmux.js";

test("the virtual table is dealt and mended with keys, and gives the terminal back", async ({ room }) => {
  const { keys, shows, screen } = inTerminal(room, "run", "--seed", "1");
  await shows("Deal 1 of 4: Player");
  keys("Space", "Space", "Space", "Space");
  await shows("Player draws on 1: 0-5 draws.");
  expect(screen()).toMatch(/● DRAW +○ STAND +○ DRAW +○ STAND +○ ALERT/);
  expect(screen()).toContain("P>K♣ A♠      1 DRAW");
  expect(screen("-e")).toContain("\x1b[42m");

  keys("o");
  await shows(/● ALERT.*Underdraw: Player still needs a card/s);
  keys("u");
  await shows("Took back K♠");
  keys("Space", "Space");
  await shows("Banker wins, 5 over 4.");
  keys("q");
  await shows(/^exit 0\n icanon/);
  expect((await room.sabot(["export", "--virtual", "--json"])).lines).toMatchObject([{ winner: "banker" }]);
});

test("typed cards are dealt, in Norwegian", async ({ room }) => {
  const { keys, shows } = inTerminal(room, "run", "--reader", "keyboard", "--set", "language=nb");
  await shows("1 av 4: Spiller");
  keys("kløver åtte 5dx", "BSpace", " kh", "Enter", "3c 1s", "Enter");
  await shows("«1s» er ikke et av bordets kort");
  keys("C-u", "2c", "Enter");
  await shows(/● STÅ.*Spiller vinner, 8 mot 7/s);
  keys("q", "Enter");
  await shows("exit 0");
  expect((await room.sabot(["export", "--json"])).lines).toMatchObject([{ winner: "player" }]);
});

test.for([{ NO_COLOR: "1" }, { FORCE_COLOR: "0" }])(
  "with %j the table has no colour, and a lit lamp still shows",
  async (env, { room }) => {
    Object.assign(room.env, env);
    const { keys, shows, screen } = inTerminal(room, "run", "--seed", "1");
    await shows("Deal 1 of 4: Player");
    keys("Space", "Space", "Space", "Space");
    await shows(/● DRAW +○ STAND/);
    expect(screen("-e")).not.toContain("\x1b[");
    keys("q");
    await shows("exit 0");
  },
);
