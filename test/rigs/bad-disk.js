import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Gives the room's programs a disk that can be made `stalling`, `failing` or `full`. */
export function badDisk(room) {
  const library = join(room.folder, "bad-disk.so");
  const source = fileURLToPath(new URL("bad-disk.cpp", import.meta.url));
  execFileSync("c++", ["-shared", "-fPIC", "-Wall", "-Werror", "-o", library, source, "-ldl"]);
  Object.assign(room.env, { LD_PRELOAD: library, BAD_DISK: room.folder });
  const stalls = room.file("stalls", "");
  return {
    begin: (trouble) => room.file(trouble, ""),
    end: (trouble) => rmSync(join(room.folder, trouble)),
    stalls: () => readFileSync(stalls).length,
  };
}
