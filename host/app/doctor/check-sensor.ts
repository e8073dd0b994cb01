import type { Config } from "../../storage/config/resolve.js";
import { openBareSensor } from "../bare-panel.js";
import type { Finding } from "./finding.js";

/** For a table that has a sensor. `running` is whether a table holds the board, which then cannot be asked. */
export async function checkSensor(config: Config, data: string, running: boolean): Promise<Finding> {
  const check = "sensor";
  if (config.reader.kind === "virtual") return { check, message: "the virtual table senses its own cards" };
  const wiring = config.panel.sensor ?? config.reader.sensor;
  if (!wiring) return { check, message: "the reader must send SENSED as each card leaves the shoe" };
  const { pin, active } = wiring;
  if (running) return { check, message: `${pin} is in use by the running table` };

  const sensor = await openBareSensor(config, data);
  const [problem, covered] = [sensor.trouble(), sensor.isCovered()];
  await sensor.close();
  if (problem) return { check, message: `the sensor on ${pin} cannot be read`, cure: problem.en };
  if (!covered) return { check, message: `${pin} reads as uncovered` };
  return {
    check,
    message: `${pin} is ${active}, which means covered`,
    cure: "Take any card off the sensor, check its wires, and turn its small screw. To test it again: sabot setup",
  };
}
