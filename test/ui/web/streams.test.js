import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../../host/ui/web/server/limits.ts";
import { Streams } from "../../../host/ui/web/server/streams.ts";

test("event requests that queue on one connection take one page's place, and give it back", async () => {
  const [streams, phone] = [new Streams(), "192.0.2.7"];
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
