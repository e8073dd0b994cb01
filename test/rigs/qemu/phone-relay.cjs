// Runs in the guest, in the phone's network namespace. It asks its Wi-Fi for sabot.local, and relays the browser there.
const { createSocket } = require("node:dgram");
const { connect, createServer } = require("node:net");

const QUESTION = Buffer.from("\0\0\0\0\0\x01\0\0\0\0\0\0\x05sabot\x05local\0\0\x01\0\x01", "latin1");
let table;
const asker = createSocket("udp4").on("message", (_, { address }) => {
  table = address;
});
setInterval(() => asker.send(QUESTION, 5353, "224.0.0.251", () => {}), 2000);

createServer((browser) => {
  if (!table) return browser.destroy();
  const site = connect(80, table).setTimeout(30_000, () => site.destroy());
  for (const [one, other] of [
    [browser, site],
    [site, browser],
  ])
    one
      .on("error", () => {})
      .on("close", () => other.destroy())
      .pipe(other);
}).listen(8089);
