import { LAMPS } from "../../dist/present/lamps.js";
import { DEFAULT_PINS, LCD_ADDRESS, pinNumber, RC522_PINS } from "../../dist/storage/config/pins.js";

/** The firmware's share of the pin table. */
export function pinsHeader() {
  const outputs = [...LAMPS, "buzzer"];
  return [
    "// Written by `node hardware/generate.js` from host/storage/config/pins.ts. Change the pins there.",
    "#pragma once",
    "#include <stdint.h>",
    "",
    `// ${outputs.join(", ")}. The host sends these and the buttons' pins with its set-up.`,
    `constexpr uint8_t DEFAULT_OUTPUT_PINS[] = {${outputs.map((part) => pinNumber(DEFAULT_PINS[part].arduino)).join(", ")}};`,
    `constexpr uint8_t DEFAULT_LCD_ADDRESS = 0x${LCD_ADDRESS.toString(16)};`,
    ...Object.entries(RC522_PINS).map(
      ([name, pin]) => `constexpr uint8_t RC522_${name.toUpperCase()}_PIN = ${pinNumber(pin)};`,
    ),
    "",
  ].join("\n");
}
