// The Pi's 40-pin header from above, with what build B puts on each pin.
import { BUTTONS } from "../../host/core/table/dealer/controls.js";
import { DEFAULT_PINS, I2C_PINS, PARTS, PI_UART_PINS, SENSOR_PINS } from "../../host/storage/config/pins.js";
import { NET_COLOURS, type Net } from "./schematic.js";
import { box, formatPicture, INK, text } from "./svg.js";

/** The header's pins from 1 to 40. A number is a GPIO. */
// biome-ignore format: two pins to a row, as on the header
const HEADER: readonly (number | Net)[] = [
  "3.3 V", "5 V", 2, "5 V", 3, "GND", 4, 14, "GND", 15, 17, 18, 27, "GND", 22, 23, "3.3 V", 24, 10, "GND",
  9, 25, 11, 8, "GND", 7, 0, 1, 5, "GND", 6, 12, 13, "GND", 19, 16, 26, 20, "GND", 21,
];

/** The place of each supply pin that build B uses. */
export const SUPPLY_PLACES = {
  pn532: { power: 1, ground: 6 },
  lcd: { shifter: 17, power: 2, ground: 9 },
  buzzer: { power: 4, ground: 20 },
  sensor: { power: 17, ground: 34 },
} as const;

const [WIDTH, MIDDLE, TOP, ROW] = [860, 430, 96, 26];

export function placeOf(gpio: string): number {
  return HEADER.findIndex((pin) => `GPIO${pin}` === gpio) + 1;
}

export function drawHeaderMap(): string {
  const bottom = TOP + (HEADER.length / 2) * ROW;
  return formatPicture("The Pi's header in build B", WIDTH, bottom + 40, [
    text(
      20,
      62,
      "Seen from above, with the SD card at the top and the header on the right. Pin 1 has a square pad.",
    ),
    box(MIDDLE - 30, TOP - 16, 60, bottom - TOP + 6, "#eceff1"),
    ...HEADER.flatMap((pin, index) => drawPin(pin, index + 1)),
    text(20, bottom + 22, "The lamps and the buttons may use any GND pin."),
  ]);
}

function drawPin(pin: number | Net, place: number): string[] {
  const side = place % 2 === 1 ? -1 : 1;
  const [x, y] = [MIDDLE + 14 * side, TOP + Math.floor((place - 1) / 2) * ROW];
  const uses = usesOf(place);
  const isGpio = typeof pin === "number";
  const unusedGpio = isGpio && uses.length === 0;
  const colour = unusedGpio ? "#78909c" : NET_COLOURS[isGpio ? "signal" : pin];
  const anchor = side < 0 ? "end" : "start";
  return [
    `<rect x="${x - 11}" y="${y - 11}" width="22" height="22" rx="${place === 1 ? 0 : 11}" fill="${colour}"/>`,
    text(x, y + 4, String(place), "middle", ' fill="#fff" font-size="11"'),
    text(
      MIDDLE + 38 * side,
      y + 5,
      isGpio ? `GPIO${pin}` : pin,
      anchor,
      ` fill="${unusedGpio ? colour : INK}"`,
    ),
    text(MIDDLE + 110 * side, y + 5, uses.join(", "), anchor, ' font-weight="bold"'),
  ];
}

function usesOf(place: number): string[] {
  const isButton = (part: string): boolean => BUTTONS.some((button) => button === part);
  const nameOf = (part: string): string =>
    isButton(part) ? `${part.toUpperCase()} button` : part.replace("_", " ");
  const { pn532, lcd, buzzer, sensor } = SUPPLY_PLACES;
  const uses: (readonly [place: number, use: string])[] = [
    ...PARTS.map((part) => [placeOf(DEFAULT_PINS[part].pi), nameOf(part)] as const),
    [placeOf(I2C_PINS.pi.sda), "LCD SDA"],
    [placeOf(I2C_PINS.pi.scl), "LCD SCL"],
    [placeOf(PI_UART_PINS.tx), "PN532 RXD"],
    [placeOf(PI_UART_PINS.rx), "PN532 TXD"],
    [placeOf(SENSOR_PINS.pi), "sensor DO"],
    [pn532.power, "PN532 VCC"],
    [pn532.ground, "PN532 GND"],
    [lcd.shifter, "shifter LV"],
    [lcd.power, "LCD VCC"],
    [lcd.ground, "LCD GND"],
    [buzzer.power, "buzzer +"],
    [buzzer.ground, "buzzer's emitter"],
    [sensor.power, "sensor VCC"],
    [sensor.ground, "sensor GND"],
  ];
  return uses.filter(([at]) => at === place).map(([, use]) => use);
}
