/** The readers that are on a port, each with its usual baud rate. */
export const PORT_READERS = {
  line: 9600,
  pn532: 115_200,
  em4100: 9600,
  "angel-eye": 4800,
  hid: 0,
  shoe: 115_200,
} as const;
export type PortReader = keyof typeof PORT_READERS;

export const READER_KINDS = [
  "keyboard",
  "virtual",
  "none",
  "recording",
  ...(Object.keys(PORT_READERS) as PortReader[]),
] as const;
export const PANEL_KINDS = ["firmata", "shoe", "pi", "virtual", "none"] as const;

export type ReaderKind = (typeof READER_KINDS)[number];
export type PanelKind = (typeof PANEL_KINDS)[number];

export function isOnPort(kind: ReaderKind): kind is PortReader {
  return kind in PORT_READERS;
}

export function needsPath(kind: ReaderKind | PanelKind): boolean {
  return !["keyboard", "virtual", "pi", "none"].includes(kind);
}
