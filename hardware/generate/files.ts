import { BUILDS } from "./builds.js";
import { drawCardPicture } from "./card-picture.js";
import { drawHeaderMap } from "./header-map.js";
import { formatPinsHeader } from "./pins-header.js";
import { drawSchematic } from "./schematic.js";

/** Every file that is made from the pin table or the label sheets, by its path in the project. */
export function generatedFiles(): Record<string, string> {
  const pictures = Object.entries(BUILDS).map(([name, build]) => [
    `docs/pictures/wiring-${name}.svg`,
    drawSchematic(build),
  ]);
  return {
    "firmware/sabot_shoe/pins.h": formatPinsHeader(),
    "docs/pictures/header.svg": drawHeaderMap(),
    "docs/pictures/card.svg": drawCardPicture(),
    ...Object.fromEntries(pictures),
  };
}
