import firmata, { type Io } from "firmata-io";
import type { Translated } from "../../core/rules/translated.js";
import { translate } from "../../present/i18n/problem.js";
import { LCD_SIZES } from "../../present/lcd/sizes.js";
import type { Sound } from "../../present/sound/sounds.js";
import type { PanelConfig } from "../../storage/config/devices.js";
import { PARTS } from "../../storage/config/pins.js";
import type { Send } from "../readers/source.js";
import type { Connection } from "../serial/link.js";
import { FIRMATA_PROBE, FirmataWire, LCD_BURST } from "./firmata-wire.js";
import { Board } from "./five.js";
import { FiveLcd } from "./five-lcd.js";
import { FivePanel, type PinNumbers } from "./five-panel.js";
import type { PanelDisplay } from "./panel.js";
import type { PanelSession } from "./port-panel.js";
import { SensorEdges } from "./sensor-edges.js";

const TICK_MS = 500;
/** An Uno is deaf for 2 s after a reset, and StandardFirmata then blinks its version for as long again. */
const HANDSHAKE_TICKS = 16;
const SILENT_TICKS = 4;
/** The LCD is repainted after 5 s at rest, and then each minute. */
const [FIRST_REPAINT_TICK, REPAINT_TICKS] = [10, 120];
const LONGEST_REPLY = 2048;

interface SessionOwner {
  online(): void;
  /** The port stays open, but the panel cannot be used. */
  unusable(why: Translated): void;
  /** Whether the card sensor works, and if not, why. */
  sensing(online: boolean, why?: Translated): void;
  /** Presses, and the sensor's edges. */
  readonly send: Send;
}

