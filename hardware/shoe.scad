// A printable card shoe with a sensor and a reader in its lip. Sizes are in millimetres. See docs/reference/hardware.md.
//   openscad -D 'part="lip"' -D decks=6 -D 'reader="scanner"' -o lip.stl shoe.scad

include <lip.scad>

/* [Shoe] */
// "body" is the whole of a short shoe. A long one also has a "tail".
part = "assembly"; // [assembly, exploded, body, tail, gate, wedge, lip]
decks = 8; // [1:8]
// A card's thickness at its edge, where it has no sticker.
bare_card = 0.3;
// In degrees. With less, the wedge cannot push a full stack.
slope = 15;

/* [Hidden] */
lean = 45;
// Where the gate starts out: one bare edge passes under it, and two do not. A sticker goes through the notch.
slot = 1.5 * bare_card;
gate_thickness = 3;
// The gate is screwed to a boss on each wall, and can move this far each way along its slots.
boss = 10;
screw_at = 35;
gate_travel = 2;
stack = decks * 52 * card[2] / sin(lean);
stack_height = card[1] * sin(lean);
wall_height = stack_height + 4;
wedge_length = 76;
wedge_height = 36;
ballast = [33, inner - 28, wedge_height - 3];
nose = 10;
run = stack + wedge_length + 10;
length = nose + run * cos(slope);
cut = length + tenon > bed ? length / 2 : length;

// In grams. Loose steel nuts weigh about 4 g a cubic centimetre, and the wedge with its axle 100 g.
stack_weight = decks * 52 * 1.9;
wedge_weight = 100 + ballast[0] * ballast[1] * ballast[2] * 0.004;
// The friction of cards on the floor is taken as 0.35, and that of the wedge on its bearings as 0.05.
push = wedge_weight * (sin(slope) - 0.05 * cos(slope));
drag = stack_weight * (0.35 * cos(slope) - sin(slope));

assert(decks >= 1 && decks <= 8 && decks == floor(decks), "decks must be a whole number from 1 to 8");
assert(cut + tenon <= bed, "Half this shoe is longer than the bed: take fewer decks or thinner cards");
assert(part != "tail" || cut < length, "This shoe fits the bed in one piece, and has no tail");
assert(push > drag, "The wedge is too light to push this stack: make the slope steeper");

// x runs up the floor from the mouth.
module on_floor() translate([nose, 0, lip_height + nose * tan(slope)]) rotate([0, -slope, 0]) children();
// x runs up the gate from the floor. The first card lies on its back, at z = 0.
module on_gate() on_floor() rotate([0, -lean, 0]) children();
module at_screws() for (side = [-1, 1]) translate([screw_at, side * (inner + boss) / 2]) children();

// The space under the floor. Its roof is pitched, so that it prints with no support.
module hollow(from, to) hull() for (x = [from, to]) translate([x, 0, 0]) rotate([90, 0, 90]) linear_extrude(0.01) {
  ridge = lip_height + x * tan(slope) - wall;
  eaves = ridge - inner / 2;
  polygon([[-inner / 2, -inner], [inner / 2, -inner], [inner / 2, eaves], [0, ridge], [-inner / 2, eaves]]);
}

module whole_body() difference() {
  top = lip_height + wall_height / cos(slope);
  union() {
    across(width) polygon([[0, 0], [length, 0], [length, top + length * tan(slope)], [0, top]]);
    on_gate() translate([0, 0, -12]) linear_extrude(13) at_screws() square([16, boss - 1], center = true);
  }
  on_floor() translate([-2 * nose, -inner / 2, 0]) cube([2 * nose + run - wall, inner, 2 * wall_height]);
  hollow(wall, cut - tenon - wall);
  if (cut < length) hollow(cut + wall, length - wall);
  // The walls end in the gate's plane.
  on_floor() across(2 * width) polygon([[0, 0], [bed * cos(lean), bed * sin(lean)], [-bed, bed], [-bed, 0]]);
  // An M3 screw cuts its own thread in these.
  on_gate() translate([0, 0, -10]) linear_extrude(11) at_screws() circle(d = 2.6);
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
  span = inner + 2 * boss;
  translate([slot / sin(lean), -span / 2]) square([card[1], span]);
  hull() for (x = [0, 26]) translate([x, 0]) circle(d = 36);
  at_screws() hull() for (x = [-gate_travel, gate_travel]) translate([x, 0]) circle(d = 3 + fit);
}

// It rolls after the stack on an M8 rod with a 608 bearing at each end. The box over the rod is for ballast.
module wedge() difference() {
  axle = wedge_length - 22;
  across(inner - 2) polygon([[0, 0], [wedge_length, 0], [wedge_length, wedge_height], [wedge_height / tan(lean), wedge_height]]);
  translate([wedge_length - 3 - ballast[0], -ballast[1] / 2, wedge_height - ballast[2]]) cube(ballast + [0, 0, 1]);
  for (side = [0, 1]) mirror([0, side, 0]) translate([axle - 13, inner / 2 - 10, -1]) cube([wedge_length, 10, wedge_height + 2]);
  translate([axle, 0, 10.5]) rotate([90, 0, 0]) cylinder(d = 8 + fit, h = width, center = true);
}

module cards() on_floor() translate([0.1, 0, 0.05]) across(card[0]) {
  shift = stack_height / tan(lean);
  polygon([[0, 0], [stack, 0], [stack + shift, stack_height], [shift, stack_height]]);
}

module placed_gate() on_gate() translate([0, 0, 0.02]) gate();

module placed(index) {
  if (index == 0) color("LightSkyBlue") body();
  if (index == 1 && cut < length) color("LightSteelBlue") tail();
  if (index == 2) color("Goldenrod") placed_gate();
  if (index == 3) color("Goldenrod") on_floor() translate([stack + 0.3, 0, 0.1]) wedge();
  if (index == 4) color("MediumSeaGreen") lip();
  if (index == 5) color("White") cards();
}

apart = [[0, 0, 0], [30, 0, 0], [-30, 0, 30], [20, 0, 70], [-30, 0, 0]];

if (part == "assembly") for (index = [0:5]) placed(index);
else if (part == "exploded") for (index = [0:4]) translate(apart[index]) placed(index);
else if (part == "body") body();
else if (part == "tail") tail();
else if (part == "gate") gate();
else if (part == "wedge") wedge();
else if (part == "lip") lip_to_print();
// Empty unless two parts, or a part and the cards, want the same space.
else if (part == "clashes") for (one = [0:4], other = [one + 1:5]) intersection() {
  placed(one);
  placed(other);
}
// Empty if so many bare cards pass under the gate together.
else if (part == "one-card" || part == "two-cards") intersection() {
  placed_gate();
  on_floor() translate([-nose, -card[0] / 2, 0]) cube([2 * nose, card[0], (part == "one-card" ? 1 : 2) * bare_card]);
}
else assert(false, "part must be assembly, exploded, body, tail, gate, wedge or lip");
