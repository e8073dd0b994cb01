import { fileURLToPath } from "node:url";

/** The `sabot` command's own file, for whatever must start it again. */
export const MAIN_PATH = fileURLToPath(new URL("../cli/main.js", import.meta.url));
