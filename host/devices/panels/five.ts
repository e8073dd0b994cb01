// johnny-five's own index loads all of its forty kinds of device. Sabot needs these four.
export { default as Board } from "johnny-five/lib/board.js";
export { default as Button } from "johnny-five/lib/button.js";
export { default as LCD } from "johnny-five/lib/lcd.js";
export { default as Led } from "johnny-five/lib/led/led.js";
