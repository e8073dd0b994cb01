import type { Catalogue } from "../catalogue.js";

export const calls: Catalogue["calls"] = {
  numbers: ["null", "én", "to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni"],
  "place-bets": "Gjør deres innsatser.",
  "no-more-bets": "Ingen flere innsatser.",
  shows: (hand, total) => `${hand} viser ${total}.`,
  has: (hand, total) => `${hand} har ${total}.`,
  natural: (hand, total) => `${hand} har naturlig ${total}.`,
  draw: (hand) => `Kort til ${hand}.`,
  stand: (hand) => `${hand} står.`,
  choose: (hand) => `${hand}: kort eller stå?`,
  wins: (hand, total, against) => `${hand} vinner, ${total} mot ${against}.`,
  winsWithNatural: (hand, total, against) => `${hand} vinner med naturlig, ${total} mot ${against}.`,
  beatsDrawn: (hand, total, against) => `${hand} vinner: naturlig ${total} slår en trukket ${against}.`,
  awaitsRuling: "Giveren må avgjøre denne runden.",
  tie: (total) => `Uavgjort på ${total}.`,
};
