import { LAMPS } from "../../host/present/lamps.js";
import { DEFAULT_PINS, LCD_ADDRESS, pinNumber, RC522_PINS } from "../../host/storage/config/pins.js";

/** The firmware's share of the pin table. */
export function formatPinsHeader(): string {
  const outputs = [...LAMPS, "buzzer"] as const;
  return [
    "// Written by `npm run generate` from host/storage/config/pins.ts. Change the pins there.",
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
