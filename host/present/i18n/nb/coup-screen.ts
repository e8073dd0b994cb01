import type { Catalogue } from "../catalogue.js";

export const coupScreen: Catalogue["coupScreen"] = {
  doubleTap: "Et dobbelttrykk teller én gang. Mente du to, så trykk igjen.",
};
