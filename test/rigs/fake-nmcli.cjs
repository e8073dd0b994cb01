// Stands in for nmcli, with one radio and the networks in `air.json` beside it. It notes each call in `nmcli.log`.
const { appendFileSync, existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

const inRoot = (name) => join(process.env.SABOT_SYSTEM_ROOT, name);
const read = (name, usual) =>
  existsSync(inRoot(name)) ? JSON.parse(readFileSync(inRoot(name), "utf8")) : usual;
// Each table has its own state, since a call can outlive the table that made it.
const STATE = `nm-${process.ppid}.json`;
const [air, state, args] = [
  read("air.json"),
  read(STATE, { profiles: {}, active: null }),
  process.argv.slice(2),
];
const after = (word) => args[args.indexOf(word) + 1];
const has = (word) => args.includes(word);
appendFileSync(inRoot("nmcli.log"), `${JSON.stringify(args)}\n`);

if (has("list")) {
  const row = (name) =>
    `${Buffer.from(name).toString("hex")}:WPA2:${state.profiles[state.active]?.ssid === name ? "yes" : "no"}`;
  // A radio that is a hotspot hears only itself.
  const own = state.profiles[state.active];
  console.log((own?.isHotspot ? [own.ssid] : Object.keys(air)).map(row).join("\n"));
} else if (args.at(-1) === "device")
  console.log(`wifi:${state.active ? "connected" : "disconnected"}:wlan0:${state.active ?? ""}`);
else if (args.at(-1) === "connection") console.log(Object.keys(state.profiles).join("\n"));
else if (has("add"))
  state.profiles[after("con-name")] = {
    ssid: after("ssid"),
    isHotspot: has("ap"),
    password: has("wifi-sec.psk") ? after("wifi-sec.psk") : null,
  };
else if (has("delete")) delete state.profiles[after("id")];
else if (has("modify")) {
  state.active = after("connection.id");
  state.profiles[state.active] = state.profiles[after("id")];
  delete state.profiles[after("id")];
} else {
  const { ssid, password, isHotspot } = state.profiles[after("id")];
  state.active = isHotspot || air[ssid] === password ? after("id") : null;
  process.exitCode = state.active ? 0 : 4;
}
if (!state.profiles[state.active]) state.active = null;
writeFileSync(inRoot(STATE), JSON.stringify(state));
