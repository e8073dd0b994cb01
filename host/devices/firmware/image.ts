import { fileURLToPath } from "node:url";

/** The built firmware that ships in the package, and the version that it gives. */
export const IMAGE_PATH = fileURLToPath(new URL("../../../firmware/sabot_shoe.hex", import.meta.url));
export const IMAGE_VERSION = "1.1.0";
