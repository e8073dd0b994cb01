import { isClean } from "../../core/tags/deck-check.js";
import { firstAndCount, listed, sayCard, sayCards, shortItem, shortMeaning } from "../card-lists.js";
import { addressRows } from "../lcd/fit.js";
import { printable } from "../printable.js";
import { nameMeaning } from "./english-cards.js";
import { type Fit, type NoticePhrases, tell } from "./types.js";

const AGAIN: Fit = ["Pass the card again", "Pass it again"];
const SHUFFLE: Fit = ["Shoe closed: shuffle", "Shuffle anew"];
const FOLLOW: Fit = ["Follow the shoe"];
const WINNERS = { player: "Player", banker: "Banker", tie: "a tie" };
const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const ENGLISH_NOTICES: NoticePhrases = {
  repaired: ({ repair, card }) => {
    if (card === "cut") return tell("Took back the cut card.", ["Cut card taken back", "Cut taken back"]);
    if (repair === "void") return tell("The coup is void.", ["Coup voided"]);
    if (repair === "redo")
      return tell("The coup is cleared: pass its cards again, in order.", [
        "Pass the cards again",
        "Pass them again",
      ]);
    const done = `${repair === "undo" ? "Took back" : "Burned"} ${card === "choice" || !card ? (card ?? "skip") : sayCard(card === "face-down" ? null : card)}`;
    return tell(`${done}.`, [done]);
  },
  "nothing-to-repair": () =>
    tell("There is nothing to mend: repairs reach the open coup or the one just ended.", [
      "Nothing to take back",
      "Nothing to mend",
    ]),
  "no-choice": () =>
    tell(
      "No hand has a choice to make now. Nothing changed.",
      ["No choice is open", "No choice now"],
      ["Follow the lamps"],
    ),
  amended: () => tell("The coup is amended, and its bets are settled again.", ["Coup amended"]),
  "rules-set": () => tell("The house rules have changed.", ["Rules changed"]),
  "night-damaged": () =>
    tell(
      "A record of the game night cannot be read. Check the balances; `sabot verify` has the details.",
      ["Night's log damaged", "Log damaged"],
      ["Check balances"],
    ),
  "lesson-over": ({ right, asked, verdict }) => {
    const what = verdict ? `Exam ${verdict}` : "Lesson over";
    return tell(
      `${what}: ${right} of ${asked} right.`,
      [what],
      [`${right} of ${asked} right`, `${right}/${asked}`],
    );
  },
  "no-lesson": () =>
    tell(
      "A lesson cannot begin now. Finish or void the coup first.",
      ["Cannot train now"],
      ["Finish the coup"],
    ),
  "not-that-card": () =>
    tell("That is not the card that comes next. Put it back.", ["Not that card"], ["Put it back"]),
  stacked: () =>
    tell("The deck is stacked. Turn the pile over into the shoe.", ["Deck is stacked"], ["Turn it over"]),
  address: ({ url }) => {
    const [host, port] = addressRows(url, 16);
    return tell(`The pages are at ${url}`, [host], [port || "in a browser"]);
  },
  "shutting-down": () => tell("Shutting down. Switch off in 20 seconds.", ["Shutting down"]),
  "not-shut-down": () => tell("The Pi would not shut down.", ["Cannot shut down"], ["Run sabot doctor"]),
  "new-shoe": () => tell("New shoe.", ["New shoe"]),
  "cut-card": () => tell("The cut card is out.", ["Cut card"]),
  "check-cards": () =>
    tell("Check that the cards shown are the cards on the table. If not, REDO and pass them again.", [
      "Check the cards",
    ]),
  "extras-burned": ({ cards }) =>
    tell(
      `Burned the overdrawn ${sayCards(cards)}. To open this coup with that instead, UNDO and then DRAW.`,
      [`${firstAndCount(cards)} was burned`],
      ["To use: UNDO, DRAW", "Use: UNDO, DRAW"],
    ),
  reminder: () =>
    tell("The coup is not over: a card is still owed.", ["A card is owed"], ["Deal it, or UNDO"]),
  "settings-changed": () =>
    tell(
      "The game, the number of decks or the kind of shoe has changed, so the open shoe is closed. Shuffle and deal.",
      ["Settings changed"],
      SHUFFLE,
    ),
  "replays-differently": () =>
    tell(
      "The open shoe no longer replays as it was logged, so it is closed. Shuffle and deal; `sabot verify` has the details.",
      ["Cannot resume"],
      SHUFFLE,
    ),
  "journal-damaged": () =>
    tell(
      "The journal was damaged. It has been set aside, and a new one begun.",
      ["Log was damaged"],
      ["Kept; new log begun", "New log begun"],
    ),

  "unknown-card": ({ text }) =>
    tell(
      `"${printable(text)}" is not one of this table's cards. Nothing changed.`,
      [`Unknown card ${printable(text)}`, `Unknown ${printable(text)}`, "Unknown card"],
      AGAIN,
    ),
  "garbled-read": () =>
    tell(
      "The reader sent a garbled code. Nothing changed: pass the card again. If it keeps on, check reader.baud.",
      ["Bad read"],
      AGAIN,
    ),
  "no-read": () =>
    tell("The scanner saw no code. If a card went by, pass it again.", ["Nothing read"], AGAIN),
  collision: () =>
    tell(
      "Two cards came at once, and neither was taken. Lift both, and pass them one at a time.",
      ["Two cards at once", "Two at once"],
      ["Pass one at a time", "Pass one by one"],
    ),

  "tag-taken": ({ meaning }) =>
    tell(
      `That tag is already ${nameMeaning(meaning)}. Nothing changed: use another tag.`,
      [`Tag is ${shortMeaning(meaning)}`],
      ["Use another tag"],
    ),
  "not-a-tag": () =>
    tell("That is not a tag's number. Labelled cards need no enrolment.", ["Not a tag"], ["Pass a tag"]),
  enrolled: ({ count: tags, missing }) =>
    tell(
      `Enrolled ${count(tags, "tag")}.${missing.length > 0 ? ` Not done: ${listed(missing.map(shortMeaning))[0]}. Enrol again to go on.` : ""}`,
      [`Enrolled ${count(tags, "tag")}`],
      [missing.length > 0 ? `${missing.length} not done` : "All done"],
    ),
  "decks-set": ({ decks }) =>
    tell(
      `The table now plays with ${count(decks, "deck")}. Shuffle and deal.`,
      [`Now ${count(decks, "deck")}`],
      ["Shuffle and deal"],
    ),
  "deck-checked": ({ report }) => {
    const seen = `${count(report.cards, "card")}, taken as ${count(report.decks, "deck")}.`;
    if (isClean(report))
      return tell(`${seen} All is there, once.`, [count(report.cards, "card")], ["All is there"]);
    const lists = Object.entries({
      Missing: report.missing,
      Doubled: report.doubled,
      Foreign: report.foreign,
    })
      .filter(([, items]) => items.length > 0)
      .map(([name, items]) => ({ name, items: items.map(shortItem) }));
    return {
      say: [seen, ...lists.map(({ name, items }) => `${name}: ${items.join(" ")}.`)].join(" "),
      lcd: lists.map(({ name, items }) => [[`${name}: ${items.length}`], listed(items)]),
    };
  },
  "tags-damaged": () =>
    tell(
      "The tag file was damaged, and has been set aside. Import the tags, or enrol them again.",
      ["Tags were lost"],
      ["Enrol them again"],
    ),
  "not-saved": () =>
    tell("The change holds for now, but could not be saved.", ["NOT SAVED"], ["Check the disk"]),

  "values-withheld": () =>
    tell(
      "The shoe withholds the cards' values, so there is no prompt. The coup is still scored and logged.",
      ["Values withheld"],
      FOLLOW,
    ),
  "card-missed": () =>
    tell(
      "The shoe has dealt a card that the table missed or did not expect, so there is no prompt for this coup.",
      ["Card missed"],
      FOLLOW,
    ),
  overdraw: () =>
    tell("Overdraw: the shoe reports a card too many. Mend it at the shoe.", ["Overdraw"], FOLLOW),
  "shoe-error": ({ number }) => {
    const causes = [
      "",
      "an unreadable card",
      "",
      "the result button",
      "a card pushed back",
      "a card pushed back",
      "a wrong card code",
      "a time-out",
    ];
    return tell(
      `The shoe reports error ${number}${causes[number] ? `: ${causes[number]}` : ""}. Mend it at the shoe.`,
      [`Shoe error ${number}`],
      FOLLOW,
    );
  },
  "result-differs": ({ dispute: { ours, shoe } }) => {
    const table = !ours
      ? "could not score the coup"
      : ours.winner === shoe.winner
        ? "has other cards or pairs"
        : `says ${WINNERS[ours.winner]}`;
    return tell(
      `The shoe says ${WINNERS[shoe.winner]}, and the table ${table}. Both are logged. Check the cards${ours ? ", and VOID if the table is wrong" : ""}.`,
      [`Shoe says ${WINNERS[shoe.winner]}`],
      ["Check the cards"],
    );
  },
};
