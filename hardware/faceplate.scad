// The panel's faceplate. Sizes are in millimetres. See docs/reference/hardware.md.
//   openscad -D 'lcd="16x2"' -D 'language="nb"' -o faceplate.stl faceplate.scad

/* [Panel] */
lcd = "20x4"; // [20x4, 16x2]
language = "en"; // [en, nb]
lamp_hole = 5.2;
button_hole = 12.3;
buzzer_hole = 12.3;

/* [Hidden] */
$fn = 32;
plate = [200, 124, 3];
screw_hole = 3.2;
engraving = 0.6;
lcd_centre = [0, 14];
// The bezel, and the spacing of the board's screws.
bezel = lcd == "20x4" ? [98, 40.5] : [72, 25];
lcd_screws = lcd == "20x4" ? [93, 55] : [75, 31];
hands = language == "nb" ? ["SPILLER", "BANK"] : ["PLAYER", "BANKER"];
buttons = language == "nb" ? ["TREKK", "STÅ", "OK", "ANGRE", "NY"] : ["DRAW", "STAND", "OK", "UNDO", "NEW"];

assert(lcd == "20x4" || lcd == "16x2", "lcd must be \"20x4\" or \"16x2\"");
assert(language == "en" || language == "nb", "language must be \"en\" or \"nb\"");

module corners(spacing) for (x = [-1, 1], y = [-1, 1]) translate([x * spacing[0], y * spacing[1]] / 2) children();
module label(words, size = 4.5) text(words, size, "DejaVu Sans:style=Bold", halign = "center", $fn = 8);

function lamp_at(hand, row) = [hand == 0 ? -75 : 75, 26 - 24 * row];
function button_at(index) = [36 * (index - 2), -34];
alert_at = [0, 53];

module holes() {
  corners([plate[0] - 12, plate[1] - 12]) circle(d = screw_hole);
  translate(lcd_centre) {
    square(bezel, center = true);
    corners(lcd_screws) circle(d = screw_hole);
  }
  for (hand = [0, 1], row = [0, 1]) translate(lamp_at(hand, row)) circle(d = lamp_hole);
  translate(alert_at) circle(d = lamp_hole);
  translate(alert_at + [24, 0]) circle(d = buzzer_hole);
  for (index = [0:4]) translate(button_at(index)) circle(d = button_hole);
}

module labels() {
  for (hand = [0, 1]) {
    translate(lamp_at(hand, 0) + [0, 11]) label(hands[hand], 5.5);
    for (row = [0, 1]) translate(lamp_at(hand, row) - [0, 10]) label(buttons[row]);
  }
  translate(alert_at - [8, 3]) label("!", 6);
  for (index = [0:4]) translate(button_at(index) - [0, 16]) label(buttons[index]);
}

module face() difference() {
  offset(4) square([plate[0] - 8, plate[1] - 8], center = true);
  holes();
}

difference() {
  linear_extrude(plate[2]) face();
  translate([0, 0, plate[2] - engraving]) linear_extrude(plate[2]) labels();
}
