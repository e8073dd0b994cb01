// Writes the firmware's pins and the wiring pictures from host/storage/config/pins.ts. Run `npm run build` first.
import { writeFileSync } from "node:fs";
import { generatedFiles } from "./generate/files.js";

for (const [path, text] of Object.entries(generatedFiles())) {
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
  console.log(path);
}
