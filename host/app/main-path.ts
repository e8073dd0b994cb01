import { installedPath } from "../storage/installed.js";

/** The `sabot` command's own file, for whatever must start it again. */
export const MAIN_PATH = installedPath("dist/cli/main.js");
