import { type Card, RANKS } from "../../core/rules/card.js";
import type { Winner } from "../../core/rules/coup.js";
import type { Reading } from "../../core/table/inputs.js";
import type { ShoeReport } from "../../core/table/sources/shoe-report.js";
import type { Decoder } from "./decoder.js";

// No maker's specification is public. This is pieced together from public drivers, so it only listens.

const [ENQ, ETX] = [0x05, 0x03];
/** The sequence digit, the type, the payload, ETX and the check. */
const FRAME = new RegExp(`^(\\d[A-Za-z][\\x80-\\xff]*${String.fromCharCode(ETX)})([\\dA-F]{2})$`);
const LONGEST_FRAME = 16;
const SUITS = [undefined, "D", "C", "S", "H"] as const;
const WITHHELD = 0x80;
const BURN_INDICATOR = 0xc0;
const FORCED_END = 7;
const WINNERS: Readonly<Record<number, Winner>> = { 1: "player", 2: "tie", 4: "banker", 5: "banker" };

/** An Angel Eye casino shoe. */
export class AngelEyeDecoder implements Decoder {
  readonly waiting = false;
  #frame: string | undefined;
  #last = "";

  push(bytes: Uint8Array): Reading[] {
    const readings: Reading[] = [];
    for (const byte of bytes) {
      if (byte === ENQ) this.#frame = "";
      else if (this.#frame === undefined || this.#frame.length > LONGEST_FRAME) this.#frame = undefined;
      else {
        this.#frame += String.fromCharCode(byte);
        const report = this.#read(this.#frame);
        if (report) readings.push({ type: "shoe-report", report });
      }
    }
    return readings;
  }

  tick(): Reading[] {
    return [];
  }

  #read(frame: string): ShoeReport | undefined {
    const [, body, check = ""] = FRAME.exec(frame) ?? [];
    if (!body) return undefined;
    const bytes = Buffer.from(body, "latin1");
    // Each frame comes three times, and the next has another sequence digit.
    if (bytes.reduce((sum, byte) => sum ^ byte) !== Number.parseInt(check, 16) || body === this.#last)
      return undefined;
    this.#last = body;
    return reportOf(body.charAt(1), bytes.subarray(2, -1));
  }
}

function reportOf(type: string, [first = 0, second = 0]: Uint8Array): ShoeReport | undefined {
  switch (type) {
    // R opens a coup with the card that was overdrawn after the last.
    case "D":
    case "R":
    case "I":
      return drawn(first, second, type === "I");
    case "G": {
      const code = (first >> 4) & 7;
      const winner = WINNERS[code];
      if (code === FORCED_END) return { kind: "forced-end" };
      return (
        winner && { kind: "result", winner, playerPair: (first & 1) !== 0, bankerPair: (first & 2) !== 0 }
      );
    }
    case "E":
      return { kind: "error", number: first & 0x3f };
    case "e":
      return { kind: "error-cleared" };
    case "S":
      return { kind: "power-up" };
    case "C":
      return { kind: "cut" };
    default:
      // Standby, the lock, a changed setting, and the cards of an overdraw.
      return undefined;
  }
}

function drawn(position: number, face: number, late: boolean): ShoeReport | undefined {
  if (position === BURN_INDICATOR) return late ? undefined : { kind: "burn" };
  const hand = ({ 8: "player", 9: "banker" } as const)[position >> 4];
  const [suit, rank] = [SUITS[(face >> 4) & 7], RANKS[(face & 0x0f) - 1]];
  const card: Card | undefined = suit && rank && `${rank}${suit}`;
  const index = (position & 0x0f) - 1;
  if (!hand || index < 0 || index > 2 || (!card && face !== WITHHELD)) return undefined;
  return { kind: "card", hand, index, card: card ?? null, late };
}
