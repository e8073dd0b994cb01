// The lip: a ramp that holds the card sensor and the reader. mount.scad and shoe.scad both include it.
// Sizes are in millimetres. The ramp's top is at x = 0, and a card slides down it towards -x.

/* [Reader] */
reader = "antenna"; // [antenna, scanner]
// Long side, short side, and thickness with its sticker. Measure a whole deck, and divide by 52.
card = [89, 63.5, 0.4];
// Along the ramp, across it, and deep. This takes an RC522 or a PN532 board.
antenna = [44, 61, 6];
// A scan engine that lies flat: its width, its length and its height.
engine = [30, 48, 14];
// The engine's angle of view from side to side, and the nearest that it can focus.
engine_view = 34;
engine_focus = 40;
// A Code 128 label's bars, with the blank that they need on each side.
code_length = 38;
// From the card's end to the middle of its label.
label_inset = 10;

/* [Sensor] */
// A TCRT5000's body: along the ramp, across it, and its height above its board.
sensor = [6, 10.5, 7];
// The board's width, and its length with the plug.
sensor_board = [15, 46];
// From the card's end to the sensor. There neither a label's bars nor the dealer's finger cross it.
sensor_inset = 26;

/* [Printer] */
bed = 220;
wall = 4;
fit = 0.3;

/* [Hidden] */
$fn = 32;
inner = card[0] + 2;
width = inner + 2 * wall;
tenon = 10;
tenon_height = 10;
lip_height = reader == "scanner" ? engine[2] + 26 : 22;
lip_length = reader == "scanner" ? 150 : 130;
ramp = atan((lip_height - 1) / lip_length);
// A card meets the sensor first, and the reader is well clear of the stack, whose tags would jam it.
sensor_at = 24;
reader_from = sensor_at + sensor_board[0] / 2 + 4;
// A TCRT5000 sees best from this far.
sensor_gap = 2.5;
skin = 1.2;

// The engine looks across the ramp at a mirror, and so up through the window. That keeps the ramp low.
window = [code_length + 6, 18];
window_x = -reader_from - window[0] / 2;
window_y = card[0] / 2 - label_inset;
lens_height = engine[2] / 2;
mirror_to_label = lip_height + window_x * tan(ramp) - lens_height;
// From this far the engine sees the whole window.
sight = max(engine_focus, window[0] / 2 / tan(engine_view / 2));
lens_y = window_y - (sight - mirror_to_label);
mirror_thickness = 2;

assert(reader == "antenna" || reader == "scanner", "reader must be \"antenna\" or \"scanner\"");
assert(reader == "antenna" || lens_y > -width / 2 + 10, "The engine would be outside the lip: its view is too narrow");

// A side view, made solid across the shoe.
module across(span) rotate([90, 0, 0]) linear_extrude(span, center = true) children();
// x runs up the ramp, and is 0 at its top.
module on_ramp() translate([0, 0, lip_height]) rotate([0, -ramp, 0]) children();

module dovetail(x, play = 0, height = tenon_height) translate([x, 0, -play]) linear_extrude(height + 2 * play)
  offset(delta = play) polygon([[0.1, -12], [0.1, 12], [-tenon, 18], [-tenon, -18]]);

// A pocket that is open at the bottom, and ends this far under the ramp's face.
module pocket(from, length, y, span, under) hull() for (z = [0, -lip_height]) translate([0, 0, z])
  on_ramp() translate([-from - length, y, -under - 1]) cube([length, span, 1]);

module cable_way(x) translate([x - 5, -width, -1]) cube([10, width, 6]);

module sensor_pocket() {
  y = sensor_inset - card[0] / 2;
  hole = [sensor[0] + 2 * fit, sensor[1] + 2 * fit];
  on_ramp() translate([-sensor_at, y, 0]) cube([hole[0], hole[1], 2 * (sensor_gap + sensor[2]) + 1], center = true);
  pocket(sensor_at - sensor_board[0] / 2, sensor_board[0], y - hole[1] / 2 - 3, sensor_board[1], sensor_gap + sensor[2]);
  cable_way(-sensor_at + 3);
}

module antenna_pocket() {
  pocket(reader_from, antenna[0], -antenna[1] / 2, antenna[1], skin);
  cable_way(-reader_from - 12);
}

module scanner_pocket() {
  tunnel = engine[2] + 2 * fit;
  // The engine slides in from the side, until it meets the narrower tunnel's mouth.
  translate([window_x - engine[0] / 2 - fit, lens_y - width, -1]) cube([engine[0] + 2 * fit, width, tunnel + 1]);
  // The mirror is glued to the slope at the far end.
  seat = window_y + mirror_thickness * sqrt(2) - lens_height;
  difference() {
    union() {
      hull() {
        translate([window_x - engine[0] / 2 + 2, lens_y - 0.1, -1]) cube([engine[0] - 4, 0.1, tunnel + 1]);
        translate([window_x - window[0] / 2, window_y - window[1] / 2, -1]) cube([window[0], window[1] + 2, tunnel + 1]);
      }
      translate([window_x, window_y, -1]) linear_extrude(lip_height + 2) square(window, center = true);
    }
    translate([window_x, seat, 0]) rotate([45, 0, 0]) translate([0, 0, -width / 2]) cube([2 * window[0], 2 * width, width], center = true);
  }
}

module lip() difference() {
  across(width) polygon([[-0.05, 0], [-0.05, lip_height], [-lip_length, 1], [-lip_length, 0]]);
  dovetail(0, fit);
  sensor_pocket();
  if (reader == "antenna") antenna_pocket(); else scanner_pocket();
}

// On its ramp, so that it needs no support and the cards slide on the bed's smooth side.
module lip_to_print() rotate([180, 0, 0]) rotate([0, ramp, 0]) translate([0, 0, -lip_height]) lip();

// What the engine needs to see: from its lens to the mirror, and from there to a whole label.
module line_of_sight() {
  label = [code_length, 10];
  share = 1 - mirror_to_label / sight;
  module on_mirror() translate([window_x, window_y, lens_height]) rotate([45, 0, 0])
    cube([label[0] * share, label[1] * share * sqrt(2), 0.01], center = true);
  hull() {
    translate([window_x, lens_y, lens_height]) cube(0.01, center = true);
    on_mirror();
  }
  hull() {
    on_mirror();
    translate([window_x, window_y, lens_height + mirror_to_label]) rotate([0, -ramp, 0]) cube([label[0], label[1], 0.01], center = true);
  }
}
