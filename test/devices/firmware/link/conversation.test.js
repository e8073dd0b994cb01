import fc from "fast-check";
import { expect, test } from "vitest";
import { Conversation } from "../../../../host/devices/firmware/link/conversation.ts";
import { FrameFinder, formatFrame } from "../../../../host/devices/firmware/link/frames.ts";
import { inputSender } from "../../../../host/devices/firmware/link/input-sender.ts";
import { DARK } from "../../../../host/present/lamps.ts";
import { chunked } from "../../../rigs/croupier.js";
import { shoeConfig } from "../../../rigs/shoe.js";

const report = (...fields) => formatFrame([0x52, 1, 1, 1, 0, ...fields]);

function host() {
  const [inputs, sent] = [[], []];
  const setup = { ...shoeConfig(), path: "PORT", readsTags: true, isPanel: false, language: "en" };
  const sender = inputSender(setup, (input) => inputs.push(input));
  const write = (bytes) => sent.push(...new FrameFinder().push(bytes));
  const conversation = new Conversation(setup, { write, drop: sender.offline }, sender);
  const wait = (ms) => {
    for (let passed = 0; passed < ms; passed += 25) conversation.tick();
  };
  return { conversation, inputs, sent, wait };
}

test("any message is found again after any noise, however the bytes are cut", () => {
  const bytes = (minLength) =>
    fc.array(fc.oneof(fc.nat(255), fc.constantFrom(0xc0, 0xdb, 0xdc, 0xdd)), { minLength });
  const property = fc.property(bytes(0), bytes(1), fc.array(fc.nat()), (noise, message, cuts) => {
    const finder = new FrameFinder();
    const chunks = chunked(Buffer.from([...noise, ...formatFrame(message)]), cuts);
    expect(chunks.flatMap((chunk) => finder.push(chunk))).toEqual([Buffer.from(message)]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a frame carries the standard CRC-32", () => {
  expect(formatFrame([...Buffer.from("123456789")]).toString("hex")).toBe("c03132333435363738392639f4cbc0");
});

test("a port with no firmware, firmware of another protocol, and silence each get their cure", () => {
  const { conversation, inputs, wait } = host();
  wait(5000);
  conversation.push(formatFrame([0x52, 2, 3, 1, 4]));
  conversation.push(Buffer.concat([report(0, 0, 0, 0), report(1, 1, 0, 0)]));
  wait(2025);
  expect(inputs.map(({ detail }) => detail?.en)).toEqual([
    "PORT is open, but Sabot's firmware does not answer. Check the port, or run sabot flash PORT.",
    "The shoe on PORT has firmware 3.1.4, which this Sabot cannot use. Run sabot flash PORT.",
    undefined,
    "The board on PORT stopped answering. Check its cable and its power.",
  ]);
});

test("firmware 1.0 is not set up, and is told to run sabot flash", () => {
  const { conversation, inputs, sent } = host();
  conversation.push(formatFrame([0x52, 1, 1, 0, 0, 0, 0, 0, 0]));
  const detail = "The shoe on PORT has firmware 1.0.0, which this Sabot cannot use. Run sabot flash PORT.";
  expect([inputs, sent]).toMatchObject([[{ online: false, detail: { en: detail } }], []]);
});

test("an event that makes no sense is acknowledged, and is a garbled read", () => {
  const { conversation, inputs, sent } = host();
  conversation.push(Buffer.concat([report(0, 0, 0, 0), report(1, 1, 0, 0)]));
  const events = [[0x54, 7, 1], [0x54], [0x4b, 9, 0], [0x4b, 1, 1], [0x5a]];
  for (const [number, event] of events.entries()) conversation.push(report(1, 0, 0, number, ...event));
  conversation.flush();
  expect(inputs.slice(1)).toEqual(events.map(() => ({ type: "garbled" })));
  expect(sent.at(-1)[2]).toBe(events.length);
});

test("faces that come faster than the line takes them do not queue: the newest is next", () => {
  const { conversation, sent } = host();
  conversation.push(Buffer.concat([report(0, 0, 0, 0), report(1, 1, 0, 0)]));
  for (let count = 1; count <= 600; count++) {
    conversation.show({ lamps: DARK, page: [String(count)] });
    conversation.flush();
  }
  conversation.push(report(1, 0, sent.at(-1)[3], 0));
  conversation.flush();
  expect(sent.slice(1).map((message) => message.toString("latin1", 11))).toEqual(["1", "600"]);
});
