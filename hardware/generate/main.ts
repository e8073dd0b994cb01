// Writes the firmware's pins and the manual's drawings: `npm run generate`.
import { writeFileSync } from "node:fs";
import { generatedFiles } from "./files.js";

// npm runs a script in the project's root.
for (const [path, text] of Object.entries(generatedFiles())) {
  writeFileSync(path, text);
  console.log(path);
}
