// Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands, each in its own wrapping.
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createConnection } from "node:net";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { freePort } from "./free-port.js";

const PATIENCE = { timeout: 60_000, interval: 100 };
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Marionette frames each message as its length, a colon and JSON. */
function marionette(socket) {
  const waiting = new Map();
  let unread = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let colon = unread.indexOf(":"); colon >= 0; colon = unread.indexOf(":")) {
      const end = colon + 1 + Number(unread.subarray(0, colon).toString());
      if (unread.length < end) return;
      const message = JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
      waiting.get(message[1])?.(message);
    }
  });
  return async (name, parameters) => {
    const id = waiting.size + 1;
    const answer = new Promise((resolve) => waiting.set(id, resolve));
    const json = JSON.stringify([0, id, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await answer;
    if (error) throw new Error(error.message);
    return result?.value;
  };
}

async function startFirefox(room) {
  const profile = join(room.folder, "firefox");
  mkdirSync(profile);
  // With no DNS, Firefox cannot call home.
  writeFileSync(
    join(profile, "user.js"),
    'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n',
  );
  room.spawn("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile);
  const portFile = join(profile, "MarionetteActivePort");
  const port = await vi.waitUntil(
    () => existsSync(portFile) && Number(readFileSync(portFile, "utf8")),
    PATIENCE,
  );
  const socket = createConnection(port, "127.0.0.1").on("error", () => {});
  const send = marionette(socket);
  await once(socket, "data");
  await send("NewSession", {});
  return {
    go: (url) => send("Navigate", { url }),
    run: (script) => send("ExecuteScript", { script, args: [] }),
    find: async (xpath) => (await send("FindElement", { using: "xpath", value: xpath }))[ELEMENT],
    click: (id) => send("ElementClick", { id }),
    type: (id, text) => send("ElementSendKeys", { id, text }),
  };
}

async function startWebKit(room) {
  const screen = room.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp");
  const [display] = await screen.until(() => /\d+(?=\n)/.exec(screen.stdout));
  const port = await freePort();
  room.spawn(
    "env",
    `DISPLAY=:${display}`,
    "WEBKIT_DISABLE_COMPOSITING_MODE=1",
    "WebKitWebDriver",
    `--port=${port}`,
  );
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), PATIENCE);
  const { sessionId } = await send("", { capabilities: {} });
  await send(`/${sessionId}/window/rect`, { width: 1200, height: 1000 });
  return {
    go: (url) => send(`/${sessionId}/url`, { url }),
    run: (script) => send(`/${sessionId}/execute/sync`, { script, args: [] }),
    find: async (xpath) => (await send(`/${sessionId}/element`, { using: "xpath", value: xpath }))[ELEMENT],
    click: (id) => send(`/${sessionId}/element/${id}/click`, {}),
    type: (id, text) => send(`/${sessionId}/element/${id}/value`, { text }),
  };
}

export const OTHER_BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };

/** One window of that browser, with the same verbs as a page in `browser.js`. */
export async function openOtherBrowser(room, name) {
  const { go, run, find, click, type } = await OTHER_BROWSERS[name](room);
  const waitFor = (xpath) => vi.waitFor(() => find(xpath), PATIENCE);
  return {
    go,
    run,
    shows: (text) => expect.poll(() => run("return document.body.textContent"), PATIENCE).toContain(text),
    tap: async (label) => click(await waitFor(`//button[not(@disabled)][starts-with(., "${label}")]`)),
    enter: async (label, text) =>
      type(await waitFor(`//label[starts-with(., "${label}")]//input`), `${text}\uE007`),
  };
}
