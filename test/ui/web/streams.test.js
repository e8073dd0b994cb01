import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../../host/ui/web/server/limits.ts";
import { Streams } from "../../../host/ui/web/server/streams.ts";
import { Visitor } from "../../rigs/web.js";

test("event requests that queue on one connection take one page's place, and give it back", async () => {
  const [streams, phone] = [new Streams(console.error), "192.0.2.7"];
  const queued = LIMITS.streamsEach + 1;
  let [requests, feeds] = [0, 0];
  const server = createServer((_request, response) => {
    streams.add(response, phone, () => [["count", String(++feeds)]]);
    if (++requests % queued === 0) server.emit("all-asked", response.req.socket);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    streams.close();
    server.close();
  });
  await once(server, "listening");

  for (let connections = 1; connections <= LIMITS.streamsEach; connections++) {
    const client = connect(server.address().port, "127.0.0.1").resume();
    client.write("GET /api/events HTTP/1.1\r\nHost: table\r\n\r\n".repeat(queued));
    const [socket] = await once(server, "all-asked");
    expect([streams.hasSpaceFor(phone), feeds]).toEqual([true, connections]);
    client.destroy();
    await new Promise((resolve) => socket.once("close", resolve));
  }
  expect(streams.hasSpaceFor(phone)).toBe(true);
});

test("a part that throws is logged once, and cuts off only the pages that show it", async () => {
  const logged = [];
  const streams = new Streams((message) => logged.push(message));
  let count = 0;
  const server = createServer(({ url }, response) =>
    streams.add(response, "127.0.0.1", () => {
      if (count > 0 && url.endsWith("class")) throw new Error("broken");
      return [["table", JSON.stringify({ count })]];
    }),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => {
    streams.close();
    server.close();
  });
  await once(server, "listening");
  const watch = (page) => new Visitor(`http://127.0.0.1:${server.address().port}`).watch(page);
  const [one, two, board] = [await watch("class"), await watch("class"), await watch("board")];
  const closed = [one, two].map(({ stream }) => new Promise((resolve) => stream.once("close", resolve)));
  count++;
  streams.changed();
  await Promise.all([...closed, board.until(() => board.parts.table.count === 1)]);
  expect(logged).toEqual([expect.stringContaining("broken")]);
});
