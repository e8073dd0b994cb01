import { expect, test } from "vitest";
import { videoArguments } from "../../../host/devices/camera/ffmpeg.ts";

test("an address may begin with a capital, and its password and path keep theirs", () => {
  expect(videoArguments("Http://Ann:Pw@phone/Video")).toContain("http://Ann:Pw@phone/Video");
  expect(videoArguments("RTSP://phone/live")).toEqual(videoArguments("rtsp://phone/live"));
});
