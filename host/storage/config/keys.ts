import { readArea } from "../../core/config/areas.js";
import { choice, flag, type Given, key, number, type Resolved, text } from "../../core/config/key.js";
import { RULE_KEYS } from "../../core/config/rules.js";
import { LANGUAGES } from "../../present/i18n/languages.js";
import { LAYOUT_SETTINGS, PANEL_KINDS, READER_KINDS } from "./kinds.js";
import { LCD_ADDRESS, PARTS, type Part } from "./pins.js";

/** A name is one level of a topic, where / + and # have meanings of their own. */
export function isTableName(name: string): boolean {
  return /^[^/+#\p{C}\p{Zl}\p{Zp}]{1,64}$/u.test(name) && name === name.trim();
}

function readTableName(value: unknown): string | undefined {
  const name =
    typeof value === "string" || Number.isInteger(value) ? String(value).trim().normalize("NFC") : "";
  return isTableName(name) ? name : undefined;
}

function readBrokerUrl(value: unknown): string | undefined {
  const url = typeof value === "string" ? value.trim() : "";
  return /^mqtts?:\/\/[^\s/@?#]+\/?$/i.test(url) && URL.canParse(url) ? url : undefined;
}

function readDealersPin(value: unknown): string | undefined {
  return ["string", "number"].includes(typeof value) && /^\d{4,8}$/.test(String(value))
    ? String(value)
    : undefined;
}

function readPin(value: unknown): string | number | false | undefined {
  if (typeof value === "string")
    return /^(d([2-9]|[1-9]\d)|a\d\d?|gpio([2-9]|[1-9]\d))$/i.test(value) ? value : undefined;
  return value === false ? value : number("whole", 2, 127).read(value);
}

const pin = key(
  'a pin such as "D2", "A0" or "GPIO2" (or one with a higher number), or false to leave the part out',
  readPin,
);
const area = key(
  "[left, top, right, bottom] in fractions of the picture, such as [0, 0.2, 0.5, 1]",
  readArea,
);
const port = { path: text('a port such as "/dev/ttyUSB0"', ""), baud: number("whole", 300, 4_000_000) };

/** Every key of the config. One with no usual value here follows from other keys, or is optional. */
export const CONFIG_KEYS = {
  language: choice(LANGUAGES, "en"),
  table: {
    ...RULE_KEYS,
    preset: choice(["none", "home", "casino"], "none"),
    remind_seconds: number("seconds", 0, 3600, 0),
    name: key("up to 64 letters, digits, spaces or signs, but not / + or #", readTableName),
  },
  reader: {
    kind: choice(READER_KINDS, "virtual"),
    ...port,
    layout: choice(LAYOUT_SETTINGS, "auto"),
    /** False if a bare face from it, such as AD, is no card. */
    faces: flag(true),
    /** Sent each time that the port opens. */
    setup: text('bytes in hex, such as "7E 00 08"', "", /^( *[\da-f]{2})* *$/i),
  },
  panel: {
    kind: choice(PANEL_KINDS),
    ...port,
    lcd: choice(["20x4", "16x2", "none"], "20x4"),
    lcd_address: key("an I2C address such as 0x27 or 0x3F", number("whole", 0x08, 0x77).read, LCD_ADDRESS),
    i2c_bus: number("whole", 0, 255, 1),
    pins: {
      ...(Object.fromEntries(PARTS.map((part) => [part, pin])) as Record<Part, typeof pin>),
      sensor: pin,
    },
  },
  sensor: {
    /** What tells the table that a card has left the shoe. */
    source: choice(["none", "pin", "reader"], "none"),
    /** The pin's level while a card covers the sensor. */
    active: choice(["low", "high"], "low"),
    /** How long after the sensor a card may take to be read. */
    window_ms: number("whole", 50, 10_000, 500),
  },
  camera: {
    /** A camera that checks another reader. */
    source: text('a device such as "/dev/video0", a stream\'s address or a video file', undefined, /^/),
    player: area,
    banker: area,
    right: area,
    left: area,
  },
  virtual: { pace_seconds: number("seconds", 0, 60, 0.5), firmware: flag(false) },
  mqtt: {
    url: key(
      'an address such as "mqtt://pi.local:1883" or "mqtts://pi.local:8883". The login goes in mqtt.username and mqtt.password',
      readBrokerUrl,
    ),
    username: text("text in quotes"),
    password: text("text in quotes"),
    /** The certificate to trust, for a broker whose own is home-made. */
    ca: text("the path of a certificate file"),
  },
  backup: { keep: number("whole", 0, 365, 7), quiet_seconds: number("seconds", 0, 86_400, 600) },
  voice: {
    enabled: flag(false),
    speaker: text("the id of a sound card, as in /proc/asound/cards", undefined, /^[\w-]+$/),
  },
  web: {
    enabled: flag(true),
    host: text("a host name or address", "127.0.0.1"),
    port: number("whole", 0, 65535, 8089),
    /** Only the image acts on this. */
    scoreboard: flag(true),
    /** Without one, the table makes its own. */
    pin: key('4 to 8 digits in quotes, such as "204816"', readDealersPin),
  },
};

export type ConfigFile = Given<typeof CONFIG_KEYS>;
export type KeyValues = Resolved<typeof CONFIG_KEYS>;
