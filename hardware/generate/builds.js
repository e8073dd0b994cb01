import { BUTTONS } from "../../dist/core/table/controls.js";
import { LAMPS } from "../../dist/present/lamps.js";
import {
  DEFAULT_PINS,
  I2C_PINS,
  PI_UART_PINS,
  pinNumber,
  RC522_PINS,
} from "../../dist/storage/config/pins.js";

/** The place on the 40-pin header of GPIO0, GPIO1 and so on. */
const HEADER = [
  27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13,
];
const LAMP_COLOURS = { draw: "#43a047", stand: "#e53935", alert: "#fdd835" };
const GROUND_NOTE = "Every ground symbol joins GND. A lamp's long leg goes to its resistor.";

const onPi = (name) => `${name}, pin ${HEADER[pinNumber(name)]}`;
const supply = (net, to, place) => ({ net, to, pin: place ? `${net}, pin ${place}` : net });
const words = (part) => part[0].toUpperCase() + part.slice(1).replace("_", " ");

/** Lamps, buzzer and buttons are wired alike on both boards. */
function panel(pinOf, fiveVolts) {
  const lamp = (part) => ({ end: "lamp", ohms: "330 Ω", colour: LAMP_COLOURS[part.split("_").at(-1)] });
  return [
    { wires: LAMPS.map((part) => ({ pin: pinOf(part), name: words(part), ...lamp(part) })) },
    {
      wires: BUTTONS.map((part) => ({
        pin: pinOf(part),
        name: `${part.toUpperCase()} button`,
        end: "button",
      })),
    },
    {
      name: ["Active buzzer", "on a BC337"],
      wires: [
        { pin: pinOf("buzzer"), to: "Base", end: "base", ohms: "2.2 kΩ" },
        supply("GND", "Emitter", fiveVolts && 20),
        supply("5 V", "Buzzer +, with − to collector", fiveVolts),
      ],
    },
  ];
}

const divided = (to, pin) => ({ pin, to, end: "divider", ohms: ["1 kΩ", "2 kΩ"] });

export const BUILDS = {
  scanner: {
    title: "A Pi with a USB scanner",
    board: "Raspberry Pi",
    groups: [
      { name: ["Barcode scanner"], wires: [{ pin: "Any USB socket", to: "USB" }] },
      { name: ["Screen"], wires: [{ pin: "HDMI", to: "HDMI" }] },
      { name: ["The Pi's supply"], wires: [{ pin: "Power socket", to: "5.1 V", net: "5 V" }] },
    ],
    notes: ["Nothing goes on the header. A Zero 2 W needs a USB OTG adapter."],
  },
  pi: {
    title: "A Pi with a PN532 and the panel on its header",
    board: "Raspberry Pi",
    groups: [
      {
        name: ["PN532", "set to HSU"],
        wires: [
          supply("3.3 V", "VCC", 1),
          supply("GND", "GND", 6),
          { pin: onPi(PI_UART_PINS.tx), to: "RXD (SCL)" },
          { pin: onPi(PI_UART_PINS.rx), to: "TXD (SDA)" },
        ],
      },
      {
        name: ["LCD with", "PCF8574"],
        through: {
          name: ["Level shifter", "BSS138"],
          pins: [
            ["LV", ""],
            ["LV1", "HV1"],
            ["LV2", "HV2"],
            ["GND", "GND"],
            ["HV", "HV"],
          ],
        },
        wires: [
          supply("3.3 V", undefined, 17),
          { pin: onPi(I2C_PINS.pi.sda), to: "SDA" },
          { pin: onPi(I2C_PINS.pi.scl), to: "SCL" },
          supply("GND", "GND", 9),
          supply("5 V", "VCC", 2),
        ],
      },
      ...panel((part) => onPi(DEFAULT_PINS[part].pi), 4),
    ],
    notes: [GROUND_NOTE, "Pins are counted on the 40-pin header. A GPIO takes 3.3 V at most."],
  },
  shoe: {
    title: "The Arduino shoe",
    board: "Nano or Uno",
    groups: [
      { name: ["Raspberry Pi"], wires: [{ pin: "USB", to: "USB" }] },
      {
        name: ["RC522", "IRQ left open"],
        through: {
          name: ["Regulator", "AMS1117-3.3"],
          pins: [
            ["IN", "OUT"],
            ["GND", "GND"],
          ],
        },
        wires: [
          { ...supply("5 V", "3.3V"), after: "3.3 V" },
          supply("GND", "GND"),
          divided("RST", RC522_PINS.reset),
          divided("SDA (select)", RC522_PINS.select),
          divided("MOSI", RC522_PINS.mosi),
          divided("SCK", RC522_PINS.sck),
          { pin: RC522_PINS.miso, to: "MISO" },
        ],
      },
      {
        name: ["LCD with", "PCF8574"],
        wires: [
          { pin: I2C_PINS.arduino.sda, to: "SDA" },
          { pin: I2C_PINS.arduino.scl, to: "SCL" },
          supply("GND", "GND"),
          supply("5 V", "VCC"),
        ],
      },
      ...panel((part) => DEFAULT_PINS[part].arduino),
    ],
    notes: [GROUND_NOTE, "The RC522 takes 3.3 V at most, on every pin."],
  },
};
