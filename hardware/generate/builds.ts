import { BUTTONS } from "../../host/core/table/dealer/controls.js";
import { LAMPS, type Lamp } from "../../host/present/lamps.js";
import {
  DEFAULT_PINS,
  I2C_PINS,
  type Part,
  PI_UART_PINS,
  RC522_PINS,
  SENSOR_PINS,
} from "../../host/storage/config/pins.js";
import { placeOf, SUPPLY_PLACES } from "./header-map.js";
import type { Build, Net, Wire, WiredPart } from "./schematic.js";

const [GREEN, RED, YELLOW] = ["#43a047", "#e53935", "#fdd835"];
const LAMP_LOOKS: Readonly<Record<Lamp, { readonly name: string; readonly colour: string }>> = {
  player_draw: { name: "Player draw", colour: GREEN },
  player_stand: { name: "Player stand", colour: RED },
  banker_draw: { name: "Banker draw", colour: GREEN },
  banker_stand: { name: "Banker stand", colour: RED },
  alert: { name: "Alert", colour: YELLOW },
};
const GROUND_NOTE = "Every ground symbol joins GND. A lamp's long leg goes to its resistor.";

function onPi(name: string): string {
  return `${name}, pin ${placeOf(name)}`;
}

/** `place` is the pin's place on a Pi's header. */
function supply(net: Net, to: string | undefined, place?: number): Wire {
  return { net, to, pin: place ? `${net}, pin ${place}` : net };
}

function throughDivider(to: string, pin: string): Wire {
  return { pin, to, circuit: { type: "divider", series: "1 kΩ", shunt: "2 kΩ" } };
}

/** Lamps, buzzer and buttons are wired alike on both boards. */
function panelParts(pinOf: (part: Part) => string, places?: { ground: number; power: number }): WiredPart[] {
  return [
    {
      wires: LAMPS.map((lamp) => ({
        pin: pinOf(lamp),
        circuit: { type: "lamp", ohms: "330 Ω", ...LAMP_LOOKS[lamp] },
      })),
    },
    {
      wires: BUTTONS.map((button) => ({
        pin: pinOf(button),
        circuit: { type: "button", name: `${button.toUpperCase()} button` },
      })),
    },
    {
      name: ["Active buzzer", "on a BC337"],
      wires: [
        { pin: pinOf("buzzer"), to: "Base", circuit: { type: "resistor", ohms: "2.2 kΩ" } },
        supply("GND", "Emitter", places?.ground),
        supply("5 V", "Buzzer +, with − to collector", places?.power),
      ],
    },
  ];
}

const SENSOR_NAME = ["Card sensor", "TCRT5000, LM393"];
const PI_SENSOR: WiredPart = {
  name: SENSOR_NAME,
  wires: [
    supply("3.3 V", "VCC", SUPPLY_PLACES.sensor.power),
    supply("GND", "GND", SUPPLY_PLACES.sensor.ground),
    { pin: onPi(SENSOR_PINS.pi), to: "DO" },
  ],
};

export const BUILDS: Readonly<Record<string, Build>> = {
  scanner: {
    title: "A Pi with a USB scanner",
    board: "Raspberry Pi",
    parts: [
      { name: ["Barcode scanner"], wires: [{ pin: "Any USB socket", to: "USB" }] },
      { name: ["Screen"], wires: [{ pin: "HDMI", to: "HDMI" }] },
      { name: ["The Pi's supply"], wires: [{ pin: "Power socket", to: "5.1 V", net: "5 V" }] },
      PI_SENSOR,
    ],
    notes: ["Only the card sensor goes on the header, and the table also deals without it."],
  },
  pi: {
    title: "A Pi with a PN532 and the panel on its header",
    board: "Raspberry Pi",
    parts: [
      {
        name: ["PN532", "set to HSU"],
        wires: [
          supply("3.3 V", "VCC", SUPPLY_PLACES.pn532.power),
          supply("GND", "GND", SUPPLY_PLACES.pn532.ground),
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
          supply("3.3 V", undefined, SUPPLY_PLACES.lcd.shifter),
          { pin: onPi(I2C_PINS.pi.sda), to: "SDA" },
          { pin: onPi(I2C_PINS.pi.scl), to: "SCL" },
          supply("GND", "GND", SUPPLY_PLACES.lcd.ground),
          supply("5 V", "VCC", SUPPLY_PLACES.lcd.power),
        ],
      },
      PI_SENSOR,
      ...panelParts((part) => onPi(DEFAULT_PINS[part].pi), SUPPLY_PLACES.buzzer),
    ],
    notes: [GROUND_NOTE, "Pins are counted on the 40-pin header. A GPIO takes 3.3 V at most."],
  },
  shoe: {
    title: "The Arduino shoe",
    board: "Nano or Uno",
    parts: [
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
          { ...supply("5 V", "3.3V"), netAfter: "3.3 V" },
          supply("GND", "GND"),
          throughDivider("RST", RC522_PINS.reset),
          throughDivider("SDA (select)", RC522_PINS.select),
          throughDivider("MOSI", RC522_PINS.mosi),
          throughDivider("SCK", RC522_PINS.sck),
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
      {
        name: SENSOR_NAME,
        wires: [supply("5 V", "VCC"), supply("GND", "GND"), { pin: SENSOR_PINS.shoe, to: "DO" }],
      },
      ...panelParts((part) => DEFAULT_PINS[part].arduino),
    ],
    notes: [
      GROUND_NOTE,
      "The RC522 takes 3.3 V at most, on every pin.",
      `An Uno has no ${SENSOR_PINS.shoe}: give the sensor a lamp's or a button's pin.`,
    ],
  },
};
