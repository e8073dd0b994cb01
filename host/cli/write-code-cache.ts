// The build, the Debian package and `sabot service` each run this, with its output thrown away.
import { writeCodeCache } from "./launch.js";

await writeCodeCache();
process.exit();
