export const PANEL_KINDS = ["firmata", "shoe", "pi", "virtual", "none"] as const;
export type PanelKind = (typeof PANEL_KINDS)[number];

export const FIRMATA_BAUD = 57_600;

/** The keyboard layouts that a scanner may be set to. */
export const LAYOUTS = ["us", "de", "fr"] as const;
export type Layout = (typeof LAYOUTS)[number];
export const LAYOUT_SETTINGS = ["auto", ...LAYOUTS] as const;
export type LayoutSetting = (typeof LAYOUT_SETTINGS)[number];

/** All that the rest of Sabot knows about a kind of reader. Ask this, and not the kind's name. */
export interface ReaderTraits {
  /** Which code is loaded for it. A `decoder` has its entry in devices/readers/protocols.ts. */
  readonly driver: "decoder" | "firmware" | "virtual" | "terminal" | "recording" | "camera" | "none";
  /** What `reader.path` names. Null if it needs no path. */
  readonly opens: "serial-port" | "input-device" | "file" | "video" | null;
  /** Its usual rate, on a serial port. */
  readonly baud: number;
  /** It sends codes as text: cards, labels, words and UIDs. */
  readonly sendsText: boolean;
  /** Tags can be enrolled with it. */
  readonly readsTags: boolean;
  /** Sabot asks it all the time, so it sends bytes when no card is near too. */
  readonly isPolled: boolean;
  /** It runs the dealing procedure itself, and the table follows. */
  readonly isCasinoShoe: boolean;
  /** The panel that goes with it, unless the config names another. */
  readonly usualPanel: PanelKind;
}

const BASIC = {
  opens: null,
  baud: 0,
  sendsText: false,
  readsTags: false,
  isPolled: false,
  isCasinoShoe: false,
  usualPanel: "none",
} as const;
const SERIAL = { ...BASIC, driver: "decoder", opens: "serial-port", readsTags: true } as const;

export const READERS = {
  keyboard: { ...BASIC, driver: "terminal", sendsText: true, readsTags: true },
  virtual: { ...BASIC, driver: "virtual", usualPanel: "virtual" },
  none: { ...BASIC, driver: "none" },
  recording: { ...BASIC, driver: "recording", opens: "file" },
  line: { ...SERIAL, baud: 9600, sendsText: true },
  pn532: { ...SERIAL, baud: 115_200, isPolled: true },
  em4100: { ...SERIAL, baud: 9600 },
  "angel-eye": { ...SERIAL, baud: 4800, readsTags: false, isCasinoShoe: true },
  hid: { ...BASIC, driver: "decoder", opens: "input-device", sendsText: true, readsTags: true },
  shoe: { ...SERIAL, baud: 115_200, isPolled: true, driver: "firmware", usualPanel: "shoe" },
  camera: { ...BASIC, driver: "camera", opens: "video" },
} as const satisfies Record<string, ReaderTraits>;

export type ReaderKind = keyof typeof READERS;
/** The kinds that are on a serial port or an input device. */
export type PortReader = {
  [Kind in ReaderKind]: (typeof READERS)[Kind]["opens"] extends "file" | "video" | null ? never : Kind;
}[ReaderKind];

export const READER_KINDS = Object.keys(READERS) as [ReaderKind, ...ReaderKind[]];

export function isOnPort(kind: ReaderKind): kind is PortReader {
  const { opens } = READERS[kind];
  return opens === "serial-port" || opens === "input-device";
}

/** A panel needs what the reader of the same name needs. Only firmata and pi have no such reader. */
export function needsPath(kind: ReaderKind | PanelKind): boolean {
  if (kind === "firmata") return true;
  return kind !== "pi" && READERS[kind].opens !== null;
}

/** What a reader on a port sends. Null for the other kinds, whose cards need no check. */
export function readerOutputOf(kind: ReaderKind): "text" | "tags" | null {
  if (!isOnPort(kind)) return null;
  return READERS[kind].sendsText ? "text" : "tags";
}
