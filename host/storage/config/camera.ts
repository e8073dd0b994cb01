import { type Areas, findOverlap, fitsGame } from "../../core/config/areas.js";
import { GAME_NAMES } from "../../core/rules/game.js";
import type { ConfigFile } from "./keys.js";
import { READERS } from "./kinds.js";

export interface CameraConfig {
  readonly source: string;
  readonly isWitness: boolean;
  /** Those that are set. */
  readonly areas: Areas;
}

/** Null for a table with no camera. The virtual table and tapped cards have no felt for a witness to check. */
export function resolveCamera({ reader, camera = {} }: ConfigFile): CameraConfig | null {
  const { source, ...areas } = camera;
  const { driver } = READERS[reader?.kind ?? "virtual"];
  if (driver === "camera") return { source: reader?.path ?? "", isWitness: false, areas };
  return source && ["decoder", "firmware", "terminal"].includes(driver)
    ? { source, isWitness: true, areas }
    : null;
}

export function cameraConflicts(file: ConfigFile): string[] {
  const camera = resolveCamera(file);
  if (!camera) return [];
  if (READERS[file.reader?.kind ?? "virtual"].isCasinoShoe)
    return ["camera.source is set, but a casino shoe checks its own coups. Remove camera.source."];
  // With another game's areas the table starts, and the camera asks for new ones.
  if (GAME_NAMES.some((game) => fitsGame(game, camera.areas))) return [];
  const [one, other] = findOverlap(file.table?.game ?? "punto-banco", camera.areas) ?? [];
  return one
    ? [`camera.${one} and camera.${other} overlap. Set both, so that they share no part of the picture.`]
    : [];
}
