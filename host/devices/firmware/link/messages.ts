import { BUTTONS, PRESSES } from "../../../core/table/dealer/controls.js";
import { type Language, PHRASES } from "../../../present/i18n/languages.js";
import { LAMPS } from "../../../present/lamps.js";
import { GLYPHS, lcdCode } from "../../../present/lcd/glyphs.js";
import { SOUNDS, type Sound } from "../../../present/sound/sounds.js";
import type { PanelConfig } from "../../../storage/config/devices.js";
import { type Part, pinNumber } from "../../../storage/config/pins.js";
import { type PanelDisplay, pageSizeOf } from "../../panels/panel.js";
import { formatFrame } from "./frames.js";

const SOUND_STEPS = 5;
const NOTE_COLUMNS = 16;
const GLYPH_BYTES = 64;
const FAREWELL = 0x80;

export interface FirmwareSetup extends Pick<PanelConfig, "path" | "pins" | "lcd" | "lcdAddress" | "sensor"> {
  readonly readsTags: boolean;
  /** False for a shoe that is only the reader. */
  readonly isPanel: boolean;
  readonly language: Language;
}

/** How each message in a session begins. */
interface Beat {
  readonly session: number;
  readonly nextEvent: number;
}

export interface PanelState {
  /** From 1 to 255, and new with each change. */
  readonly number: number;
  readonly display: PanelDisplay;
  /** The shoe plays `sound` when this changes. */
  readonly soundNumber: number;
  readonly sound: Sound | undefined;
  /** The host is leaving, and this display is to stay. */
  readonly farewell: boolean;
}

export const HELLO = frame("H", []);

export function formatSetup(session: number, setup: FirmwareSetup): Buffer {
  const { pins, lcd, lcdAddress, readsTags, language, sensor } = setup;
  const parts: Part[] = [...LAMPS, "buzzer", ...BUTTONS];
  const { columns, rows } = pageSizeOf(lcd);
  const note = PHRASES[language].lcd.silent.map((row) => row.padEnd(NOTE_COLUMNS)).join("");
  return frame("S", [
    session,
    Number(readsTags),
    ...parts.map((part) => (pins[part] ? pinNumber(pins[part]) : 0)),
    bits(BUTTONS.map((button) => PRESSES.some((press) => press === `long-${button}`))),
    lcd === "none" ? 0 : lcdAddress,
    columns,
    rows,
    ...[...note].map(lcdCode),
    ...padded(
      GLYPHS.flatMap(([, shape]) => shape),
      GLYPH_BYTES,
    ),
    sensor ? pinNumber(sensor.pin) : 0,
    Number(sensor?.active === "high"),
  ]);
}

export function formatBeat({ session, nextEvent }: Beat): Buffer {
  return frame("B", [session, nextEvent]);
}

export function formatPanel({ session, nextEvent }: Beat, panel: PanelState): Buffer {
  const { lamps, page } = panel.display;
  return frame("P", [
    session,
    nextEvent,
    panel.number,
    bits(LAMPS.map((lamp) => lamps[lamp])) | (panel.farewell ? FAREWELL : 0),
    panel.soundNumber,
    ...padded(panel.sound ? SOUNDS[panel.sound] : [], SOUND_STEPS).map((ms) => Math.min(ms, 255)),
    ...[...page.join("").trimEnd()].map(lcdCode),
  ]);
}

function frame(type: string, fields: readonly number[]): Buffer {
  return formatFrame([type.charCodeAt(0), ...fields]);
}

function bits(flags: readonly boolean[]): number {
  return flags.reduce((sum, flag, index) => sum | (Number(flag) << index), 0);
}

function padded(bytes: readonly number[], length: number): number[] {
  return Array.from({ length }, (_, index) => bytes[index] ?? 0);
}
