import type { ShownCoup } from "../../dealing/layout.js";
import { withCards, withoutDraw } from "../../dealing/shown.js";
import type { Camera } from "./sighting.js";

/** The hands as the camera leaves them: with its face-down cards, and with no Draw while it has a doubt. */
export function coupOnFelt(coup: ShownCoup, camera: Camera | null): ShownCoup {
  if (camera?.doubt) return withoutDraw(coup);
  if (!camera?.backs.length) return coup;
  const backsOn = (hand: string): null[] => camera.backs.filter((name) => name === hand).map(() => null);
  const hands = coup.hands.map((hand) => withCards(hand, backsOn(hand.name)));
  const short = [0, 1].flatMap((count) => hands.filter(({ cards }) => cards.length === count))[0];
  return short ? { hands, next: short.name } : withoutDraw({ hands, next: null });
}
