import * as z from "zod";
import { type Area, readArea } from "../../../../core/config/areas.js";
import { HAND_NAME } from "../../../../core/rules/schema.js";
import type { CameraLink } from "../../../../devices/camera/link.js";
import type { CameraRequest } from "../../../../devices/camera/messages.js";
import { PHRASES } from "../../../../present/i18n/languages.js";
import { DECK_PARTS } from "../../../../storage/camera-deck.js";
import { type HostedTable, Refused } from "../hosted.js";
import { row } from "./row.js";

const AREAS = z.partialRecord(HAND_NAME, z.custom<Area>(readArea));
const PART = z.enum(DECK_PARTS);

export const CAMERA_REQUESTS = [
  row("dealer", "camera-areas", { areas: AREAS }, ({ areas }, { table }) => {
    const message = PHRASES[table.config.language].camera.page.overlap;
    if (!cameraAt(table).mark(areas)) throw new Refused(409, "bad-request", { message });
  }),
  row("dealer", "camera-teaching", { on: z.boolean() }, ({ on }, asked) =>
    tell(asked, { do: "teaching", on }),
  ),
  row("dealer", "camera-learn", { part: PART }, ({ part }, asked) => tell(asked, { do: "learn", part })),
  row("dealer", "camera-forget", {}, (_, asked) => tell(asked, { do: "forget" })),
];

/** Learning can take longer than a page waits, so the camera's status tells what came of it. */
function tell({ table }: { table: HostedTable }, request: CameraRequest): void {
  void cameraAt(table).ask(request);
}

export function cameraAt({ camera }: HostedTable): CameraLink {
  if (!camera) throw new Refused(404, "bad-request");
  return camera;
}
