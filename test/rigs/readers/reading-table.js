import { cardsKnownOut } from "../../../host/core/dealing/shoe.ts";
import { addRows } from "../../../host/core/tags/import.ts";
import { PHRASES } from "../../../host/present/i18n/languages.ts";
import { linesOf } from "../../../host/present/lines.ts";
import { parseTagFile } from "../../../host/storage/tags/tag-file.ts";
import { Table } from "../table.js";
import { cabled } from "./cable.js";

/** The tags that importing these rows of `uid,card,deck` gives. */
export function bookFrom(...rows) {
  const file = parseTagFile(["uid,card,deck", ...rows].join("\n"));
  const { tags, problems } = addRows(new Map(), file.rows);
  if (file.problems.length + problems.length > 0) throw new Error(JSON.stringify([file.problems, problems]));
  return { order: "suits", tags };
}

/** A pure table with this decoder on a cable. */
export class ReadingTable extends Table {
  constructor(decoder, { settings, ...more } = {}) {
    super(settings, more);
    this.cable = cabled(decoder, this, { baud: 1_000_000 });
  }

  send(input) {
    this.clock = this.cable?.now ?? 0;
    return super.send(input);
  }

  /** Text or bytes to send, and between them the milliseconds to wait. */
  stream(...parts) {
    for (const part of parts) {
      if (typeof part === "number") this.cable.wait(part);
      else this.cable.write(typeof part === "string" ? Buffer.from(part, "latin1") : part);
    }
    return this;
  }

  /** Each is one pass, with a pause after it. Text is sent byte for byte. */
  pass(...passes) {
    return this.stream(...passes.flatMap((sent) => [sent, 400]));
  }

  get dealt() {
    return cardsKnownOut(this.state.dealing.shoe)
      .map(({ card }) => card)
      .join(" ");
  }

  /** The message of each fault so far. */
  get faults() {
    const lines = this.all("notice").flatMap((event) => linesOf(event, this.view, PHRASES.en));
    return lines.filter(({ type }) => type === "fault").map(({ message }) => message);
  }
}
