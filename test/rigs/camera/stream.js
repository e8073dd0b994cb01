import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A phone's camera app: it serves MJPEG over HTTP. `show` changes what it sees. */
export async function streamOf(room, studio) {
  let [jpegs, turn] = [[], 0];
  const viewers = new Set();
  const server = createServer((_, response) => {
    viewers.add(response.writeHead(200, { "Content-Type": "multipart/x-mixed-replace;boundary=frame" }));
  }).listen(0, "127.0.0.1");
  const timer = setInterval(() => {
    const jpeg = jpegs[turn++ % jpegs.length];
    const head = `--frame\r\nContent-Type: image/jpeg\r\nContent-Length: ${jpeg?.length}\r\n\r\n`;
    for (const viewer of jpeg ? viewers : [])
      viewer.write(Buffer.concat([Buffer.from(head), jpeg, Buffer.from("\r\n")]));
  }, 1000 / 25);
  onTestFinished(() => {
    clearInterval(timer);
    server.close().closeAllConnections();
  });
  await once(server, "listening");
  return {
    url: `http://ann:s3cret@127.0.0.1:${server.address().port}/video`,
    /** Each frame is rendered anew, and so has noise of its own. With one, the picture is frozen, and with none it stalls. */
    show(render, count = 3) {
      jpegs = Array.from({ length: count }, () =>
        readFileSync(studio.save(join(room.folder, "frame.jpg"), [render()])),
      );
    },
  };
}
