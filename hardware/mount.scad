// A mount that clips to the front of a bought shoe, and holds the card sensor and the reader.
// Sizes are in millimetres. See docs/reference/hardware.md.
//   openscad -D 'part="clip"' -D shoe_width=104 -D shoe_floor=5 -o clip.stl mount.scad

include <lip.scad>

/* [Mount] */
part = "assembly"; // [assembly, exploded, lip, clip, foot]
// Your shoe's width outside, at its front.
shoe_width = 102;
// From the table to the top of your shoe's floor, where a card leaves it.
shoe_floor = 6;

/* [Hidden] */
// The shoe's floor is a little above the lip, so that no card catches on the joint.
rise = lip_height + 0.4 - shoe_floor;
cheek = [2.4, 20];
// Each cheek leans in by this much, and so grips the shoe as a spring.
grip = 0.8;
shoe_length = 300;

assert(rise >= 5, "This shoe's floor is too high for the lip. shoe_floor is in millimetres.");
assert(shoe_width > card[0] && shoe_width <= bed - 10, "shoe_width must be more than a card's length, and fit the bed");

module cradle(depth) rotate([90, 0, 90]) linear_extrude(depth) for (side = [0, 1]) mirror([side, 0]) {
  inside = shoe_width / 2 + fit;
  top = rise + cheek[1];
  polygon([[0, 0], [inside + cheek[0], 0], [inside + cheek[0], rise], [inside + cheek[0] - fit - grip, top - 3],
    [inside + cheek[0], top], [inside + 1, top], [inside - fit - grip, top - 3], [inside, rise], [0, rise]]);
}

module clip() {
  cradle(36);
  dovetail(0, height = min(tenon_height, rise));
}

// It lifts the shoe's back as much as the clip lifts its front, so that the cards still slide down.
module foot() cradle(16);

// Only for the picture.
module bought_shoe() translate([0, 0, rise]) difference() {
  across(shoe_width - 2 * grip) polygon([[0, 0], [shoe_length, 0], [shoe_length, 95], [70, 70], [0, shoe_floor + 2]]);
  across(shoe_width - 10) polygon([[-1, shoe_floor], [shoe_length - 4, 45], [shoe_length - 4, 200], [-1, 200]]);
}

module assembly(apart) {
  color("MediumSeaGreen") translate([-apart, 0, 0]) lip();
  color("Goldenrod") clip();
  color("Goldenrod") translate([shoe_length - 60, 0, 0]) foot();
  color("Gainsboro") translate([0, 0, 1.5 * apart]) bought_shoe();
}

if (part == "assembly") assembly(0);
else if (part == "exploded") assembly(35);
else if (part == "lip") lip_to_print();
else if (part == "clip") clip();
else if (part == "foot") foot();
// The lip, cut open along the scan engine's line of sight.
else if (part == "inside") {
  color("MediumSeaGreen") render() difference() {
    lip();
    translate([window_x - lip_length, -width, -1]) cube([lip_length, 2 * width, 2 * lip_height]);
  }
  color("DimGray") translate([window_x - engine[0] / 2, lens_y - engine[1], 0]) cube(engine);
  color("Red") line_of_sight();
}
// Empty unless the lip is in the way of the clip, or of the scan engine's view.
else if (part == "clashes") intersection() {
  lip();
  union() {
    clip();
    if (reader == "scanner") line_of_sight();
  }
}
else assert(false, "part must be assembly, exploded, lip, clip or foot");
