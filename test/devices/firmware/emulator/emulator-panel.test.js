import { expect, onTestFinished } from "vitest";
import { EmulatorPanel } from "../../../../dist/devices/firmware/emulator/emulator-panel.js";
import { DARK } from "../../../../host/present/lamps.ts";
import { test } from "../../../rigs/room.js";
import { shoeConfig } from "../../../rigs/shoe.js";

test("the virtual table deals the same coups through the emulated firmware", async ({ room }) => {
  const results = async (firmware) => {
    const set = [
      "virtual.pace_seconds=0",
      "table.decks=1",
      "web.enabled=true",
      "web.port=0",
      `virtual.firmware=${firmware}`,
    ];
    const flags = ["--seed", "3", "--coups", "11", "--data", `${room.data}-${firmware}`];
    const table = await room.sabot(["run", "--json", ...flags, ...set.flatMap((pair) => ["--set", pair])]);
    expect([table.status, table.all("fault")]).toEqual([0, []]);
    expect(table.stderr).not.toContain("output failed");
    return table;
  };
  const [plain, emulated] = await Promise.all([results(false), results(true)]);
  expect(emulated.all("result")).toEqual(plain.all("result"));
  expect(emulated.all("result").at(-1).shoe).toBeGreaterThan(emulated.all("result")[0].shoe);
  expect(emulated.all("device")).toContainEqual({ type: "device", device: "panel", online: true });
});

test("a screen mirrors the emulated lamps and LCD, and keys close the emulated buttons", async () => {
  const heard = [];
  let onPress;
  const table = new EmulatorPanel(shoeConfig({ lcd: "16x2" }), "en", (input) => {
    if (input.type === "press") onPress(input.press);
    if (input.type === "card") heard.push(input.tag);
  });
  const face = { lamps: { ...DARK, banker_draw: true }, page: ["A♦ 3♣".padEnd(16), "DRAW".padEnd(16)] };
  onTestFinished(() => table.close(face));
  const mirrored = new Promise((resolve) => {
    const show = (shown) => shown.page.join() === face.page.join() && resolve(shown);
    table.mirrorOn([{ show, close: async () => {} }]);
  });
  table.show(face);
  expect(await mirrored).toEqual(face);

  const pressed = new Promise((resolve) => {
    onPress = resolve;
  });
  await table.pass({ code: "D01AS", fromShoe: true });
  table.press("undo");
  expect(await pressed).toBe("undo");
  await table.pass({ code: "D01AS", fromShoe: true });
  expect(heard).toEqual(["D01AS", "D01AS"]);
});
