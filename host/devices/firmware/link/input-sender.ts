import { I2C_PINS, RC522_PINS } from "../../../storage/config/pins.js";
import { deviceStatus, type Send } from "../../readers/source.js";
import type { LinkState } from "./conversation.js";
import type { FirmwareSetup } from "./messages.js";
import type { FirmwareEvent, SensorState } from "./reports.js";

type Status = ReturnType<typeof deviceStatus>;
type Trouble = Exclude<LinkState, { type: "ready" }>;

export interface InputSenderOptions {
  readonly path: string;
  readonly setup: FirmwareSetup;
  readonly isPanel: boolean;
  readonly send: Send;
}

/** Sends the table what the firmware reports: readings, presses, and the state of each device. */
export class InputSender {
  readonly #options: InputSenderOptions;
  readonly #reader: Status | undefined;
  readonly #panel: Status | undefined;
  readonly #sensor: Status | undefined;

  constructor(options: InputSenderOptions) {
    this.#options = options;
    this.#reader = options.setup.readsTags ? deviceStatus("reader", options.send) : undefined;
    this.#panel = options.isPanel ? deviceStatus("panel", options.send) : undefined;
    this.#sensor = options.setup.sensor && deviceStatus("sensor", options.send);
  }

  event(event: FirmwareEvent): void {
    const { path, send } = this.#options;
    // The first edge can be in the report that first says that the sensor works.
    if (event.type === "sensor") this.#sensor?.(true);
    if (event.type !== "gap") {
      send(event);
      return;
    }
    // The next report brings the reader back. In mid-coup the table then asks the dealer to check the cards.
    const why = `The shoe on ${path} may have missed a card. If this happens again, check the RC522's wires.`;
    this.#reader?.(false, why);
  }

  linkState(state: LinkState): void {
    if (state.type !== "ready") {
      this.offline(this.explain(state));
      return;
    }
    const { path, setup } = this.#options;
    const { sda, scl } = I2C_PINS.arduino;
    const otherAddress = setup.lcdAddress === 0x3f ? "0x27" : "0x3F";
    const noLcd = `The shoe on ${path} finds no LCD at 0x${setup.lcdAddress.toString(16)}. Check its wires to ${sda} and ${scl}, try panel.lcd_address = ${otherAddress}, or set panel.lcd = "none".`;
    const noReader = `The shoe on ${path} finds no RC522. Check its 3.3 V supply, and its wires on the pins from ${RC522_PINS.reset} to ${RC522_PINS.sck}.`;
    this.#panel?.(true, state.noLcd ? noLcd : undefined);
    this.#reader?.(!state.noReader, state.noReader ? noReader : undefined);
    this.#reportSensor(state.sensor);
  }

  offline(why: string): void {
    this.#reader?.(false, why);
    this.#panel?.(false, why);
    this.#sensor?.(false, why);
  }

  explain(trouble: Trouble): string {
    const { path } = this.#options;
    switch (trouble.type) {
      case "no-firmware":
        return `${path} is open, but Sabot's firmware does not answer. Check the port, or run sabot flash ${path}.`;
      case "unsupported":
        return `The shoe on ${path} has firmware ${trouble.firmware.version}, which this Sabot cannot use. Run sabot flash ${path}.`;
      case "reset":
        return `The shoe on ${path} has reset. If this happens again, check its power.`;
      case "silent":
        return `The shoe on ${path} stopped answering. Check its cable and its power.`;
    }
  }

  #reportSensor(state: SensorState): void {
    const { path, setup } = this.#options;
    const loose = `The shoe on ${path} finds no card sensor on ${setup.sensor?.pin}. Check the sensor's power, and that the wire is on its digital output. An Uno does not have this pin. On an Uno, use another pin, and name it in panel.pins.sensor.`;
    if (state === "sensing") this.#sensor?.(true);

    if (state === "loose") this.#sensor?.(false, loose);
  }
}
