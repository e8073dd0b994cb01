import type { Pair } from "./pairs.js";

/** Why a page's request was refused, and what to do instead. `{0}` is the limit that was met. */
export const REFUSALS = {
  "no-night": [
    "No game night is running. The dealer starts one.",
    "Ingen spillkveld pågår. Giveren starter den.",
  ],
  "night-running": ["A night is running. End it first.", "En kveld pågår. Avslutt den først."],
  "stakes-held": [
    "The bets are closed. Deal the coup first, or open them again under Bets.",
    "Det er stengt for innsatser. Gi runden først, eller åpne igjen under Innsatser.",
  ],
  "mid-coup": [
    "Not in the middle of a coup. Finish or void it first.",
    "Ikke midt i en runde. Fullfør eller annuller den først.",
  ],
  "no-points-game": [
    "Banque has no points game. Play it for chips.",
    "Banque har ikke poengspill. Spill om sjetonger.",
  ],
  "bets-closed": [
    "Bets are closed. Wait for the next coup.",
    "Det er stengt for innsatser. Vent på neste runde.",
  ],
  late: [
    "That came too late: the coup has changed. Bet again.",
    "Det kom for sent: runden er en annen. Sats på nytt.",
  ],
  "no-seat": ["You have no seat. Join first.", "Du har ingen plass. Bli med først."],
  "table-full": ["The table is full: it seats 24.", "Bordet er fullt: det har 24 plasser."],
  "bad-name": ["A name is 1 to 20 characters that can be seen.", "Et navn er 1 til 20 synlige tegn."],
  "name-taken": [
    "That name is taken. Choose another, or ask the dealer to hand it over to you.",
    "Navnet er opptatt. Velg et annet, eller be giveren flytte det til deg.",
  ],
  "bad-amount": [
    "An amount is from 0.01 to 1000000 chips, in whole hundredths.",
    "Et beløp er fra 0,01 til 1000000 sjetonger, i hele hundredeler.",
  ],
  "no-such-bet": ["This game has no such bet.", "Dette spillet har ikke den innsatsen."],
  "below-minimum": ["The least is {0}.", "Det minste er {0}."],
  "above-maximum": ["The most on this bet is {0}.", "Det meste på denne innsatsen er {0}."],
  "too-few-chips": [
    "There are only {0} chips to play with. The dealer can sell more.",
    "Det er bare {0} sjetonger å spille med. Giveren kan selge flere.",
  ],
  "loss-limit": ["The loss limit leaves only {0} to play with.", "Tapsgrensen gir bare {0} å spille med."],
  "nothing-to-repeat": ["There is no last bet to repeat.", "Det er ingen innsats å gjenta."],
  "cards-out": ["A card has been dealt, so bets stay closed.", "Et kort er gitt, så det forblir stengt."],
  "no-bank": ["Nobody holds the bank yet.", "Ingen har banken ennå."],
  "bank-taken": ["The bank is taken.", "Banken er tatt."],
  "own-bank": ["The banker cannot bet against the bank.", "Bankøren kan ikke satse mot banken."],
  "not-your-bank": ["The bank is not with this seat.", "Banken er ikke hos denne plassen."],
  "low-bid": ["A bid must be over {0}.", "Et bud må være over {0}."],
  "no-bid": ["Nobody has bid for the bank.", "Ingen har bydd på banken."],
  "odd-cheval": ["A stake à cheval must split evenly in two.", "En innsats à cheval må kunne deles i to."],
  "not-your-turn": ["It is not your turn to choose.", "Det er ikke din tur til å velge."],
  "no-such-coup": ["That coup is no longer in this shoe.", "Den runden er ikke lenger i denne skoen."],
  "illegal-coup": [
    "The rules do not deal those hands. Check the cards, or void the coup.",
    "Reglene gir ikke de hendene. Sjekk kortene, eller annuller runden.",
  ],
  "chips-only": ["The points game has no chips.", "Poengspillet har ingen sjetonger."],
  "no-trainee": [
    "There is no such trainee. Give a name first.",
    "Den eleven finnes ikke. Oppgi et navn først.",
  ],
  "at-table": [
    "That trainee is at the table. End the lesson first.",
    "Den eleven står ved bordet. Avslutt økten først.",
  ],
  "in-exam": [
    "That would end an exam. Let it finish, or end it first.",
    "Det ville avbrutt en prøve. La den bli ferdig, eller avslutt den først.",
  ],
  "class-full": [
    "The school is full: it holds 100 trainees. Remove one.",
    "Skolen er full: den har plass til 100 elever. Fjern en.",
  ],
  "no-question": [
    "No question is open. Start a drill or an exam.",
    "Ingen spørsmål er åpne. Start en øvelse eller en prøve.",
  ],
  "no-hints": ["An exam has no hints.", "En prøve har ingen hint."],
  "bad-answer": [
    "That is not an answer to this question, and was not counted.",
    "Det er ikke et svar på dette spørsmålet, og ble ikke telt.",
  ],
  "bad-request": [
    "The table could not read that request. Reload the page.",
    "Bordet kunne ikke lese forespørselen. Last siden på nytt.",
  ],
  "too-large": ["That request is over the limit of 4 KiB.", "Forespørselen er over grensen på 4 KiB."],
  "too-fast": ["Too many requests. Wait a moment.", "For mange forespørsler. Vent litt."],
  "too-many-pages": ["Too many pages are open. Close one.", "For mange sider er åpne. Lukk en."],
  foreign: [
    "This is not one of the table's addresses. Use the one on its display.",
    "Dette er ikke en av bordets adresser. Bruk den på displayet.",
  ],
  "not-dealer": ["This needs the dealer's PIN.", "Dette krever giverens PIN."],
  "wrong-code": ["That code is wrong.", "Koden er feil."],
  "slow-down": [
    "Too many wrong codes. Try again in {0} seconds.",
    "For mange feil koder. Prøv igjen om {0} sekunder.",
  ],
  "disk-down": [
    "The table cannot store more until its disk is back.",
    "Bordet kan ikke lagre mer før disken er tilbake.",
  ],
  busy: [
    "The table is busy with other work. Finish that first.",
    "Bordet holder på med noe annet. Fullfør det først.",
  ],
} as const satisfies Record<string, Pair>;
