import type { Context, Hono } from "hono";
import type { Areas } from "../../../core/config/areas.js";
import type { Translated } from "../../../core/rules/translated.js";
import type { CameraRequest, CameraStatus } from "../../../devices/camera/messages.js";
import { requireDealer } from "./access.js";
import { type HostedTable, Refused, type Web } from "./hosted.js";
import { cameraAt } from "./requests/camera.js";

export type CameraAnswer = CameraStatus & { readonly areas: Areas; readonly trouble: Translated | undefined };

/** Only the dealer may see what the camera does, and no browser may keep it. */
export function addCameraRoutes(app: Hono<Web>, table: HostedTable): void {
  const ask = async <Answer>(context: Context<Web>, request: CameraRequest): Promise<Answer> => {
    requireDealer(context, table.lock);
    context.header("Cache-Control", "no-store");
    const answer = await cameraAt(table).ask<Answer>(request);
    if (answer === null)
      throw new Refused(503, "bad-request", { message: table.camera?.trouble?.[table.config.language] });
    return answer;
  };
  app.get("/api/camera", async (context) => {
    const status = await ask<CameraStatus>(context, { do: "status" });
    const { areas, trouble } = cameraAt(table);
    return context.json({ ...status, areas, trouble } satisfies CameraAnswer);
  });
  app.get("/api/camera.jpg", async (context) => {
    const card = Number(context.req.query("card")) || undefined;
    return context.body(await ask<Uint8Array<ArrayBuffer>>(context, { do: "picture", card }), 200, {
      "Content-Type": "image/jpeg",
    });
  });
}
