import { expect, onTestFinished, test } from "vitest";
import { EmulatorPanel } from "../../../dist/devices/firmware/emulator/emulator-panel.js";
import { start } from "../../../host/core/table/start.ts";
import { openBarcodeLip } from "../../../host/devices/virtual/lip.ts";
import { VirtualShoe } from "../../../host/devices/virtual/shoe.ts";
import { shuffledLabels } from "../../../host/devices/virtual/shuffle.ts";
import { DARK } from "../../../host/present/lamps.ts";
import { resolveConfig } from "../../../host/storage/config/resolve.ts";
import { shoeConfig } from "../../rigs/shoe.js";

const nameOf = ({ type, tag, covered }) => tag ?? { true: "covered", false: "clear" }[covered] ?? type;
const [FIRST, SECOND, THIRD] = shuffledLabels(8, "1/0");

test.each([
  ["none", [THIRD, FIRST, SECOND]],
  ["reader", ["sensed", "sensed", "sensed", THIRD, FIRST, SECOND]],
  ["pin", ["device", "covered", "clear", "covered", "clear", "covered", THIRD, "clear", FIRST, SECOND]],
])(
  "with sensor %s, missed cards leave the virtual shoe, and are passed by hand in order",
  (source, expected) => {
    const heard = [];
    const { state } = start({ settings: resolveConfig({}).settings });
    const lip = openBarcodeLip(source, (input) => heard.push(nameOf(input)));
    const shoe = new VirtualShoe({ seed: "1", paceSeconds: 0, lip, state: () => state });
    shoe.missCard();
    shoe.missCard();
    shoe.drawCard();
    for (let count = 0; count < 3; count++) shoe.passMissedCard();
    expect(heard).toEqual(expected);
  },
);

test("the emulated firmware senses what leaves the shoe, and not what is passed by hand", async () => {
  const inputs = [];
  const panel = new EmulatorPanel(shoeConfig({}, { source: "pin" }), "en", (input) => inputs.push(input));
  onTestFinished(() => panel.close({ lamps: DARK, page: [] }));
  await panel.pass({ code: undefined, fromShoe: true });
  await panel.pass({ code: FIRST, fromShoe: false });
  await panel.pass({ code: SECOND, fromShoe: true });
  const heard = inputs.filter(({ type }) => type !== "device").map(nameOf);
  expect(heard).toEqual(["covered", "clear", FIRST, "covered", "clear", SECOND]);
});
