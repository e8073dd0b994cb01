import type { Translated } from "../../../core/rules/translated.js";
import { translate } from "../../../present/i18n/problem.js";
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
    const why = translate((says) => says.mayHaveMissed(path));
    this.#reader?.(false, why);
  }

  linkState(state: LinkState): void {
    if (state.type !== "ready") {
      this.offline(this.explain(state));
      return;
    }
    const { path, setup } = this.#options;

    const otherAddress = setup.lcdAddress === 0x3f ? "0x27" : "0x3F";
    const noLcd = (): Translated =>
      translate((says) => says.shoeHasNoLcd(path, `0x${setup.lcdAddress.toString(16)}`, otherAddress));
    const noReader = (): Translated => translate((says) => says.shoeHasNoReader(path));
    this.#panel?.(true, state.noLcd ? noLcd() : undefined);
    this.#reader?.(!state.noReader, state.noReader ? noReader() : undefined);
    this.#reportSensor(state.sensor);
  }

  offline(why: Translated): void {
    this.#reader?.(false, why);
    this.#panel?.(false, why);
    this.#sensor?.(false, why);
  }

  explain(trouble: Trouble): Translated {
    const { path } = this.#options;
    switch (trouble.type) {
      case "no-firmware":
        return translate((says) => says.noFirmware(path));
      case "unsupported":
        return translate((says) => says.wrongFirmware(path, trouble.firmware.version));
      case "reset":
        return translate((says) => says.hasReset(path));
      case "silent":
        return translate((says) => says.stoppedAnswering(path));
    }
  }

  #reportSensor(state: SensorState): void {
    const { path, setup } = this.#options;
    const loose = (): Translated => translate((says) => says.shoeHasNoSensor(path, setup.sensor?.pin ?? ""));
    if (state === "sensing") this.#sensor?.(true);

    if (state === "loose") this.#sensor?.(false, loose());
  }
}
