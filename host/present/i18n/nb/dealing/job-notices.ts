import { isClean } from "../../../../core/tags/deck-check.js";
import { listWordings, sayCard, shortMeaning } from "../../../cards/card-lists.js";
import { formatCount } from "../../../numbers.js";
import { listsMessage, message, type NoticePhrases } from "../../messages.js";
import { cards as cardPhrases, countDecks, nameMeaning } from "../cards.js";

const COMMANDS = cardPhrases.paper.commands;

/** The notices of enrolment and the deck check. */
export const jobNotices = {
  "tag-taken": ({ meaning, mayBeShared }) =>
    message(
      `Den brikken er allerede ${nameMeaning(meaning)}. Ingenting er endret: bruk en annen.${mayBeShared ? " Har alle stokkene de samme kodene, så registrer dem én gang, med sabot enrol --deck any." : ""}`,
      [`Brikken er ${shortMeaning(meaning, COMMANDS)}`, `Den er ${shortMeaning(meaning, COMMANDS)}`],
      ["Bruk en annen"],
    ),
  "not-a-tag": message(
    "Det er ikke nummeret til en brikke. Kort med etikett trenger ingen registrering.",
    ["Ikke en brikke"],
    ["Les en brikke"],
  ),
  enrolled: ({ count, missing }) =>
    message(
      `Registrerte ${formatCount(count, { one: "brikke", other: "brikker" }, "nb")}.${missing.length > 0 ? ` Gjenstår: ${listWordings(missing.map((each) => shortMeaning(each, COMMANDS)))[0]}. Registrer igjen for å fortsette.` : ""}`,
      [`${count} registrert`],
      [missing.length > 0 ? `${missing.length} gjenstår` : "Ferdig"],
    ),
  "suit-forgotten": ({ from }) =>
    message(
      `Brikkene i den fargen er glemt. Legg kortene i rekkefølge, og begynn på nytt med ${nameMeaning(from)}.`,
      ["Sorter fargen igjen", "Sorter fargen"],
      [`Begynn med ${sayCard(from.card)}`],
    ),
  "answer-first": message(
    "Kortet ble ikke tatt imot. Svar på spørsmålet først.",
    ["Ikke tatt imot"],
    ["Svar først"],
  ),
  "tag-mended": ({ meaning, untagged }) =>
    message(
      `Brikken er nå ${nameMeaning(meaning)}.${untagged ? ` Les også ${nameMeaning(untagged)}, som nå er uten brikke.` : ""}`,
      [`Rettet: ${sayCard(meaning.card)}`],
      [untagged ? `Les også ${sayCard(untagged.card)}` : "Fortsett"],
    ),
  "cannot-mend": message(
    "Du kan bare rette en registrert brikke som du nettopp har lest. Er etiketten feil, fest på en ny. Er brikken ukjent, velg Bytt ut et kort i menyen.",
    ["Kan ikke rettes"],
    ["Les en brikke"],
  ),
  "decks-set": ({ decks }) =>
    message(
      `Bordet spiller nå med ${countDecks(decks)}. Stokk og gi.`,
      [`Nå ${countDecks(decks)}`, countDecks(decks)],
      ["Stokk og gi"],
    ),
  "deck-checked": ({ report }) => {
    const seen = `${report.cards} kort, regnet som ${countDecks(report.decks)}.`;
    if (isClean(report))
      return message(`${seen} Alle kortene er med, én gang.`, [`${report.cards} kort`], ["Alt er med"]);
    return listsMessage(seen, {
      Mangler: report.missing,
      Doble: report.doubled,
      Fremmede: report.foreign,
      Registrer: report.untagged ?? [],
    });
  },
} satisfies Partial<NoticePhrases>;
