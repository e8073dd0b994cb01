import * as z from "zod";
import type { Area } from "../../../../core/config/areas.js";
import { readArea } from "../../../../core/config/areas.js";
import { HAND_NAME } from "../../../../core/rules/schema.js";
import type { CameraLink } from "../../../../devices/camera/link.js";
import { PHRASES } from "../../../../present/i18n/languages.js";
import { DECK_PARTS } from "../../../../storage/camera-deck.js";
import type { HostedTable } from "../hosted.js";
import { Refused } from "../hosted.js";
import { row } from "./row.js";

export const CAMERA_REQUESTS = [
  row(
    "dealer",
    "camera-areas",
    { areas: z.partialRecord(HAND_NAME, z.custom<Area>(readArea)) },
    ({ areas }, { table }) => {
      if (!cameraAt(table).mark(areas))
        throw new Refused(409, "bad-request", {
          message: PHRASES[table.config.language].camera.page.overlap,
        });
    },
  ),
  row(
    "dealer",
    "camera-teaching",
    { on: z.boolean() },
    ({ on }, { table }) => void cameraAt(table).ask({ do: "teaching", on }),
  ),
  // Learning can take longer than a page waits, so the camera's status tells what came of it.
  row(
    "dealer",
    "camera-learn",
    { part: z.enum(DECK_PARTS) },
    ({ part }, { table }) => void cameraAt(table).ask({ do: "learn", part }),
  ),
  row("dealer", "camera-forget", {}, (_, { table }) => void cameraAt(table).ask({ do: "forget" })),
];

export function cameraAt({ camera }: HostedTable): CameraLink {
  if (!camera) throw new Refused(404, "bad-request");
  return camera;
}
