// Written by `npm run generate` from host/storage/config/pins.ts. Change the pins there.
#pragma once
#include <stdint.h>

// player_draw, player_stand, banker_draw, banker_stand, alert, buzzer. The host sends these and the buttons' pins with its set-up.
constexpr uint8_t DEFAULT_OUTPUT_PINS[] = {2, 3, 4, 5, 6, 7};
constexpr uint8_t DEFAULT_LCD_ADDRESS = 0x27;
constexpr uint8_t RC522_RESET_PIN = 9;
constexpr uint8_t RC522_SELECT_PIN = 10;
constexpr uint8_t RC522_MOSI_PIN = 11;
constexpr uint8_t RC522_MISO_PIN = 12;
constexpr uint8_t RC522_SCK_PIN = 13;
