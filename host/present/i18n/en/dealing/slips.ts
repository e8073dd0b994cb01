import { type LcdMessage, message, type Wordings } from "../../messages.js";

// The card sensor's alerts, missed cards and reshuffles.

export const slipSentences = {
  unread: (count: number, hand: string | null): string =>
    count === 1
      ? `${hand ? `${hand}'s card` : "A card"} left the shoe and was not read. Pass it by hand, or tap it on the dealer's page. If no card came out, press UNDO.`
      : `${count} cards left the shoe and were not read. Pass them by hand, in order${hand ? `, ${hand}'s first` : ""}. If the first one was a false alarm, press UNDO.`,
  passUnread: "Pass the unread card again.",
  inDoubt: "A card is in doubt.",
  together: (cards: string, hand: string | null) =>
    `${cards} came together, so their order is not known. Pass them one at a time, in the order of the deal${hand ? `, ${hand}'s first` : ""}. If no card came, press UNDO.`,
  stray: (cards: string) => `The sensor did not see ${cards} leave the shoe.`,
  impossible: (cards: string) => `Dealt already: ${cards}.`,
  useOrDealOn: "To use what was read, press OK. To ignore it, deal on.",
  whichCard:
    "A card did leave the shoe. If it is this one, press OK. If it is another, press UNDO and pass that one.",
  shuffled: "If you have reshuffled, press NEW.",
  waiting: (count: number): string =>
    count === 1
      ? "One later card waits until this is settled."
      : `${count} later cards wait until this is settled.`,
  setAside: (cards: string) =>
    `${cards} was set aside, and is in no hand. If you dealt it, press REDO and pass this coup's cards again. If you have reshuffled, press NEW first.`,
  gap: (at: number) =>
    `Pass the missed card, and it becomes card ${at} of the deal. To move the gap, pass the card that came after it, or press DRAW or STAND.`,
};

export const slipRows = {
  unread: (count: number): Wordings =>
    count === 1
      ? ["Unread: pass again", "Unread: pass it"]
      : [`${count} unread: pass again`, `${count} unread: repass`, `${count} unread cards`],
  together: ["Two cards: pass each", "Two: pass each"] as Wordings,
  stray: (cards: string): Wordings => [`${cards} not sensed`, `Stray ${cards}`],
  setAside: (cards: string): LcdMessage => [
    [`${cards} was set aside`, `${cards} set aside`],
    ["Check the hands"],
  ],
  gap: ["Pass the missed card", "Pass missed card"] as Wordings,
};

const SWITCH_OFF: Wordings = ["Menu: Sensor off"];

export const slipNotices = {
  "pass-again": message(
    "New shoe. A card was set aside, so the order of this coup is not known. Pass its cards again, in order.",
    ["New shoe"],
    ["Pass the cards again", "Pass them again"],
  ),
  inserted: ({ at }: { readonly at: number }) =>
    message(`The missed card is now card ${at} of the deal.`, [`Inserted as card ${at}`, `Now card ${at}`]),
  "not-inserted": message(
    "That card has been dealt already, so it was not inserted. Nothing changed.",
    ["Card already dealt", "Already dealt"],
    ["Not inserted"],
  ),
  "place-removed": message("The empty place is removed.", ["Empty place removed", "Place removed"]),
  "sensor-on": message("The card sensor is on.", ["Sensor is on"]),
  "sensor-off": message(
    "The card sensor is off until the table restarts. Check that the hands are right.",
    ["Sensor is off"],
    ["Check the cards"],
  ),
  "sensor-stuck": message(
    "The card sensor has been covered for 10 seconds. Remove what covers it, and keep sunlight off it. Or choose Sensor off in the menu.",
    ["Sensor is stuck"],
    ["Uncover it"],
  ),
  "sensor-dead": message(
    "The card sensor has missed three cards in a row. Check its wires, or choose Sensor off in the menu.",
    ["Sensor sees no cards", "Sensor is dead"],
    SWITCH_OFF,
  ),
};

export const sensorTroubles = {
  "sensor-offline": [["SENSOR OFFLINE"], SWITCH_OFF],
  "sensor-stuck": [["SENSOR STUCK"], SWITCH_OFF],
  "sensor-dead": [["SENSOR DEAD"], SWITCH_OFF],
};
