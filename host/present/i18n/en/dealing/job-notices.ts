import { isClean } from "../../../../core/tags/deck-check.js";
import { listWordings, sayCard, shortMeaning } from "../../../cards/card-lists.js";
import { plural } from "../../../numbers.js";
import { listsMessage, message, type NoticePhrases } from "../../messages.js";
import { cards as cardPhrases, nameMeaning } from "../cards.js";

const COMMANDS = cardPhrases.paper.commands;

/** The notices of enrolment and the deck check. */
export const jobNotices = {
  "tag-taken": ({ meaning, mayBeShared }) =>
    message(
      `That tag is already ${nameMeaning(meaning)}. Nothing changed: use another tag.${mayBeShared ? " If every deck has the same codes, enrol them once, with sabot enrol --deck any." : ""}`,
      [`Tag is ${shortMeaning(meaning, COMMANDS)}`],
      ["Use another tag"],
    ),
  "not-a-tag": message(
    "That is not a tag's number. Labelled cards need no enrolment.",
    ["Not a tag"],
    ["Pass a tag"],
  ),
  enrolled: ({ count: tags, missing }) =>
    message(
      `Enrolled ${plural(tags, "tag")}.${missing.length > 0 ? ` Not done: ${listWordings(missing.map((each) => shortMeaning(each, COMMANDS)))[0]}. Enrol again to go on.` : ""}`,
      [`Enrolled ${plural(tags, "tag")}`],
      [missing.length > 0 ? `${missing.length} not done` : "All done"],
    ),
  "suit-forgotten": ({ from }) =>
    message(
      `The tags of that suit are forgotten. Put its cards in order, and begin again with ${nameMeaning(from)}.`,
      ["Sort the suit again", "Sort the suit"],
      [`Begin with ${sayCard(from.card)}`],
    ),
  "answer-first": message(
    "That card was not taken. Answer the question first.",
    ["Card not taken"],
    ["Answer first"],
  ),
  "tag-mended": ({ meaning, untagged }) =>
    message(
      `That tag is now ${nameMeaning(meaning)}.${untagged ? ` Pass ${nameMeaning(untagged)} too: it has no tag now.` : ""}`,
      [`Corrected: ${sayCard(meaning.card)}`],
      [untagged ? `Pass ${sayCard(untagged.card)} too` : "Go on"],
    ),
  "cannot-mend": message(
    "You can correct only an enrolled tag that you have just passed. For a wrong label, stick on a new one. For an unknown tag, choose Replace a card in the menu.",
    ["Cannot correct"],
    ["Pass a tagged card", "Pass a tag"],
  ),
  "decks-set": ({ decks }) =>
    message(
      `The table now plays with ${plural(decks, "deck")}. Shuffle and deal.`,
      [`Now ${plural(decks, "deck")}`],
      ["Shuffle and deal"],
    ),
  "deck-checked": ({ report }) => {
    const seen = `${plural(report.cards, "card")}, taken as ${plural(report.decks, "deck")}.`;
    if (isClean(report))
      return message(`${seen} Every card is there, once.`, [plural(report.cards, "card")], ["All is there"]);
    return listsMessage(seen, {
      Missing: report.missing,
      Doubled: report.doubled,
      Foreign: report.foreign,
      "To enrol": report.untagged ?? [],
    });
  },
} satisfies Partial<NoticePhrases>;
