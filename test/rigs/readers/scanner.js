const latin1 = (text) => Buffer.from(text, "latin1");

/** The ways in which barcode engines wrap a code. */
export const HABITS = {
  cr: (code) => `${code}\r`,
  lf: (code) => `${code}\n`,
  crlf: (code) => `${code}\r\n`,
  tab: (code) => `${code}\t`,
  none: (code) => code,
  "stx-etx": (code) => `\x02${code}\x03`,
  "stx-crlf-etx": (code) => `\x02${code}\r\n\x03`,
  "aim-code128": (code) => `]C0${code}\r`,
  "aim-qr": (code) => `]Q1${code}\r\n`,
  "aim-datamatrix": (code) => `\x02]d1${code}\x03`,
};

/** What engines answer to a command. None has a terminator. */
export const REPLIES = {
  ack: "\x06",
  nak: "\x15",
  gm65: "\x02\x00\x00\x01\x0031",
  gm861: "\x03\x00\x00\x01\x0031",
};

/** A serial barcode engine. */
export class Scanner {
  /** What the host has sent it. */
  commands = [];

  constructor(line, habit = "crlf") {
    Object.assign(this, { line, habit });
    line.on("data", (bytes) => {
      this.commands.push(...bytes);
      this.reply("gm65");
    });
  }

  pass(code) {
    return this.line.write(latin1(HABITS[this.habit](code)));
  }

  reply(kind) {
    return this.line.write(latin1(REPLIES[kind]));
  }
}
