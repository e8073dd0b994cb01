import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import { Connection } from "../../../host/devices/mqtt/connection.ts";
import { describeTrouble } from "../../../host/devices/mqtt/trouble.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { loadConfig } from "../../../host/storage/config/load.ts";
import { test } from "../../rigs/room.js";

const WELCOME = Buffer.from([0x20, 3, 0, 0, 0]);

/** A server on loopback that gives each connection's first bytes this answer. */
async function serverThat(answer) {
  const server = createServer((socket) => socket.on("error", () => {}).once("data", () => answer(socket)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `mqtt://127.0.0.1:${server.address().port}`, tableName: "one" };
}

async function troubleWith(config, use = (connection) => connection.ended) {
  const error = await Connection.open(config)
    .then(use)
    .catch((thrown) => thrown);
  return describeTrouble(error, config, PHRASES.en).message;
}

test.for([
  ["refuses the login", (socket) => socket.end(Buffer.from([0x20, 3, 0, 135, 0])), "username or password"],
  ["knows only MQTT 3", (socket) => socket.end(Buffer.from([0x20, 2, 0, 1])), "MQTT 5"],
  ["is a web server", (socket) => socket.write("HTTP/1.1 400 Bad Request\r\n\r\n"), "as a broker should"],
  ["hangs up", (socket) => socket.end(), "closed the connection"],
  [
    "begins a message of 256 MB",
    (socket) =>
      socket.write(Buffer.concat([WELCOME, Buffer.from([0x30, 255, 255, 255, 127]), Buffer.alloc(2e6)])),
    "as a broker should",
  ],
])("a broker that %s is given up, with the cause", async ([, answer, cause]) => {
  expect(await troubleWith(await serverThat(answer))).toContain(cause);
});

test("a broker that acknowledges nothing is given up", async () => {
  const trouble = await troubleWith(await serverThat((socket) => socket.write(WELCOME)), (connection) => {
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    const sent = connection.publish("sabot/one/result", "{}");
    vi.advanceTimersByTime(10_000);
    vi.useRealTimers();
    return sent;
  });
  expect(trouble).toContain("has not answered");
});

test("the config names the table, and its errors never repeat a password", ({ room }) => {
  const load = (toml) => loadConfig({ config: room.file("config.toml", toml) });
  expect(load("table.name = 3").mqtt).toBeNull();
  expect(load('table.name = 3\nmqtt.url = " MQTT://pi.local:1883"').mqtt).toMatchObject({
    tableName: "3",
    url: "mqtt://pi.local:1883",
  });
  expect(() => load('table.name = "a/b"')).toThrow("not / + or #");
  expect(() => load('mqtt.url = "pi.local"')).toThrow('such as "mqtt://pi.local:1883"');
  for (const toml of ['mqtt.url = "mqtt://me:7391@pi"', "mqtt.password = 7391", "[mqtt]\npassword = x7391"]) {
    expect(() => load(toml)).toThrow(/password/);
    expect(() => load(toml)).not.toThrow(/7391/);
  }
});

test("a table with no broker loads nothing of MQTT", async ({ room }) => {
  room.env.NODE_DEBUG = "module";
  const { stderr } = await room.deal("9S AD KH 3C", "--set", "web.port=0");
  expect(stderr).toContain("writer-thread.cjs");
  expect(stderr).not.toMatch(/node_modules\/mqtt|mqtt-thread/);
});
