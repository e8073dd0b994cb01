import type { SensorConfig } from "../../storage/config/sensor.js";
import { LineDecoder } from "../readers/line.js";
import type { Send } from "../readers/source.js";

/** A dealer's usual pace, in milliseconds. The sensor reports it however fast the table really deals. */
const [COVERED_MS, BETWEEN_CARDS_MS] = [150, 1000];

/** One thing that passes the virtual shoe's lip. */
export interface Pass {
  /** What the reader gets. Undefined for a card that it misses. */
  readonly code: string | undefined;
  /** Only what comes out of the shoe crosses the sensor. */
  readonly fromShoe: boolean;
}

/** The virtual shoe's sensor and reader. It gives a promise if a pass takes time. */
export type Lip = (pass: Pass) => Promise<void> | undefined;

/** A barcode engine, and a sensor if the config has one. The table gets each pass at once. */
export function openBarcodeLip(source: SensorConfig["source"], send: Send): Lip {
  const decoder = new LineDecoder();
  const scan = (code: string): void => decoder.push(Buffer.from(`${code}\r\n`)).forEach(send);
  if (source === "pin") send({ type: "device", device: "sensor", online: true });
  return ({ code, fromShoe }) => {
    const coversPin = fromShoe && source === "pin";
    if (fromShoe && source === "reader") scan("SENSED");
    if (coversPin) send({ type: "sensor", covered: true, ms: BETWEEN_CARDS_MS });
    if (code !== undefined) scan(code);
    if (coversPin) send({ type: "sensor", covered: false, ms: COVERED_MS });
    return undefined;
  };
}
