import { expect, test } from "vitest";
import { AngelEyeDecoder } from "../../../host/devices/readers/angel-eye.ts";
import { coupFrom } from "../../rigs/croupier.js";
import { AngelEye } from "../../rigs/readers/angel-eye.js";
import { LONG, NATURAL, Table, TIE } from "../../rigs/table.js";

const [long, natural, tie] = [LONG, NATURAL, TIE].map((cards) => coupFrom(cards.split(" ")));

function rig(withholds) {
  const table = new Table({ followsShoe: true });
  const decoder = new AngelEyeDecoder();
  const shoe = new AngelEye({
    write: (bytes) => decoder.push(Buffer.from(bytes)).map((each) => table.send(each)),
  });
  shoe.withholds = withholds;
  shoe.powerUp();
  const winners = () => table.all("result").map(({ winner }) => winner);
  const codes = () => table.all("notice").map(({ notice }) => notice.code);
  return { table, shoe, winners, codes };
}

test("Player's first card, the eight of spades, is read once from its three copies", () => {
  expect(new AngelEyeDecoder().push(Buffer.from("05314481B8033446".repeat(3), "hex"))).toEqual([
    { type: "shoe-report", report: { kind: "card", hand: "player", index: 0, card: "8S", late: false } },
  ]);
});

test("with values shown the table prompts", () => {
  const { table, shoe } = rig(false);
  shoe.draw(long, { to: 4 });
  expect([table.hands, table.lamps]).toEqual(["2S 2H | AD 3C", ["player_draw"]]);
});

test("with values withheld it says so, shows no prompt, and still scores", () => {
  const { table, shoe, winners, codes } = rig(true);
  shoe.deal(natural);
  shoe.draw(long);
  expect([table.lamps, codes().at(-1), table.pages()[0][0]]).toEqual([[], "values-withheld", "No prompt"]);
  shoe.result(long);
  expect(winners()).toEqual(["player", "banker"]);
});

test.each([false, true])(
  "withheld %s: burns, overdraws and a reused card leave the coups whole",
  (withholds) => {
    const { table, shoe, codes } = rig(withholds);
    shoe.burn("3S", ["KD", "9H", "2C"]);
    shoe.draw(natural);
    shoe.overdraw("2S");
    shoe.result(natural);
    shoe.deal(long, { reused: true });
    shoe.send("C");
    shoe.burn("AS", ["KD"]);
    shoe.deal(tie);
    expect(table.all("result")).toMatchObject([
      { shoe: 1, hands: natural.hands },
      { shoe: 1, hands: long.hands },
      { shoe: 2, hands: tie.hands },
    ]);
    expect(codes()).toContain("overdraw");
    expect(codes()).not.toContain("result-differs");
  },
);

test.each([false, true])("withheld %s: a reboot in mid-coup drops that coup", (withholds) => {
  const { table, shoe } = rig(withholds);
  shoe.draw(long, { to: 3 });
  shoe.powerUp();
  shoe.deal(natural);
  expect(table.all("result")).toMatchObject([{ coup: 1, hands: natural.hands }]);
});

test("a missed card stops the prompts, and is a dispute rather than a wrong result", () => {
  const { table, shoe, winners, codes } = rig(false);
  shoe.draw(long, { to: 1 });
  shoe.draw(long, { from: 2 });
  expect(table.lamps).toEqual(["alert"]);
  shoe.result(long);
  shoe.deal(tie);
  expect([winners(), codes()]).toEqual([["tie"], expect.arrayContaining(["card-missed", "result-differs"])]);
});

test("a forced end takes the result back", () => {
  const { table, shoe } = rig(false);
  shoe.draw(natural);
  shoe.result(natural, "forced-end");
  expect(table.all("retracted")).toHaveLength(1);
});
