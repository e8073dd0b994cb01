import { firstAndCount, sayCard, sayCards } from "../../../cards/card-lists.js";
import { addressRows } from "../../../lcd/address-rows.js";
import { plural } from "../../../numbers.js";
import { printable } from "../../../printable.js";
import { message, type NoticePhrases, type Wordings } from "../../messages.js";
import { jobNotices } from "./job-notices.js";
import { MISREADS } from "./misreads.js";

const AGAIN: Wordings = ["Pass the card again", "Pass it again"];
const SHUFFLE: Wordings = ["Shoe closed: shuffle", "Shuffle anew"];
const FOLLOW: Wordings = ["Follow the shoe"];
const WINNERS = { player: "Player", banker: "Banker", tie: "a tie" };
const SHOE_ERRORS: Readonly<Record<number, string>> = {
  1: "an unreadable card",
  3: "the result button",
  4: "a card pushed back",
  5: "a card pushed back",
  6: "a wrong card code",
  7: "a time-out",
};

export const notices: NoticePhrases = {
  repaired: ({ repair, card }) => {
    if (card === "cut") return message("Took back the cut card.", ["Cut card taken back", "Cut taken back"]);
    if (repair === "void") return message("The coup is void.", ["Coup voided"]);
    if (repair === "redo")
      return message("The coup is cleared: pass its cards again, in order.", [
        "Pass the cards again",
        "Pass them again",
      ]);
    const done = `${repair === "undo" ? "Took back" : "Burned"} ${card === "choice" || !card ? (card ?? "skip") : sayCard(card === "face-down" ? null : card)}`;
    return message(`${done}.`, [done]);
  },
  "nothing-to-repair": message(
    "There is nothing to take back. You can change only this coup, or the one that has just ended.",
    ["Nothing to take back", "Nothing to undo"],
  ),
  "no-choice": message(
    "No hand has a choice to make now. Nothing changed.",
    ["No choice is open", "No choice now"],
    ["Follow the lamps"],
  ),
  amended: message("The coup is corrected.", ["Coup corrected"]),
  "rules-set": message("The house rules have changed.", ["Rules changed"]),
  "night-damaged": message(
    "Records are missing, so check each guest's chips.",
    ["Night's log damaged", "Log damaged"],
    ["Check balances"],
  ),
  "lesson-over": ({ right, asked, verdict }) => {
    const what = verdict ? `Exam ${verdict}` : "Lesson over";
    return message(
      `${what}: ${right} of ${asked} right.`,
      [what],
      [`${right} of ${asked} right`, `${right}/${asked}`],
    );
  },

  "pass-again": message(
    "New shoe. A card was set aside, so the order of this coup is not known. Pass its cards again, in order.",
    ["New shoe"],
    ["Pass the cards again", "Pass them again"],
  ),
  inserted: ({ at }) =>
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
    ["Menu: Sensor off"],
  ),

  "counted-already": message("That coup is final already.", ["Counted already"]),
  "nothing-to-count": message(
    "No coup waits for a count, so nothing changed. If the display is not what lies on the felt, give REDO for the last coup, or pass the new cards again.",
    ["No coup to count"],
    ["Check the cards"],
  ),
  "count-first": message(
    "This coup has no result yet. Give its count, or cancel it with VOID.",
    ["Count it first"],
    ["or VOID it"],
  ),
  "not-graded": message(
    "The table's cards were not confirmed by the count, so that coup is not graded. Sweep the felt, and deal the next one.",
    ["Coup not graded"],
    ["Deal the next"],
  ),
  "not-checked": message(
    "The shoe went on before the last coup was checked, so that coup is void, and its bets are returned.",
    ["Last coup is void", "Last coup void"],
    ["Not checked"],
  ),

  "decks-not-set": message(
    "The number of decks cannot change now. Finish the coup, and then set it on the Rules tab.",
    ["Decks not changed", "Decks unchanged"],
    ["Finish the coup"],
  ),
  "no-lesson": message(
    "A lesson cannot begin now. Finish or void the coup first.",
    ["Cannot train now"],
    ["Finish the coup"],
  ),
  "not-that-card": message(
    "That is not the card that comes next. Put it back.",
    ["Not that card"],
    ["Put it back"],
  ),
  stacked: message(
    "The deck is stacked. Turn the pile over into the shoe.",
    ["Deck is stacked"],
    ["Turn it over"],
  ),
  address: ({ url }) => {
    const [host, port] = addressRows(url, 16);
    return message(`The pages are at ${url}`, [host], [port || "in a browser"]);
  },
  "shutting-down": message("Shutting down. Switch off in 20 seconds.", ["Shutting down"]),
  "not-shut-down": message("The Pi did not shut down.", ["Cannot shut down"], ["Run sabot doctor"]),
  "new-shoe": message("New shoe.", ["New shoe"]),
  "cut-card": message("The cut card is out.", ["Cut card"]),
  "check-cards": message(
    "Check that the cards shown are the cards on the table. If not, press REDO and pass them again.",
    ["Check the cards"],
  ),
  "extras-burned": ({ cards }) =>
    message(
      `Burned the extra ${sayCards(cards)}. To begin this coup with it instead, press UNDO and then DRAW.`,
      [`${firstAndCount(cards)} was burned`, `${firstAndCount(cards)} burned`],
      ["To use: UNDO, DRAW", "Use: UNDO, DRAW"],
    ),
  reminder: message("The coup is not over. Deal the next card.", ["A card is needed"], ["Deal it, or UNDO"]),
  "settings-changed": message(
    "The game, the number of decks or the kind of shoe has changed, so the open shoe is closed. Shuffle and deal.",
    ["Settings changed"],
    SHUFFLE,
  ),
  "replays-differently": message(
    "The cards in the journal no longer give this shoe's results, so the shoe is closed. Shuffle and deal. Run `sabot verify` for the details.",
    ["Cannot resume"],
    SHUFFLE,
  ),
  "pin-damaged": message("The file with the PIN was damaged or gone.", ["PIN was damaged"], ["See the page"]),
  "no-backup": message("The daily backup could not be made.", ["NO BACKUP"], ["Check the disk"]),
  "records-lost": message(
    "Records of this shoe are missing, so it is closed. Shuffle and deal.",
    ["Cannot resume"],
    SHUFFLE,
  ),
  "journal-damaged": message("The journal was damaged or incomplete.", ["Log was damaged"], ["See the page"]),

  "unknown-card": ({ text, cause }) => {
    const code = printable(text);
    const heading = [`Unknown card ${code}`, `Unknown ${code}`, "Unknown card"];
    if (!cause)
      return message(`"${code}" is not one of this table's cards. Nothing changed.`, heading, AGAIN);
    const [cure, shortCure] = MISREADS[cause];
    return message(`"${code}" was not taken as a card. ${cure}`, heading, shortCure);
  },
  "garbled-read": ({ wrongBaud }) => {
    const said = "The reader sent a garbled code. Nothing changed: pass the card again.";
    if (!wrongBaud) return message(said, ["Bad read"], AGAIN);
    return message(
      `${said} It looks like the wrong baud rate: check reader.baud.`,
      ["Bad read"],
      ["Check baud rate"],
    );
  },
  "few-decks": ({ enrolled, decks }) =>
    message(
      `table.decks is ${decks}, but the table has tags for only ${plural(enrolled, "deck")}. Enrol the other decks, or set table.decks = ${enrolled}. If every deck has the same codes, run sabot enrol --deck any. Until then, the second copy of a card is ignored.`,
      [`Tags: ${enrolled} of ${decks} decks`, `${enrolled} of ${decks} decks`],
      ["Enrol or set decks", "Enrol the rest"],
    ),
  "reader-alarm": ({ text }) =>
    message(
      `The reader raised an alarm: "${printable(text)}". Compare the display with the felt, and pass any missing card again.`,
      [`Alarm: ${printable(text)}`, "Reader alarm"],
      ["Check the cards"],
    ),
  "no-read": message("The scanner saw no code. If a card went by, pass it again.", ["Nothing read"], AGAIN),
  collision: message(
    "Two cards came at once, and neither was taken. Lift both, and pass them one at a time.",
    ["Two cards at once", "Two at once"],
    ["Pass one at a time", "Pass one by one"],
  ),

  ...jobNotices,

  "deck-damaged": message(
    "A file of the camera's deck was damaged or gone.",
    ["Deck file damaged", "Deck damaged"],
    ["See the page"],
  ),
  "tags-damaged": message(
    "The tag file was damaged or gone.",
    ["Tags were damaged", "Tags damaged"],
    ["See the page"],
  ),
  "not-saved": message(
    "The change could not be saved, so it lasts only until the table stops.",
    ["NOT SAVED"],
    ["Check the disk"],
  ),

  "values-withheld": message(
    "The shoe keeps the cards' values secret, so the table cannot say Draw or Stand. The coup is still scored and logged.",
    ["Values hidden"],
    FOLLOW,
  ),
  "card-missed": message(
    "The shoe has dealt a card that the table missed or did not expect, so the table cannot say Draw or Stand. Follow the shoe for this coup.",
    ["Card missed"],
    FOLLOW,
  ),
  overdraw: message(
    "Overdraw: the shoe reports a card too many. Correct it on the shoe itself.",
    ["Overdraw"],
    FOLLOW,
  ),
  "shoe-error": ({ number }) =>
    message(
      `The shoe reports error ${number}${SHOE_ERRORS[number] ? `: ${SHOE_ERRORS[number]}` : ""}. Correct it on the shoe itself.`,
      [`Shoe error ${number}`],
      FOLLOW,
    ),
  "result-differs": ({ dispute: { ours, shoe } }) => {
    const table = !ours
      ? "could not score the coup"
      : ours.winner === shoe.winner
        ? "has other cards or pairs"
        : `says ${WINNERS[ours.winner]}`;
    return message(
      `The shoe says ${WINNERS[shoe.winner]}, and the table ${table}. ${ours?.id === null ? "Check the cards. Press OK if the table is right, or give VOID." : `Both are logged. Check the cards${ours ? ", and press VOID if the table is wrong" : ""}.`}`,
      [`Shoe says ${WINNERS[shoe.winner]}`],
      ["Check the cards"],
    );
  },
};
