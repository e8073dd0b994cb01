// The parts of johnny-five 2.1 and firmata-io 2.3 that Sabot uses. Neither ships types, and the
// community's lack the LCD's low-level calls.

declare module "firmata-io" {
  import type { EventEmitter } from "node:events";
  import type { IoPlugin } from "johnny-five";

  export interface Transport extends EventEmitter {
    write(bytes: Buffer, done: () => void): void;
  }

  export interface Io extends IoPlugin {
    readonly buffer: number[];
    readonly reportVersionTimeoutId: NodeJS.Timeout;
    digitalRead(pin: number, listener: (value: number) => void): void;
  }

  const firmata: { Firmata: new (transport: Transport) => Io };
  export default firmata;
}

declare module "johnny-five" {
  import type { EventEmitter } from "node:events";

  export interface IoPlugin extends EventEmitter {
    readonly MODES: {
      readonly INPUT: number;
      readonly OUTPUT: number;
      readonly PULLUP: number;
      readonly I2C: number;
    };
    readonly pins: readonly { readonly supportedModes: readonly number[] }[];
    readonly analogPins: readonly number[];
    pinMode(pin: number, mode: number): void;
  }
}

declare module "johnny-five/lib/board.js" {
  import { EventEmitter } from "node:events";
  import type { IoPlugin } from "johnny-five";

  export default class Board extends EventEmitter {
    static cache: Board[];
    readonly io: IoPlugin;
    constructor(options: { io: IoPlugin; repl: false; sigint: false; debug: false });
  }
}

declare module "johnny-five/lib/led/led.js" {
  import type Board from "johnny-five/lib/board.js";

  export default class Led {
    constructor(options: { board: Board; pin: number });
    on(): void;
    off(): void;
  }
}

declare module "johnny-five/lib/button.js" {
  import { EventEmitter } from "node:events";
  import type Board from "johnny-five/lib/board.js";

  export default class Button extends EventEmitter {
    constructor(options: { board: Board; pin: number; isPullup: true; holdtime: number });
  }
}

declare module "johnny-five/lib/lcd.js" {
  import type Board from "johnny-five/lib/board.js";

  export default class LCD {
    constructor(options: {
      board: Board;
      controller: "PCF8574";
      address: number;
      rows: number;
      cols: number;
    });
    command(instruction: number): void;
    write(code: number): void;
    writeBits(mode: 0, nibble: number): void;
    setCursor(column: number, row: number): void;
  }
}
