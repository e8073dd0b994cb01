// Writes the README's moving picture: `npm run picture`.
import { writeFileSync } from "node:fs";
import { drawMovingPicture, PICTURE_PATH } from "./moving-picture.js";

// npm runs a script in the project's root.
writeFileSync(PICTURE_PATH, drawMovingPicture());
console.log(PICTURE_PATH);
