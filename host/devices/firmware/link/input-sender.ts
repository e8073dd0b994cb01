import type { Translated } from "../../../core/rules/translated.js";
import { translate } from "../../../present/i18n/problem.js";
import { deviceStatus, type Send } from "../../readers/source.js";
import type { FirmwareSetup } from "./messages.js";
import type { FirmwareEvent, Report } from "./reports.js";

/** Sends the table what the firmware reports: readings, presses, and the state of each device. */
export interface InputSender {
  event(event: FirmwareEvent): void;
  /** Called with each report of the session, whether or not anything has changed. */
  ready(report: Report): void;
  offline(why: Translated): void;
}

export function inputSender(setup: FirmwareSetup, send: Send): InputSender {
  const { path, lcdAddress } = setup;
  const reader = setup.readsTags ? deviceStatus("reader", send) : undefined;
  const panel = setup.isPanel ? deviceStatus("panel", send) : undefined;
  const sensor = setup.sensor && deviceStatus("sensor", send);
  const otherAddress = lcdAddress === 0x3f ? "0x27" : "0x3F";
  const why = {
    gap: translate((says) => says.mayHaveMissed(path)),
    noLcd: translate((says) => says.shoeHasNoLcd(path, `0x${lcdAddress.toString(16)}`, otherAddress)),
    noReader: translate((says) => says.shoeHasNoReader(path)),
    loose: translate((says) => says.shoeHasNoSensor(path, setup.sensor?.pin ?? "")),
  };

  return {
    event: (event) => {
      // The first edge can be in the report that first says that the sensor works.
      if (event.type === "sensor") sensor?.(true);
      // The next report brings the reader back. In mid-coup the table then asks the dealer to check the cards.
      if (event.type === "gap") reader?.(false, why.gap);
      else send(event);
    },
    ready: ({ noLcd, noReader, sensing, sensorLoose }) => {
      panel?.(true, noLcd ? why.noLcd : undefined);
      reader?.(!noReader, noReader ? why.noReader : undefined);
      if (sensing) sensor?.(true);
      else if (sensorLoose) sensor?.(false, why.loose);
    },
    offline: (cause) => {
      for (const status of [reader, panel, sensor]) status?.(false, cause);
    },
  };
}
