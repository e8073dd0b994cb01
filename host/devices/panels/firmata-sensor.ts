import type { Io } from "firmata-io";
import type { SensorWiring } from "../../storage/config/sensor.js";
import type { Send } from "../readers/source.js";
import { SensorEdges } from "./sensor-edges.js";

/** The card sensor on a digital pin of a Firmata board, for one connection. */
export class FirmataSensor {
  readonly #edges: SensorEdges;
  readonly #coveredValue: number;
  #covered = false;
  #listening = false;

  constructor(io: Io, pin: number, { active }: SensorWiring, send: Send) {
    this.#edges = new SensorEdges(send);
    this.#coveredValue = active === "high" ? 1 : 0;
    const hasPullUp = io.pins[pin]?.supportedModes.includes(io.MODES.PULLUP);
    io.pinMode(pin, hasPullUp ? io.MODES.PULLUP : io.MODES.INPUT);
    io.digitalRead(pin, (value) => {
      this.#covered = value === this.#coveredValue;
      if (this.#listening) this.#edges.sample(this.#covered);
    });
  }

  /** Call it once the board has set the pin up. Before that, the board reports the pin as low. */
  listen(): void {
    this.#listening = true;
    this.#edges.sample(this.#covered);
  }

  close(): void {
    this.#listening = false;
    this.#edges.close();
  }
}
