import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { seeded } from "../../host/core/training/random.ts";
import { accessibilityFaults, browser } from "../rigs/browser.js";
import { drawnDeck } from "../rigs/camera/deck.js";
import { filmCoup, layCoup, playEvening, teachFrom, teachInRoom } from "../rigs/camera/evening.js";
import { streamOf } from "../rigs/camera/stream.js";
import { Studio } from "../rigs/camera/studio.js";
import { test } from "../rigs/room.js";
import { dealersPause } from "../rigs/sabot.js";
import { Visitor, webTable } from "../rigs/web.js";

const FELT = { width: 800, height: 450, across: 10 };
const studio = new Studio(FELT);
const LONG = layCoup("2S AD 2H 3C 7H 4S".split(" "), seeded(1), "overlapping");
const NATURAL = layCoup("9S 5D KH 2C".split(" "), seeded(2));

test("a video file goes through ffmpeg to a result, with a deck from a backup", async ({ room }) => {
  await teachInRoom(room, studio);
  await room.deal("9S 5D KH 2C");
  const backup = join(room.folder, "backup.db");
  expect((await room.sabot(["backup", backup])).stdout).toContain("the camera's deck");
  rmSync(room.data, { recursive: true });
  await room.sabot(["restore", backup]);

  const video = studio.save(
    join(room.folder, "a coup; $(true).avi"),
    filmCoup(studio, LONG),
    "-c:v",
    "mjpeg",
  );
  const table = await room.start("run", "--json", "--coups", "1", "--reader", `camera:${video}`).ended;
  expect([table.all("result"), table.all("fault")]).toMatchObject([
    [{ winner: "banker", hands: { player: { cards: ["2S", "2H", "7H"] } } }],
    [],
  ]);
  expect((await room.sabot(["verify"])).status).toBe(0);
  expect((await room.sabot(["doctor", "--reader", `camera:${video}`])).stdout).toMatch(
    /ok +deck.*ok +camera .*800 x 450/s,
  );
});

