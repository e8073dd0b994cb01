import type { Reading } from "../../core/table/inputs.js";
import { type Decoder, ticks } from "./decoder.js";
import { Field } from "./field.js";

const [STX, ETX] = [0x02, 0x03];
/** After STX: ten hex digits, and their check as two more. An ID-12 or ID-20 adds CR LF. */
const TEXT_FRAME = /^([\dA-F]{10})([\dA-F]{2})(\r\n)?$/i;
/** Some modules send the check as one byte, which may be STX or ETX. */
const RAW_FRAME = /^([\dA-F]{10})(.)$/is;
const ONLY_DIGITS = /^[\dA-F]{10}$/i;
const LONGEST_FRAME = 14;
/** An RDM6300 repeats every 65 ms, so a bad frame matters only if no good one is this near. */
const REPEAT = ticks(200);

function checkOf(uid: string): number {
  return Buffer.from(uid, "hex").reduce((sum, byte) => sum ^ byte);
}

/** A 125 kHz reader: the RDM6300, ID-12 or ID-20. */
export class Em4100Decoder implements Decoder {
  readonly #field = new Field({ mostTags: 2, missedPolls: 0, readsToTrust: 2 });
  #frame: string | undefined;
  /** The tag that has been read once, and not yet twice. */
  #unconfirmed: string | undefined;
  #garbledIn = 0;
  /** Once this is known, a frame that is one byte short has lost a digit, and has no raw check. */
  #sendsCheckAsText = false;

  get waiting(): boolean {
    return !this.#field.isEmpty || this.#garbledIn > 0;
  }

  push(bytes: Uint8Array): Reading[] {
    const readings: Reading[] = [];
    for (const byte of bytes) {
      const frame = this.#frame;
      if (frame && ONLY_DIGITS.test(frame) && byte === checkOf(frame))
        this.#frame += String.fromCharCode(byte);
      else if (byte === STX) this.#frame = "";
      else if (frame === undefined) continue;
      else if (byte !== ETX && frame.length < LONGEST_FRAME) this.#frame += String.fromCharCode(byte);
      else {
        this.#frame = undefined;
        if (byte === ETX) readings.push(...this.#read(frame));
      }
    }
    return readings;
  }

  tick(): Reading[] {
    this.#field.tick();
    return this.#garbledIn > 0 && --this.#garbledIn === 0 ? [{ type: "garbled" }] : [];
  }

  /** Undefined unless the frame's check is right. */
  #uidIn(frame: string): string | undefined {
    const [, uid, check = ""] = TEXT_FRAME.exec(frame) ?? [];
    if (uid && checkOf(uid) === Number.parseInt(check, 16)) {
      this.#sendsCheckAsText = true;
      return uid.toUpperCase();
    }
    const [, rawUid, rawCheck = ""] = RAW_FRAME.exec(frame) ?? [];
    const isRight = rawUid && !this.#sendsCheckAsText && checkOf(rawUid) === rawCheck.charCodeAt(0);
    return isRight ? rawUid.toUpperCase() : undefined;
  }

  #read(frame: string): Reading[] {
    const uid = this.#uidIn(frame);
    if (!uid) {
      if (this.#field.isEmpty && frame.length >= 10) this.#garbledIn = REPEAT;
      return [];
    }
    // Noise decodes to runs of equal bits, such as 00F00000F0, whose check is right.
    if (/^[0F]+$/.test(uid)) return [];
    this.#garbledIn = 0;

    const { arrived, together } = this.#field.see([uid]);
    if (arrived.length > 0) {
      this.#unconfirmed = uid;
      return [{ type: "tag", uid, unsure: true }];
    }
    if (together.length === 0 && uid !== this.#unconfirmed) return [];
    this.#unconfirmed = undefined;
    return [together.length > 0 ? { type: "collision", uids: together } : { type: "tag-confirmed", uid }];
  }
}
