// A printable card shoe with a reader at its lip. Sizes are in millimetres. See docs/build.md.
//   openscad -D 'part="lip"' -D decks=6 -D 'reader="scanner"' -o lip.stl shoe.scad

/* [Shoe] */
// "body" is the whole of a short shoe. A long one also has a "tail".
part = "assembly"; // [assembly, exploded, body, tail, gate, wedge, lip]
decks = 8; // [1:8]
reader = "antenna"; // [antenna, scanner]
// Long side, short side, and thickness with its sticker. Measure a whole deck, and divide by 52.
card = [89, 63.5, 0.4];

/* [Reader] */
// Along the lip, across it, and deep. This takes an RC522 or a PN532 board.
antenna = [44, 61, 6];
// A scan engine that stands on the table and looks up.
engine = [48, 30, 24];
// From the card's end to the middle of its label.
label_inset = 15;

/* [Printer] */
bed = 220;
wall = 4;
fit = 0.3;

/* [Hidden] */
$fn = 32;
slope = 10;
lean = 45;
// One card passes under the gate, and two do not.
slot = 1.6 * card[2];
gate_thickness = 3;
groove = 2;
inner = card[0] + 2;
width = inner + 2 * wall;
stack = decks * 52 * card[2] / sin(lean);
stack_height = card[1] * sin(lean);
wall_height = stack_height + 4;
wedge_length = 62;
nose = 10;
run = stack + wedge_length + 10;
tenon = 10;
length = nose + run * cos(slope);
cut = length + tenon > bed ? length / 2 : length;
// A scan engine needs room to focus.
lip_height = reader == "scanner" ? engine[2] + 56 : antenna[2] + 14;
lip_length = reader == "scanner" ? 160 : 110;
ramp = atan((lip_height - 1) / lip_length);

assert(decks >= 1 && decks <= 8 && decks == floor(decks), "decks must be a whole number from 1 to 8");
assert(reader == "antenna" || reader == "scanner", "reader must be \"antenna\" or \"scanner\"");
assert(cut + tenon <= bed, "Half this shoe is longer than the bed: take fewer decks or thinner cards");
assert(part != "tail" || cut < length, "This shoe fits the bed in one piece, and has no tail");

// A side view, made solid across the shoe.
module across(span) rotate([90, 0, 0]) linear_extrude(span, center = true) children();
// x runs up the floor from the mouth.
module on_floor() translate([nose, 0, lip_height + nose * tan(slope)]) rotate([0, -slope, 0]) children();
// x runs up the gate, on whose back the first card lies.
module on_gate() on_floor() rotate([0, -lean, 0]) translate([slot / sin(lean), 0, 0]) children();
// x runs up the ramp, and is 0 at its top.
module on_ramp() translate([0, 0, lip_height]) rotate([0, -ramp, 0]) children();

module dovetail(x, play = 0) translate([x, 0, -play]) linear_extrude(10 + 2 * play) offset(delta = play)
  polygon([[0.1, -12], [0.1, 12], [-tenon, 18], [-tenon, -18]]);

module whole_body() difference() {
  top = lip_height + wall_height / cos(slope);
  across(width) polygon([[0, 0], [length, 0], [length, top + length * tan(slope)],
    [nose + 28, top + (nose + 28) * tan(slope)], [0, lip_height + 4]]);
  on_floor() translate([-2 * nose, -inner / 2, 0]) cube([2 * nose + run - wall, inner, 2 * wall_height]);
  on_gate() translate([0, -inner / 2 - groove, 0]) cube([2 * card[1], inner + 2 * groove, gate_thickness + fit]);
}

module body() {
  difference() {
    whole_body();
    if (cut < length) {
      translate([cut, -width, -1]) cube([length, 2 * width, 2 * bed]);
      dovetail(cut, fit);
    }
  }
  dovetail(0);
}

module tail() {
  intersection() {
    whole_body();
    translate([cut + 0.05, -width, -1]) cube([length, 2 * width, 2 * bed]);
  }
  dovetail(cut);
}

// The notch is for the dealer's finger.
module gate() linear_extrude(gate_thickness) difference() {
  span = inner + 2 * groove - 2 * fit;
  translate([0, -span / 2]) square([card[1], span]);
  hull() for (x = [0, 22]) translate([x, 0]) circle(d = 36);
}

// It rolls after the stack on an M8 bolt with two 608 bearings.
module wedge() difference() {
  height = 32;
  across(inner - 2) polygon([[0, 0], [wedge_length, 0], [wedge_length, height], [height / tan(lean), height]]);
  translate([35, -inner / 2 + 9, -1]) cube([wedge_length, inner - 18, height + 2]);
  translate([48, 0, 10.5]) rotate([90, 0, 0]) cylinder(d = 8 + fit, h = width, center = true);
}

module cable_way(x) translate([x - 10, 0, -1]) cube([20, width, 6]);

// The board lies under a thin skin, and well clear of the stack, whose tags would jam it.
module antenna_mount() {
  on_ramp() translate([-20 - antenna[0], -antenna[1] / 2, -1.2 - 30]) cube([antenna[0], antenna[1], 30]);
  cable_way(-36);
}

// The engine looks up at the ramp's slant, so that the label does not glare.
module engine_mount() translate([-40, card[0] / 2 - label_inset, -1]) {
  linear_extrude(engine[2] + 1) square([engine[0] + 2 * fit, engine[1] + 2 * fit], center = true);
  linear_extrude(lip_height + 2) square([engine[0] - 4, engine[1] - 6], center = true);
  translate([0, 0, 1]) cable_way(0);
}

module lip() difference() {
  across(width) polygon([[-0.05, 0], [-0.05, lip_height], [-lip_length, 1], [-lip_length, 0]]);
  dovetail(0, fit);
  if (reader == "antenna") antenna_mount(); else engine_mount();
}

module cards() on_floor() translate([0.1, 0, 0.05]) across(card[0]) {
  shift = stack_height / tan(lean);
  polygon([[0, 0], [stack, 0], [stack + shift, stack_height], [shift, stack_height]]);
}

module placed(index) {
  if (index == 0) color("LightSkyBlue") body();
  if (index == 1 && cut < length) color("LightSteelBlue") tail();
  if (index == 2) color("Goldenrod") on_gate() translate([0.05, 0, 0.05]) gate();
  if (index == 3) color("Goldenrod") on_floor() translate([stack + 0.3, 0, 0.1]) wedge();
  if (index == 4) color("MediumSeaGreen") lip();
  if (index == 5) color("White") cards();
}

apart = [[0, 0, 0], [30, 0, 0], [24, 0, 40], [20, 0, 70], [-30, 0, 0]];

if (part == "assembly") for (index = [0:5]) placed(index);
else if (part == "exploded") for (index = [0:4]) translate(apart[index]) placed(index);
else if (part == "body") body();
else if (part == "tail") tail();
else if (part == "gate") gate();
else if (part == "wedge") wedge();
// On its ramp, so that it needs no support and the cards slide on the bed's smooth side.
else if (part == "lip") rotate([180, 0, 0]) rotate([0, ramp, 0]) translate([0, 0, -lip_height]) lip();
// Empty unless two parts, or a part and the cards, want the same space.
else if (part == "clashes") for (one = [0:4], other = [one + 1:5]) intersection() {
  placed(one);
  placed(other);
}
else assert(false, "part must be assembly, exploded, body, tail, gate, wedge or lip");