/** One connection to StandardFirmata: the handshake, then the panel, until the board resets or goes quiet. */
export class FirmataSession implements PanelSession {
  readonly #config: PanelConfig;
  readonly #connection: Connection;
  readonly #owner: SessionOwner;
  readonly #wire: FirmataWire;
  readonly #io: Io;
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);
  #stage: "probing" | "greeting" | "ready" | "ended" = "probing";
  #quietTicks = 0;
  #restTicks = 0;
  #display: PanelDisplay | undefined;
  #board: Board | undefined;
  #panel: FivePanel | undefined;
  #lcd: FiveLcd | undefined;
  #edges: SensorEdges | undefined;

  constructor(config: PanelConfig, connection: Connection, owner: SessionOwner) {
    this.#config = config;
    this.#connection = connection;
    this.#owner = owner;
    this.#wire = new FirmataWire((bytes) => connection.write(bytes));
    this.#io = new firmata.Firmata(this.#wire);
    clearTimeout(this.#io.reportVersionTimeoutId);
    this.#io.once("queryfirmware", () => {
      this.#stage = "greeting";
      this.#quietTicks = 0;
    });
    this.#io.once("ready", () => this.#startBoard());
    connection.write(FIRMATA_PROBE);
  }

  data(bytes: Buffer): void {
    try {
      this.#wire.emit("data", bytes);
    } catch {
      // The library trusts every byte, and Firmata has no checksum.
      this.#connection.drop(translate((says) => says.notFirmata(this.#config.path)));
    }
    if (this.#io.buffer.length > LONGEST_REPLY) this.#io.buffer.length = 0;
  }

  end(): void {
    this.#stage = "ended";
    clearInterval(this.#ticker);
    this.#wire.close();
    this.#panel?.close();
    this.#edges?.close();
    this.#io.removeAllListeners();
    // The library keeps every board in a global list.
    if (this.#board) Board.cache.splice(Board.cache.indexOf(this.#board), 1);
  }

  show(display: PanelDisplay): void {
    if (display.lamps !== this.#display?.lamps) this.#restTicks = 0;
    this.#display = display;
    this.#panel?.light(display.lamps);
    this.#lcd?.setPage(display.page);
    // A lamp's message is sent first and alone; the LCD follows on its acknowledgement.
    if (this.#wire.idle) this.#lcd?.draw(LCD_BURST);
  }

  play(sound: Sound): void {
    this.#panel?.play(sound);
  }

  finish(display: PanelDisplay): Promise<void> {
    this.#panel?.close();
    this.show(display);
    return new Promise((resolve) => {
      if (this.#wire.idle) resolve();
      else this.#wire.on("idle", () => this.#wire.idle && resolve());
    });
  }

  #tick(): void {
    const { path, baud } = this.#config;
    this.#quietTicks++;
    if (this.#stage === "probing") {
      this.#connection.write(FIRMATA_PROBE);
      if (this.#quietTicks < HANDSHAKE_TICKS) return;
      this.#owner.unusable(translate((says) => says.noAnswer(path, "Firmata", baud, says.uploadFirmata)));
    } else if (this.#quietTicks > SILENT_TICKS) {
      this.#connection.drop(translate((says) => says.stoppedAnswering(path)));
    } else if (this.#stage === "ready" && this.#wire.idle) {
      // Firmata has no checksum, so what the panel shows is sent again while there is time.
      this.#panel?.refresh();
      if (++this.#restTicks % REPAINT_TICKS === FIRST_REPAINT_TICK)
        this.#lcd?.repaint((ms) => this.#wire.pause(ms));
      this.#wire.ping();
    }
  }

  #startBoard(): void {
    const { path } = this.#config;
    this.#stage = "ready";
    this.#wire.pace();
    this.#io.on("reportversion", () => {
      this.#quietTicks = 0;
      this.#wire.acknowledged();
    });
    // The firmware sends its name by itself only after a reset, which has cleared its pins.
    this.#io.on("queryfirmware", () => this.#connection.drop(translate((says) => says.hasReset(path))));

    const pins: PinNumbers = {};
    for (const part of PARTS) {
      const name = this.#config.pins[part];
      const pin = name ? this.#digitalPin(part, name) : undefined;
      if (typeof pin === "object") {
        this.#owner.unusable(pin);
        return;
      }
      pins[part] = pin;
    }
    const board = new Board({ io: this.#io, repl: false, sigint: false, debug: false });
    this.#board = board;
    board.on("error", () => this.#connection.drop(translate((says) => says.stoppedAnswering(path))));
    board.once("ready", () => this.#stage === "ready" && this.#startPanel(board, pins));
  }

  #startPanel(board: Board, pins: PinNumbers): void {
    const { lcd, lcdAddress } = this.#config;
    const panel = new FivePanel(board, pins);
    this.#panel = panel;
    const listenToSensor = this.#setUpSensor();
    if (lcd !== "none")
      this.#lcd = this.#wire.keepingGaps(() => new FiveLcd(board, lcdAddress, LCD_SIZES[lcd]));
    if (this.#display) this.show(this.#display);

    this.#wire.on("idle", () => this.#lcd?.draw(LCD_BURST));
    this.#wire.once("idle", () => {
      panel.listen((press) => this.#owner.send({ type: "press", press }));
      this.#owner.online();
      listenToSensor?.();
    });
  }

  /** Gives the function to call once the board has set the pin up. Before that, it reports the pin as low. */
  #setUpSensor(): (() => void) | undefined {
    const [{ sensor }, io] = [this.#config, this.#io];
    // Analog pins will not do: Firmata samples them too seldom to be sure of a quick card.
    const pin = sensor && this.#digitalPin("sensor", sensor.pin);
    if (typeof pin === "object") this.#owner.sensing(false, pin);
    if (typeof pin !== "number") return undefined;

    let covered = false;
    const hasPullUp = io.pins[pin]?.supportedModes.includes(io.MODES.PULLUP);
    io.pinMode(pin, hasPullUp ? io.MODES.PULLUP : io.MODES.INPUT);
    io.digitalRead(pin, (value) => {
      covered = (value === 1) === (sensor?.active === "high");
      this.#edges?.sample(covered);
    });
    return () => {
      this.#owner.sensing(true);
      this.#edges = new SensorEdges(this.#owner.send);
      this.#edges.sample(covered);
    };
  }

  /** The board's number for this pin, or why the part cannot use it. */
  #digitalPin(part: string, name: string): number | Translated {
    const { pins, analogPins, MODES } = this.#io;
    const pin = name.startsWith("A") ? analogPins[Number(name.slice(1))] : Number(name.slice(1));
    if (pin === undefined || !pins[pin]?.supportedModes.includes(MODES.OUTPUT))
      return translate((says) => says.noSuchPin(name, part));
    if (this.#config.lcd !== "none" && pins[pin]?.supportedModes.includes(MODES.I2C))
      return translate((says) => says.lcdNeedsPin(name, part));
    return pin;
  }
}
