import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { connectAsync } from "mqtt";
import { freePort } from "./free-port.js";
import { until } from "./until.js";

export const LOGIN = { username: "sabot", password: "correct-horse-7" };

/** A real Mosquitto on 127.0.0.1, with a password, and with its files in a folder of its own. */
export class Mosquitto extends EventEmitter {
  log = "";
  #listeners = [];

  /** `tls` gives it a home-made certificate, and `acl` the lines of an access list. */
  static async start(parent, { tls = false, acl, persistence = true } = {}) {
    const broker = new Mosquitto();
    const folder = mkdtempSync(join(parent, "broker-"));
    const file = (name) => join(folder, name);
    const port = await freePort();
    const lines = [
      `listener ${port} 127.0.0.1`,
      `user ${userInfo().username}`,
      `password_file ${file("passwords")}`,
      `persistence ${persistence}`,
      `persistence_location ${folder}/`,
      "set_tcp_nodelay true",
    ];
    execFileSync("mosquitto_passwd", ["-c", "-b", file("passwords"), LOGIN.username, LOGIN.password]);
    if (tls) {
      broker.certificate = makeCertificate(file("broker.crt"), file("broker.key"));
      lines.push(`certfile ${file("broker.crt")}`, `keyfile ${file("broker.key")}`);
    }
    if (acl) {
      writeFileSync(file("acl"), `user ${LOGIN.username}\n${acl.join("\n")}\n`);
      lines.push(`acl_file ${file("acl")}`);
    }
    writeFileSync(file("mosquitto.conf"), `${lines.join("\n")}\n`);
    Object.assign(broker, {
      url: `${tls ? "mqtts" : "mqtt"}://127.0.0.1:${port}`,
      conf: file("mosquitto.conf"),
    });
    return broker.run();
  }

  /** The pairs for `--set` that join a table to this broker. */
  keysFor(name) {
    const { username, password } = LOGIN;
    const keys = {
      "table.name": name,
      "mqtt.url": this.url,
      "mqtt.username": username,
      "mqtt.password": password,
    };
    return Object.entries(keys).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  }

  async run() {
    this.log = "";
    this.child = spawn("/usr/sbin/mosquitto", ["-c", this.conf]);
    this.ended = once(this.child, "close");
    this.child.stderr.on("data", (text) => {
      this.log = (this.log + text).slice(-4000);
      this.emit("change");
    });
    await until(
      this,
      () => this.log.includes(" running"),
      () => this.log,
    );
    return this;
  }

  /** It saves what it holds at SIGTERM. SIGKILL is a power cut. */
  async stop(signal = "SIGKILL") {
    for (const client of this.#listeners.splice(0)) client.end(true);
    this.child.kill(signal);
    await this.ended;
  }

  /** It keeps its connections open, and reads nothing. */
  stall() {
    this.child.kill("SIGSTOP");
  }

  wake() {
    this.child.kill("SIGCONT");
  }

  /** What it retains under this filter, by topic. */
  async retained(filter = "#") {
    const script = await this.listen(filter);
    await script.roundTrip();
    return Object.fromEntries(
      script.messages.filter(({ text }) => text !== "").map(({ topic, text }) => [topic, text]),
    );
  }

  /** A user's own script, which keeps all that it hears. */
  async listen(filter = "#") {
    const client = await connectAsync(this.url, { ...LOGIN, protocolVersion: 5, reconnectPeriod: 0 });
    const messages = [];
    this.#listeners.push(client);
    client.on("error", () => {});
    client.on("message", (topic, payload, { retain, qos, properties }) => {
      const key = properties?.userProperties?.key;
      messages.push({ topic, text: payload.toString(), retain, qos, key, at: Date.now() });
      client.emit("change");
    });
    await client.subscribeAsync(filter, { qos: 1, rap: true });
    return {
      messages,
      roundTrip: () => client.unsubscribeAsync("nothing"),
      on: (topic) => messages.filter((message) => message.topic === topic),
      until: (check) => until(client, check, () => JSON.stringify(messages.slice(-20))),
      publish: (topic, payload) =>
        client.publishAsync(topic, typeof payload === "string" ? payload : JSON.stringify(payload), {
          qos: 1,
          retain: true,
        }),
    };
  }
}

function makeCertificate(certificate, key) {
  const request =
    "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=sabot -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "ignore" });
  return certificate;
}
