import { EventEmitter } from "node:events";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { Copies } from "../../host/app/upkeep/copies.ts";
import * as commands from "../../host/app/upkeep/run-sabot.ts";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";
import { until } from "../rigs/until.js";

test("each of two backups with one name on a stick can be chosen", async ({ room }) => {
  vi.stubEnv("SABOT_SYSTEM_ROOT", room.folder);
  onTestFinished(() => vi.unstubAllEnvs());
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(commands, "runSabot").mockResolvedValue({ lines: [{ type: "restorable" }], complaints: "" });
  mkdirSync(join(room.folder, "proc"));
  writeFileSync(join(room.folder, "proc/mounts"), "/dev/sda1 /media/sabot/sda1 vfat rw 0 0\n");
  const paths = ["Sabot", "."].map((folder) =>
    join(room.folder, "media/sabot/sda1", folder, "sabot-2001-01-01.db"),
  );
  for (const path of paths) cpSync(join(ROOT, "test/fixtures/format-4/backup.db"), path);

  const changes = new EventEmitter();
  const copies = new Copies({ data: room.data }, () => changes.emit("change"));
  copies.lookForSticks();
  const chosen = [];
  for (const name of copies.status().onSticks) {
    await copies.offer(name);
    await until(
      changes,
      () => copies.status().offer !== "checking",
      () => `${name} was not checked.`,
    );
    chosen.push(copies.takeOffer().path);
  }
  expect(chosen).toEqual(paths);
});