test("look reads pictures of any usual size and format, and refuses what is none", async ({ room }) => {
  await teachInRoom(room, studio);
  const frame = studio.render({
    cards: [...NATURAL, { name: "7C", x: 3, y: 1.2, deck: drawnDeck("jumbo") }],
  });
  const formats = {
    "a.png": "scale=641:361,format=rgba",
    "100%d.JPG": "scale=4032:2268",
    "a.webp": "transpose=clock",
    "a.bmp": "null",
    "a.tiff": "null",
  };
  for (const [name, filter] of Object.entries(formats)) {
    const saved = studio.save(
      join(room.folder, name.replace("%d", "")),
      [frame],
      "-vf",
      filter,
      ...(name.endsWith("webp") ? ["-q:v", "85"] : []),
    );
    const { status, lines } = await room.sabot([
      "camera",
      "look",
      room.file(name, readFileSync(saved)),
      "--json",
    ]);
    expect([status, lines.map(({ card }) => card).sort()], name).toEqual([0, ["2C", "5D", "9S", "KH", null]]);
  }
  const huge = room.file("huge.pgm", `P5 20000 20000 255\n${"x".repeat(5000)}`);
  for (const [path, message] of [
    [huge, "too large"],
    [room.file("a.jpg", "text"), "not a picture"],
    ["nowhere.jpg", "not a file"],
  ])
    expect(await room.sabot(["camera", "look", path])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  room.env.PATH = room.folder;
  expect((await room.sabot(["camera", "look", huge])).stderr).toContain("sudo apt install ffmpeg");
});

test("a stream that is dark, frozen or stalled is named, cards are tapped meanwhile, and it comes back", async ({
  room,
}) => {
  await teachInRoom(room, studio);
  const stream = await streamOf(room, studio);
  const showing = (count) => () => studio.render({ cards: LONG.slice(0, count) });
  stream.show(showing(0));
  const site = await webTable(room, { reader: `camera:${stream.url}` });
  const [{ table }, dealer] = [site, new Visitor(site.origin)];
  expect((await dealer.ask("/api/camera.jpg")).status).toBe(401);
  await dealer.ask(site.link);
  await table.online("reader");

  const troubles = [
    ["dark", () => studio.render({ gain: 0.02 }), 3],
    ["frozen", showing(1), 1],
    ["frozen", showing(2), 0],
  ];
  for (const [at, [word, render, count]] of troubles.entries()) {
    stream.show(render, count);
    const from = table.stderr.length;
    await table.next("device", { online: false });
    await table.until(() => table.stderr.slice(from).includes(word));
    await dealer.ask("/api/dealer", { type: "card", card: LONG[at].name });
    stream.show(showing(at + 1));
    await table.next("device", { online: true });
  }

  const [pid] = readFileSync(`/proc/${table.child.pid}/task/${table.child.pid}/children`, "utf8")
    .split(" ")
    .filter((each) => each && readFileSync(`/proc/${each}/cmdline`, "utf8").includes("camera.cjs"));
  process.kill(Number(pid), "SIGKILL");
  await table.next("device", { online: false });
  await table.next("device", { online: true });
  for (const [count, next] of [
    [4, "player"],
    [5, "banker"],
    [6, null],
  ]) {
    stream.show(showing(count));
    await table.next("prompt", { next });
  }
  expect(await table.next("result")).toMatchObject({ winner: "banker" });
  expect([table.all("fault"), table.stdout + table.stderr]).toEqual([
    [],
    expect.not.stringContaining("s3cret"),
  ]);
});

test("beside a reader it gives the count, and a recording plays back the same", async ({ room }) => {
  await teachInRoom(room, studio);
  const [stream, reader, recording] = [
    await streamOf(room, studio),
    room.pty("reader").plug(),
    join(room.folder, "recording.jsonl"),
  ];
  stream.show(() => studio.render());
  const table = room.start(
    "run",
    "--json",
    "--reader",
    `line:${reader.path}`,
    "--set",
    `camera.source=${stream.url}`,
    "--record",
    recording,
  );
  await table.online("reader", "camera");
  for (const { name } of NATURAL) {
    reader.write(`${name}\r`);
    await table.next("prompt");
    await dealersPause();
  }
  stream.show(() => studio.render({ cards: NATURAL.with(3, { ...NATURAL[3], x: -2, y: 1.2 }) }));
  await table.next("fault", { code: "felt-differs" });
  stream.show(() => studio.render({ cards: NATURAL }));
  const result = await table.next("result");
  await table.stop();
  expect(table.all("check")).toEqual([]);
  const replayed = await room.sabot(["replay", recording, "--recording", "--json"]);
  expect(replayed.all("result")).toMatchObject([{ hands: result.hands }]);
});

test("on a phone, the areas are marked, the deck is taught, and an unsure card is named", async ({
  room,
}) => {
  const stream = await streamOf(room, studio);
  stream.show(() => studio.render());
  const site = await webTable(room, { reader: `camera:${stream.url}` });
  const phone = await (await browser())("phone", site.link.replace("/?", "/camera?"));
  await phone.shows("has not been taught the whole deck");
  await phone.tap("Mark the hands' areas");
  await expect
    .poll(() => phone.locator(".view img").evaluate((image) => image.naturalWidth), { timeout: 20_000 })
    .toBe(800);
  const { width, height } = await phone.locator(".view img").boundingBox();
  for (const [x, y] of [
    [0.05, 0.1],
    [0.48, 0.9],
    [0.52, 0.1],
    [0.95, 0.9],
  ])
    await phone.locator(".view").click({ position: { x: x * width, y: y * height } });
  await expect
    .poll(() => readFileSync(join(room.folder, "config/sabot/config.toml"), "utf8"), { timeout: 20_000 })
    .toMatch(/banker = \[ ?0.52, 0.1, 0.95, 0.9/);

  // The page goes on asking after an answer that is cut short.
  await new Promise((resolve) =>
    phone.route("**/api/camera", (route) => route.fulfill({ body: '{"cards":' }).then(resolve), { times: 1 }),
  );

  await phone.tap("Teach the deck");
  await phone.tap("Learn these");
  await phone.shows("The picture shows 0 cards");
  for (const suit of ["clubs", "diamonds", "hearts", "spades"]) {
    stream.show(() => studio.render());
    await phone.locator("polygon").first().waitFor({ state: "detached" });
    stream.show(() => studio.teachingPicture(suit));
    await phone.locator("polygon").nth(12).waitFor();
    await phone.tap("Learn these");
    await phone.shows(`Learnt ${suit}.`);
  }
  await phone.shows("The light, the focus and the size of the cards are good.");
  expect(await accessibilityFaults(phone)).toEqual([]);
  await phone.tap("Done");
  stream.show(() => studio.render());
  await site.table.online("reader");
  expect(site.table.stderr).toContain("The camera is offline. The camera has not been taught");

  stream.show(() => studio.render({ cards: NATURAL, chips: [NATURAL[3]] }));
  await phone.goto(`${site.origin}/dealer`);
  await phone.shows("The camera is not sure of a card on Banker.");
  await expect
    .poll(() => phone.locator(".asked-card img").evaluate((image) => image.naturalWidth), { timeout: 20_000 })
    .toBeGreaterThan(50);
  await phone.tap("2♣");
  await phone.shows("Player wins, 9 over 7.");
  expect(site.table.all("result")).toHaveLength(1);
});

test.for([false, true])("rendered coups leave no wrong result, with a reader: %s", async (isWitness) => {
  // A frame's noise follows from how many the studio has made, and the streams above make any number.
  const own = new Studio(FELT);
  const outcomes = playEvening({ studio: own, deck: await teachFrom(own), coups: 40, seed: 3, isWitness });
  expect(outcomes.filter(({ isWrong }) => isWrong)).toEqual([]);
  const clean = outcomes.filter(({ slip, layout }) => !slip && layout !== "buried");
  expect(clean.length).toBeGreaterThan(20);
  // In this noise the camera is unsure of one clean coup, and asks.
  expect(clean.filter(({ gestures }) => gestures > 0).length).toBeLessThanOrEqual(1);
});

test("areas that do not fit a new game are asked for again, and the table still starts", async ({ room }) => {
  await teachInRoom(room, studio);
  const stream = await streamOf(room, studio);
  stream.show(() => studio.render());
  const { table, origin, link } = await webTable(room, { reader: `camera:${stream.url}` });
  const dealer = new Visitor(origin);
  const ask = async (request) => expect((await dealer.ask("/api/dealer", request)).status).toBe(200);
  const strip = (from, to) => [from, 0.1, to, 0.9];
  await dealer.ask(link);
  await table.next("device", { online: true });
  await ask({ type: "camera-areas", areas: { player: strip(0.1, 0.45), banker: strip(0.55, 0.9) } });

  await ask({ type: "rules", keys: { game: "banque" } });
  await table.next("device", { online: false });
  await table.until(() => table.stderr.includes("marked for another game"));
  const areas = { left: strip(0, 0.3), banker: strip(0.35, 0.65), right: strip(0.7, 1) };
  await ask({ type: "camera-areas", areas });
  await table.next("device", { online: true });

  await ask({ type: "rules", keys: { game: "punto-banco" } });
  await table.next("device", { online: false });
  await table.stop();

  // In equal parts of the picture, this discard would be Player's first card.
  stream.show(() => studio.render({ cards: [{ name: "7C", x: -4, y: 0 }] }));
  const again = room.start("run", "--json", "--reader", `camera:${stream.url}`);
  await again.until(() => again.stderr.includes("marked for another game") || again.all("prompt").length > 1);
  expect(again.all("prompt")).toMatchObject([{ next: "player" }]);
});

test("the camera's page shows no old picture as if it were live", async ({ room }) => {
  const stream = await streamOf(room, studio);
  stream.show(() => studio.render({ cards: NATURAL }));
  const site = await webTable(room, { reader: `camera:${stream.url}` });
  const phone = await (await browser())("phone", site.link.replace("/?", "/camera?"));
  const picture = phone.locator(".view img");
  const loaded = () => phone.waitForFunction(() => document.querySelector(".view img")?.naturalWidth > 0);
  const stall = () => {};

  await loaded();
  await phone.route("**/api/camera", (route) =>
    route.fulfill({ status: 503, json: { message: "Stopped." } }),
  );
  await phone.shows("Stopped.");
  expect(await phone.locator(".view img, .view polygon").count()).toBe(0);
  await phone.unroute("**/api/camera");

  await loaded();
  const old = await picture.elementHandle();
  await phone.route("**/api/camera.jpg*", stall);
  await phone.waitForFunction((image) => !image.isConnected, old, {
    timeout: 15_000,
  });

  await phone.route("**/api/camera", stall);
  await phone.shows("Waiting for the camera");
});
