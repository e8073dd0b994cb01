import { installedPath } from "../../storage/installed.js";

/** The built firmware that ships in the package, and the version that it gives. */
export const IMAGE_PATH = installedPath("firmware/sabot_shoe.hex");
export const IMAGE_VERSION = "1.1.1";
