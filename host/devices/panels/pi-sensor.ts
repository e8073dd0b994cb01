import type { Translated } from "../../core/rules/translated.js";
import { textOf, translate } from "../../present/i18n/problem.js";
import { pinNumber } from "../../storage/config/pins.js";
import type { SensorWiring } from "../../storage/config/sensor.js";
import { deviceStatus, type Send } from "../readers/source.js";
import type { Gpio, Onoff } from "./pi-drivers.js";
import type { PiHeader } from "./pi-header.js";
import { SensorEdges } from "./sensor-edges.js";

/** The card sensor on a pin of the Pi's header. */
export class PiSensor {
  readonly #wiring: SensorWiring;
  readonly #edges: SensorEdges;
  readonly #status: ReturnType<typeof deviceStatus>;
  #gpio: Gpio | undefined;

  constructor(wiring: SensorWiring, send: Send) {
    this.#wiring = wiring;
    this.#edges = new SensorEdges(send);
    this.#status = deviceStatus("sensor", send);
  }

  async open(header: PiHeader, onoff: Onoff): Promise<void> {
    try {
      this.#gpio = await header.open(onoff, pinNumber(this.#wiring.pin), false);
      this.#gpio.watch(() => this.#handleInterrupt());
    } catch (error) {
      this.fail(textOf(error));
    }
    const covered = this.#isCovered();
    if (covered === undefined) return;
    this.#status(true);
    this.#edges.sample(covered);
  }

  fail(why: Translated): void {
    this.close();
    this.#status(false, why);
  }

  close(): void {
    this.#gpio = undefined;
    this.#edges.close();
  }

  #handleInterrupt(): void {
    const covered = this.#isCovered();
    if (covered === undefined) return;
    // An interrupt with no change means that a card came and went while the process was busy.
    if (!covered && !this.#edges.covered) this.#edges.sample(true);
    this.#edges.sample(covered);
  }

  /** Undefined if the pin is not open. */
  #isCovered(): boolean | undefined {
    const { pin, active } = this.#wiring;
    try {
      return this.#gpio && (this.#gpio.readSync() === 1) === (active === "high");
    } catch (error) {
      this.fail(translate((says) => says.pinHasFailed(pin, says.cause(error))));
      return undefined;
    }
  }
}
