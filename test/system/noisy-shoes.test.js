import { expect, test } from "vitest";
import { AngelEyeDecoder } from "../../host/devices/readers/angel-eye.ts";
import { Em4100Decoder } from "../../host/devices/readers/em4100.ts";
import { HidDecoder } from "../../host/devices/readers/hid.ts";
import { LineDecoder } from "../../host/devices/readers/line.ts";
import { Pn532Decoder } from "../../host/devices/readers/pn532.ts";
import { dealtShoe, faceOf, randomFrom } from "../rigs/croupier.js";
import { AngelEye } from "../rigs/readers/angel-eye.js";
import { cabled, noiseFrom, pick } from "../rigs/readers/cable.js";
import { Em4100, em4100Frame, PHANTOMS } from "../rigs/readers/em4100.js";
import { EV_KEY, EV_LED, EV_MSC, EV_SYN, inputEvent, Typist } from "../rigs/readers/hid.js";
import { Pn532 } from "../rigs/readers/pn532.js";
import { HABITS, REPLIES, Scanner } from "../rigs/readers/scanner.js";
import { Table } from "../rigs/table.js";
import { bookOf, uidOf } from "../rigs/tagged.js";

/** Passes each card, some of them twice, and now and then a discard from an earlier coup. */
function passAll({ labels }, random, pass) {
  for (const [index, label] of labels.entries()) {
    if (index > 12 && random() < 0.02) pass(labels[Math.floor(random() * (index - 12))]);
    pass(label);
    if (random() < 0.1) pass(label);
  }
}

/** Text has no checksum, so bytes that spell a code between terminators are a code and not noise. */
function lineNoise(random) {
  const noise = noiseFrom(random, [0x00, 0x02, 0x03, 0x06, 0x0a, 0x0d, 0xff]);
  const letters = noise.map((byte) => ([2, 3, 9, 10, 13].includes(byte) ? "\r" : String.fromCharCode(byte)));
  const text = letters.join("").replace(/[^\r!-~]/g, "");
  return /(^|\r)([2-9atjqk][shdc]|ok|ny)(\r|$)/i.test(text) ? [] : noise;
}

const READERS = {
  line: (shoe, seed, random) => {
    const table = new Table();
    const cable = cabled(new LineDecoder(), table, { seed });
    const scanner = new Scanner(cable, Object.keys(HABITS)[seed % 10]);
    passAll(shoe, random, (label) => {
      if (random() < 0.1) scanner.reply(pick(random, Object.keys(REPLIES)));
      if (random() < 0.2) {
        const noise = lineNoise(random);
        cable.write(noise);
        // Letters straight before a code make it another code, which is refused aloud.
        const touches = (noise.at(-1) > 0x7f || noise.at(-1) < 0x09) && random() < 0.5;
        if (!touches) cable.wait(150);
      }
      scanner.pass(label);
      cable.wait(scanner.habit === "none" ? 150 : random() * 150);
    });
    return [table, cable];
  },

  hid: (shoe, seed, random) => {
    const [size, tagged] = [seed % 2 ? 16 : 24, seed % 3 === 0];
    const table = new Table({}, { book: bookOf(4) });
    // Digits from the keypad do not show the layout, so such a scanner's must be named.
    const cable = cabled(new HidDecoder(size, seed % 5 === 0 ? "us" : "auto"), table, {
      seed,
      baud: 12_000_000,
    });
    const typist = new Typist(cable, { size, keypad: seed % 5 === 0, enter: seed % 7 !== 0 });
    const strays = [
      [EV_LED, 1, 1],
      [EV_MSC, 4, 30],
      [EV_SYN, 0, 0],
      [EV_KEY, 30, 0],
      [EV_KEY, 28, 2],
      [EV_KEY, 58, 1],
    ];
    cable.noise = () => (random() < 0.3 ? inputEvent(...pick(random, strays), size) : []);
    passAll(shoe, random, (label) => {
      typist.pass(tagged ? uidOf(label, 4).toLowerCase() : label);
      cable.wait(typist.enter ? random() * 150 : 150);
    });
    return [table, cable];
  },

  em4100: (shoe, seed, random) => {
    const table = new Table({}, { book: bookOf(5) });
    const cable = cabled(new Em4100Decoder(), table, { seed });
    const reader = new Em4100(cable, seed % 2 ? "id-12" : "rdm6300");
    reader.flickers = () => random() < 0.3;
    const phantom = () => em4100Frame(pick(random, [...PHANTOMS, "1234567890"]));
    cable.noise = () =>
      random() < 0.2 ? noiseFrom(random, [0x02, 0x03, 0x30]) : random() < 0.05 ? phantom() : [];
    passAll(shoe, random, (label) => {
      reader.hold(uidOf(label, 5));
      cable.wait(random() < 0.1 ? 1000 : 40);
      reader.lift();
      cable.wait(random() * 400);
    });
    return [table, cable];
  },

  pn532: (shoe, seed, random) => {
    const bytes = seed % 2 ? 4 : 7;
    const table = new Table({}, { book: bookOf(bytes) });
    const cable = cabled(new Pn532Decoder(), table, { seed, baud: 115_200 });
    const chip = new Pn532(cable);
    Object.assign(chip, { flickers: () => random() < 0.3, preamble: () => Math.floor(random() * 4) });
    cable.noise = () => (random() < 0.1 ? noiseFrom(random, [0x00, 0xff, 0xd5]) : []);
    cable.wait(100);
    passAll(shoe, random, (label) => {
      chip.hold(uidOf(label, bytes));
      cable.wait(random() < 0.02 ? 500 : 40);
      chip.lift();
      cable.wait(random() * 40);
    });
    return [table, cable];
  },

  "angel-eye": ({ coups }, seed, random) => {
    const table = new Table({ followsShoe: true });
    const cable = cabled(new AngelEyeDecoder(), table, { seed, baud: 4800 });
    const shoe = new AngelEye(cable);
    shoe.withholds = seed % 2 === 1;
    cable.noise = () => (random() < 0.2 ? noiseFrom(random, [0x05, 0x03, 0x44]) : []);
    shoe.powerUp();
    shoe.burn("2S", ["KD", "9H"]);
    let reused = false;
    for (const [index, coup] of coups.entries()) {
      if (random() < 0.5) shoe.send("P");
      shoe.draw(coup, { reused });
      const overdrawn = random() < 0.1 && coups[index + 1]?.hands.player.cards[0];
      if (overdrawn) shoe.overdraw(overdrawn, random() < 0.5);
      reused = overdrawn && random() < 0.5;
      shoe.result(coup);
      cable.wait(0);
    }
    expect(table.all("notice").filter(({ notice }) => notice.code === "result-differs")).toEqual([]);
    return [table, cable];
  },
};

test.each(Object.keys(READERS))(
  "%s: 100 eight-deck shoes under chunking, repeats and noise give exactly the cards dealt",
  (kind) => {
    for (let seed = 0; seed < 100; seed++) {
      const shoe = dealtShoe(8, seed);
      const [table, cable] = READERS[kind](shoe, seed, randomFrom(1000 + seed));
      cable.wait(500);
      const dealt = table.all("result").flatMap(({ hands: { player, banker } }) => {
        return [0, 1, 2].flatMap((at) => [player.cards[at], banker.cards[at]]).filter(Boolean);
      });
      expect(dealt.join(" "), `seed ${seed}`).toBe(shoe.labels.map(faceOf).join(" "));
      const winners = (coups) => coups.map(({ winner }) => winner).join(" ");
      expect(winners(table.all("result")), `seed ${seed}`).toBe(winners(shoe.coups));
    }
  },
);
