import { BUILDS } from "./builds.js";
import { pinsHeader } from "./pins-header.js";
import { schematic } from "./schematic.js";

/** Every file that is made from the pin table, by its path in the project. */
export function generatedFiles() {
  const pictures = Object.entries(BUILDS).map(([name, build]) => [
    `docs/pictures/wiring-${name}.svg`,
    schematic(build),
  ]);
  return { "firmware/sabot_shoe/pins.h": pinsHeader(), ...Object.fromEntries(pictures) };
}
