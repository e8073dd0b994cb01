// From a tap on a phone to the change on a TV, in Chromium with its processor throttled.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { chromium } from "playwright-core";
import { dealtShoe } from "../rigs/croupier.js";
import { Room } from "../rigs/sabot.js";
import { dealerAt, webTable } from "../rigs/web.js";
import { median, verdict } from "./process.js";

const [AIM, THROTTLE, TAPS] = [2, 4, 40];
/** Longer than a double tap, and than a card's animation. */
const PAUSE_MS = 700;

const BARE_PAGE = `<button onclick="fetch('/tap', { method: 'POST', body: '{}' })">Tap</button><h1></h1>
  <script>new EventSource("/events").onmessage = ({ data }) => { document.querySelector("h1").textContent = data; };</script>`;

/** The baseline: the least that carries a tap to another page. */
function bareServer() {
  const [streams, html] = [[], { "Content-Type": "text/html" }];
  let taps = 0;
  return createServer(({ url }, response) => {
    if (url === "/events")
      return streams.push(response.writeHead(200, { "Content-Type": "text/event-stream" }));
    if (url === "/tap") taps++;
    if (url === "/tap") for (const stream of streams) stream.write(`data: ${taps}\n\n`);
    response.writeHead(200, html).end(url === "/" ? BARE_PAGE : "");
  }).listen(0, "127.0.0.1");
}

/** Notes when the page was last tapped, and when its first change after a pause had been drawn. */
function watchPage() {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener(
    "click",
    ({ timeStamp }) => {
      window.tappedAt = performance.timeOrigin + timeStamp;
    },
    { capture: true },
  );
  window.nextChange = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(now())));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
}

async function openPair(chrome, phoneUrl, tvUrl) {
  const pages = [];
  for (const [url, width, height] of [
    [phoneUrl, 390, 760],
    [tvUrl, 1920, 1080],
  ]) {
    const page = await chrome.newPage({ viewport: { width, height } });
    await page.addInitScript(watchPage);
    await page.goto(url);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
      rate: THROTTLE,
    });
    pages.push(page);
  }
  return pages;
}

async function timeTaps([phone, tv], keyAt) {
  const times = [];
  for (let tap = 0; tap < TAPS; tap++) {
    await delay(PAUSE_MS);
    await tv.evaluate(() => {
      window.changed = window.nextChange();
    });
    await keyAt(phone, tap).click();
    times.push((await tv.evaluate(() => window.changed)) - (await phone.evaluate(() => window.tappedAt)));
  }
  await Promise.all([phone.close(), tv.close()]);
  return median(times);
}

export async function reportTap() {
  const [room, server] = [new Room(), bareServer()];
  await once(server, "listening");
  const chrome = await chromium.launch({ executablePath: "/usr/bin/chromium" });
  try {
    const origin = `http://127.0.0.1:${server.address().port}/`;
    const bare = await timeTaps(await openPair(chrome, origin, origin), (phone) => phone.locator("button"));
    const site = await webTable(room, { reader: "none", set: ["table.suits=false"] });
    (await dealerAt(site)).stream.destroy();
    const ranks = dealtShoe(8, 1).labels.map((label) => label[3].replace("T", "10"));
    const pages = await openPair(chrome, site.link.replace("/?", "/dealer?"), `${site.origin}/board`);
    const own = await timeTaps(pages, (phone, tap) =>
      phone.locator("button", { hasText: new RegExp(`^${ranks[tap]}$`) }).last(),
    );
    console.log(
      `\nFrom a tapped card to the TV's next frame, throttled ${THROTTLE} times, median of ${TAPS}\n `,
      `${own.toFixed(0)} ms, and ${bare.toFixed(0)} ms for a bare page and server: ${(own / bare).toFixed(2)} times; ${verdict(own <= AIM * bare)}`,
    );
  } finally {
    server.close().closeAllConnections();
    await Promise.all([chrome.close(), room.clear()]);
  }
}
