/** `model` is "rdm6300" or "id-12". */
export function em4100Frame(uid, model = "rdm6300") {
  const check = uid.match(/../g).reduce((sum, pair) => sum ^ Number.parseInt(pair, 16), 0);
  const digits = check.toString(16).toUpperCase().padStart(2, "0");
  return Buffer.from(`\x02${uid}${digits}${model === "id-12" ? "\r\n" : ""}\x03`, "latin1");
}

/** IDs with a right check that noise has been seen to make. */
export const PHANTOMS = ["0000000000", "00F00000F0"];

/** A 125 kHz reader. An RDM6300 repeats the tag every 65 ms while it is near; an ID-12 sends it once. */
export class Em4100 {
  /** Whether a repeat is missed. */
  flickers = () => false;
  #near;

  constructor(line, model = "rdm6300") {
    Object.assign(this, { line, model });
  }

  hold(uid) {
    const stay = { uid };
    this.#near = stay;
    const send = (first) => {
      if (this.#near !== stay) return;
      if (first || !this.flickers()) this.line.write(em4100Frame(uid, this.model));
      if (this.model === "rdm6300") this.line.after(65, () => send(false));
    };
    send(true);
  }

  lift() {
    this.#near = undefined;
  }
}
