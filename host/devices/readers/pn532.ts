import type { Reading } from "../../core/table/inputs.js";
import { type Decoded, type Decoder, ticks } from "./decoder.js";
import { Field } from "./field.js";
import { ACK, formatCommand, NACK, parseTargets, ReplyFinder } from "./pn532-frames.js";

type Command = readonly [code: number, ...data: number[]];

const WAKE = [0x55, 0x55, ...Array<number>(14).fill(0)];
const SAM_CONFIGURATION: Command = [0x14, 0x01];
/** Without this an empty field gives no reply at all. */
const FINITE_RETRIES: Command = [0x32, 0x05, 0x00, 0x01, 0x02];
const LIST_TWO_TARGETS: Command = [0x4a, 0x02, 0x00];
const FIELD_OFF: Command = [0x32, 0x01, 0x00];
const FIELD_ON: Command = [0x32, 0x01, 0x01];
/** A card that has been listed does not answer again until it has lost power. */
const CYCLE_FIELD = [FIELD_OFF, FIELD_ON];

const REPLY_DUE = ticks(250);
/** The first answer over USB can take 1.5 s on a Pi. */
const FIRST_REPLY_DUE = ticks(1600);
const MOST_NACKS = 3;
/** Two cards together answer as two, one and none in turn, so a new tag waits out that cycle. */
const POLLS_ALONE = 2;
const LONGEST_WAIT = ticks(100);

/** A PN532 on its UART, polled without pause: a briskly drawn card is in the field for 40 ms. */
export class Pn532Decoder implements Decoder {
  readonly waiting = true;
  readonly #replies = new ReplyFinder();
  readonly #field = new Field({ mostTags: 4, missedPolls: 3, readsToTrust: 1 });
  /** The first is the one that waits for its reply. */
  #commands: Command[] = [];
  #due = 0;
  #nacks = 0;
  #answering: boolean | undefined;
  #arrival: { readonly uid: string; polls: number; ticks: number } | undefined;

  greet(): Decoded[] {
    // The last program may have stopped in the middle of a cycle, and left the field off.
    this.#commands = [SAM_CONFIGURATION, FINITE_RETRIES, FIELD_ON];
    this.#due = FIRST_REPLY_DUE;
    return [{ type: "write", bytes: Uint8Array.from([...WAKE, ...formatCommand(SAM_CONFIGURATION)]) }];
  }

  push(bytes: Uint8Array): Decoded[] {
    return this.#replies.push(bytes).flatMap((reply) => this.#take(reply));
  }

  tick(): Decoded[] {
    this.#field.tick();
    const decoded: Decoded[] = this.#arrival && ++this.#arrival.ticks > LONGEST_WAIT ? this.#admit() : [];
    if (--this.#due > 0) return decoded;
    this.#replies.reset();
    if (this.#answering && this.#nacks === 0) return [...decoded, ...this.#askAgain()];
    // A chip that lost power is asleep, or retries for ever. Either way it needs the whole start-up.
    return [...decoded, ...this.#report(false), { type: "write", bytes: ACK }, ...this.greet()];
  }

  #take(reply: Buffer | null): Decoded[] {
    if (!reply) return this.#askAgain();
    const isList = reply[0] === LIST_TWO_TARGETS[0] + 1;
    const uids = isList ? parseTargets(reply) : [];
    if (!uids) return this.#askAgain();

    const readings = isList ? this.#polled(uids) : [];
    // A poll's reply shows that the chip is alive, also when another reply was due.
    if (isList) this.#due = REPLY_DUE;
    if (reply[0] !== (this.#commands[0]?.[0] ?? 0) + 1) return readings;
    const done = this.#commands.shift();
    if (this.#commands.length === 0)
      this.#commands = [...(uids.length > 0 ? CYCLE_FIELD : []), LIST_TWO_TARGETS];
    this.#due = REPLY_DUE;
    this.#nacks = 0;
    const next: Decoded = { type: "write", bytes: formatCommand(this.#commands[0] ?? LIST_TWO_TARGETS) };
    return [next, ...(done === FINITE_RETRIES ? this.#report(true) : []), ...readings];
  }

  /** A brisk card may be in this one reply only, so a damaged reply is asked for again. */
  #askAgain(): Decoded[] {
    if (++this.#nacks > MOST_NACKS) return [];
    this.#due = REPLY_DUE;
    return [{ type: "write", bytes: NACK }];
  }

  #polled(uids: readonly string[]): Reading[] {
    const { arrived, together } = this.#field.see(uids);
    const arrival = this.#arrival;
    if (together.length > 0) {
      if (arrival && together.includes(arrival.uid)) this.#arrival = undefined;
      return [...this.#admit(), { type: "collision", uids: together }];
    }
    const [uid] = arrived;
    if (uid === undefined) return arrival && ++arrival.polls >= POLLS_ALONE ? this.#admit() : [];
    const earlier = this.#admit();
    this.#arrival = { uid, polls: 0, ticks: 0 };
    return earlier;
  }

  #admit(): Reading[] {
    const arrival = this.#arrival;
    this.#arrival = undefined;
    return arrival ? [{ type: "tag", uid: arrival.uid }] : [];
  }

  #report(answering: boolean): Decoded[] {
    const changed = answering !== this.#answering;
    this.#answering = answering;
    return changed ? [{ type: "answering", answering }] : [];
  }
}
