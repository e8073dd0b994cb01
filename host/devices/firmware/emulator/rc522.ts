import { type Bits, bitsOf, bytesOf, Tag } from "./tag.js";

const [COMMAND, IRQ, ERRORS, FIFO, FIFO_LEVEL, FRAMING, COLLISION] = [
  0x01, 0x04, 0x06, 0x09, 0x0a, 0x0d, 0x0e,
];
const [TX_CONTROL, TX_ASK, TIMER_MODE, PRESCALER, RELOAD, VERSION] = [0x14, 0x15, 0x2a, 0x2b, 0x2c, 0x37];
const [TRANSCEIVE, SOFT_RESET, POWERED_DOWN] = [0x0c, 0x0f, 0x10];
const CARRIER_KHZ = 13_560;
const BIT_MS = 128 / CARRIER_KHZ;
const TURNAROUND_MS = 0.091;
/** The crystal's start-up, which the datasheet leaves open. */
const START_MS = 2;
/** The chip flags a collision only if the weaker tag has this share of the stronger one's signal. */
const COLLISION_LEVEL = 0.5;

/** An RC522 at its registers, with the tags that are in its field and the time that frames take in the air. */
export class Rc522 {
  version = 0x92;
  /** Every register works, but no tag is heard until the next pulse on RST. */
  deaf = false;
  /** Says whether to damage an answer on its way. */
  garbles: () => boolean = () => false;
  /** Gives the bit of an answer, from 0, at which noise sets the collision flag, if it does. */
  falseCollision: (answerBits: number) => number | undefined = () => undefined;
  readonly #now: () => number;
  readonly #tags = new Map<string, { readonly tag: Tag; readonly strength: number }>();
  readonly #registers = new Uint8Array(64);
  #fifo: number[] = [];
  #address: number | undefined;
  #inReset = false;
  #startedAt = 0;
  #pending: { readonly at: number; finish(): void } | undefined;

  constructor(now: () => number) {
    this.#now = now;
    this.losePower();
  }

  /** `strength` is from 0 to 1: how well the tag couples with the antenna. */
  hold(uid: string, strength = 1): void {
    const tag = new Tag(uid);
    tag.powerUp(this.#now());
    this.#tags.set(uid, { tag, strength });
  }

  lift(uid: string): void {
    this.#tags.delete(uid);
  }

  losePower(): void {
    this.#registers.fill(0);
    this.#registers[COMMAND] = 0x20;
    this.#registers[COLLISION] = 0xa0;
    this.#registers[TX_CONTROL] = 0x80;
    this.#fifo = [];
    this.#pending = undefined;
    this.#startedAt = this.#now() + START_MS;
  }

  pins(selected: boolean, inReset: boolean): void {
    if (!selected) this.#address = undefined;
    if (inReset === this.#inReset) return;
    this.#inReset = inReset;
    this.deaf = false;
    this.losePower();
  }

  /** One byte each way over SPI. */
  transfer(byte: number): number {
    const address = this.#address;
    if (this.#inReset) return 0;
    if (address === undefined || address & 0x80) this.#address = byte;
    if (address === undefined) return 0;
    const register = (address >> 1) & 0x3f;
    if (address & 0x80) return this.#read(register);
    if (this.#now() >= this.#startedAt) this.#write(register, byte);
    return 0;
  }

  #get(register: number): number {
    return this.#registers[register] ?? 0;
  }

  get #fieldIsOn(): boolean {
    return (this.#get(TX_CONTROL) & 3) === 3;
  }

  #read(register: number): number {
    const pending = this.#pending;
    if (pending && this.#now() >= pending.at) {
      this.#pending = undefined;
      pending.finish();
    }
    if (register === VERSION) return this.version;
    if (register === FIFO) return this.#fifo.shift() ?? 0;
    if (register === FIFO_LEVEL) return this.#fifo.length;
    return this.#get(register) | (register === COMMAND && this.#now() < this.#startedAt ? POWERED_DOWN : 0);
  }

  #write(register: number, value: number): void {
    const [old, hadField] = [this.#get(register), this.#fieldIsOn];
    if (register === FIFO) this.#fifo.push(value);
    else if (register === FIFO_LEVEL) this.#fifo = value & 0x80 ? [] : this.#fifo;
    else if (register === IRQ) this.#registers[IRQ] = value & 0x80 ? old | (value & 0x7f) : old & ~value;
    else this.#registers[register] = value;

    if (register === COMMAND) this.#pending = undefined;
    if (register === COMMAND && (value & 15) === SOFT_RESET) this.losePower();
    if (register === FRAMING && value & 0x80 && (this.#get(COMMAND) & 15) === TRANSCEIVE)
      this.#transmit(value);
    if (!hadField && this.#fieldIsOn) for (const { tag } of this.#tags.values()) tag.powerUp(this.#now());
  }

  #transmit(framing: number): void {
    const bytes = this.#fifo.splice(0);
    const reaching =
      this.#fieldIsOn && this.#get(TX_ASK) & 0x40 && !this.deaf ? [...this.#tags.values()] : [];
    const length = bytes.length * 8 - ((8 - (framing & 7)) % 8);
    const sentAt = this.#now() + airTime(length);
    const given = reaching.flatMap(({ tag, strength }) => {
      const bits = tag.hear(bitsOf(bytes).slice(0, length), sentAt);
      return bits ? [{ bits, strength }] : [];
    });
    const strongest = Math.max(...given.map(({ strength }) => strength));
    const answers = given
      .filter(({ strength }) => strength >= strongest * COLLISION_LEVEL)
      .map(({ bits }) => bits);
    this.#registers[ERRORS] = 0;

    if (answers[0]) {
      const at = sentAt + TURNAROUND_MS + airTime(answers[0].length);
      this.#pending = { at, finish: () => this.#receive(answers, (framing >> 4) & 7) };
    } else if (this.#get(TIMER_MODE) & 0x80) {
      const prescaler = ((this.#get(TIMER_MODE) & 15) << 8) | this.#get(PRESCALER);
      const reload = (this.#get(RELOAD) << 8) | this.#get(RELOAD + 1);
      const at = sentAt + ((2 * prescaler + 1) * (reload + 1)) / CARRIER_KHZ;
      this.#pending = { at, finish: () => this.#write(IRQ, 0x81) };
    }
  }

  #receive([first = [], ...others]: readonly Bits[], firstBit: number): void {
    const differsAt = first.findIndex((bit, at) => others.some((other) => other[at] !== bit));
    const clash = differsAt >= 0 ? differsAt : (this.falseCollision(first.length) ?? -1);
    const keepsAll = this.#get(COLLISION) & 0x80;
    const bits = first.map((bit, at) =>
      clash < 0 || at < clash ? bit : Number(at === clash || keepsAll > 0),
    );
    this.#fifo = bytesOf([...Array<number>(firstBit).fill(0), ...bits]);
    if (this.garbles()) this.#fifo[0] = (this.#fifo[0] ?? 0) ^ 0x81;
    this.#registers[ERRORS] = clash < 0 ? 0 : 0x0a;
    this.#registers[COLLISION] =
      keepsAll | (clash < 0 || clash + firstBit > 31 ? 0x20 : (clash + firstBit + 1) % 32);
    this.#write(IRQ, 0xa0);
  }
}

/** Each byte has a parity bit, and each frame a start and an end. */
function airTime(bits: number): number {
  return (bits + Math.floor(bits / 8) + 2) * BIT_MS;
}
