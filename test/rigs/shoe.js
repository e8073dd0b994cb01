import { EventEmitter } from "node:events";
import { EmulatedBoard, runLive } from "../../dist/devices/firmware/emulator/emulated-board.js";
import { LAMPS } from "../../dist/present/lamps.js";
import { resolveDevices } from "../../dist/storage/config/devices.js";
import { until } from "./until.js";

/** The panel's config for a shoe with these keys under `panel` and `sensor`. */
export const shoeConfig = (panel = {}, sensor = {}) =>
  resolveDevices({ reader: { kind: "shoe" }, panel: { kind: "shoe", ...panel }, sensor }).panel;

export const litOn = (board) => LAMPS.filter((lamp) => board.isOn(lamp));

/** The emulated shoe on a pseudo-terminal, running `speed` times as fast as the wall clock, if it can. */
export class PluggedShoe extends EventEmitter {
  constructor(pty, { speed = 1, panel, sensor, ...build } = {}) {
    super();
    this.board = new EmulatedBoard({ ...shoeConfig(panel, sensor), ...build });
    const outbox = [];
    this.board.onSerial = (byte) => outbox.push(byte);
    pty.on("data", (bytes) => this.hear(bytes));
    const afterSlice = () => {
      if (outbox.length > 0) pty.write(outbox.splice(0));
      this.emit("change");
    };
    this.stop = runLive(this.board, afterSlice, speed);
  }

  hear(bytes) {
    this.board.receive(bytes);
  }

  until(check) {
    return until(this, check, () => `The shoe shows ${litOn(this.board)}\n${this.board.rows.join("\n")}`);
  }

  /** Resolves after so much emulated time. */
  wait(ms) {
    return new Promise((resolve) => this.board.after(ms, resolve));
  }

  /** A brisk card, which is in the field for 40 ms. */
  pass(uid) {
    this.board.rc522.hold(uid);
    this.board.after(40, () => this.board.rc522.lift(uid));
  }

  async press(button) {
    this.board.setButton(button, true);
    await this.wait(40);
    this.board.setButton(button, false);
  }
}
