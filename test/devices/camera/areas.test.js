import { expect } from "vitest";
import { CameraLink } from "../../../host/devices/camera/link.ts";
import { withKeys } from "../../../host/storage/config/edit.ts";
import { loadConfig } from "../../../host/storage/config/load.ts";
import { test } from "../../rigs/room.js";

const strip = (from, to) => [from, 0.1, to, 0.9];
const PUNTO = { player: strip(0.1, 0.45), banker: strip(0.55, 0.9) };
const BANQUE = { left: strip(0, 0.3), banker: strip(0.35, 0.65), right: strip(0.7, 1) };

/** The camera's link at a table that starts with these areas in its config. */
async function linkFor(room, game, areas) {
  const toml = await withKeys("", {
    reader: { kind: "camera", path: "felt.avi" },
    table: { game },
    camera: areas,
  });
  const { camera } = loadConfig({ config: room.file("config.toml", toml) });
  const saved = [];
  const link = new CameraLink({ camera, saveAreas: (changes) => saved.push(changes) });
  link.show({ game });
  return { link, saved };
}

test.for([
  ["banque", PUNTO],
  ["banque", { player: strip(0, 0.3), banker: strip(0.35, 0.65) }],
  ["banque", { banker: PUNTO.banker }],
  ["chemin-de-fer", BANQUE],
  ["punto-banco", { ...BANQUE, ...PUNTO, banker: BANQUE.banker }],
])("%s starts with another game's areas, and uses none: %j", async ([game, areas], { room }) => {
  expect((await linkFor(room, game, areas)).link.areas).toEqual({});
});

test("a lesson does not use banque's areas, and they are back after it", async ({ room }) => {
  const { link, saved } = await linkFor(room, "banque", BANQUE);
  link.show({ game: "punto-banco", activity: "lesson" });
  expect(link.areas).toEqual({});
  link.show({ game: "banque" });
  expect([link.areas, saved]).toEqual([BANQUE, []]);
});

test("the areas that are marked take the place of the other game's", async ({ room }) => {
  const { link, saved } = await linkFor(room, "banque", PUNTO);
  expect([link.mark({ ...BANQUE, left: strip(0, 0.5) }), link.mark(BANQUE)]).toEqual([false, true]);
  expect([link.areas, saved]).toEqual([BANQUE, [{ ...BANQUE, player: null }]]);
});

test("a hand with no area gets an equal part, and areas that fit no game are refused", async ({ room }) => {
  const { link } = await linkFor(room, "punto-banco", { banker: PUNTO.banker });
  expect(link.areas).toEqual({ player: [0, 0, 0.5, 1], banker: PUNTO.banker });
  await expect(linkFor(room, "punto-banco", { player: strip(0, 0.7) })).rejects.toThrow("overlap");
});
