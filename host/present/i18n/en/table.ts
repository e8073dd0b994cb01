import type { Breach } from "../../../core/rules/check.js";
import type { Reason } from "../../../core/rules/reasons.js";
import type { Device } from "../../../core/table/inputs.js";
import { plural } from "../../numbers.js";

export const hands = { player: "Player", banker: "Banker", right: "Right", left: "Left" };

const PLACES = ["first", "second", "third"];

const BANKER_ROWS = [
  "0-2 always draws",
  "0-2 always draws",
  "0-2 always draws",
  "3 draws against all but 8",
  "4 draws against 2-7",
  "5 draws against 4-7",
  "6 draws against 6-7",
  "7 always stands",
];

function reason(why: Reason): string {
  if (why.rule === "natural") return `${hands[why.hand]} has a natural ${why.total}: nobody draws.`;
  const does = `${why.draws ? "draws" : "stands"} on ${why.total}`;
  const row = why.draws ? "0-5 draws" : "6-7 stands";
  if (why.rule === "player") return `Player ${does}: ${row}.`;
  if (why.third === null) return `Banker ${does}: when Player stands, ${row}.`;
  return `Banker ${does} against a third card worth ${why.third}: ${BANKER_ROWS[why.total]}.`;
}

export const buttons = {
  draw: "DRAW",
  stand: "STAND",
  ok: "OK",
  undo: "UNDO",
  new: "NEW",
  "long-undo": "Hold UNDO",
  "long-draw": "Hold DRAW",
  "long-new": "Hold NEW",
};

/** Five letters at most, to end a hand's row. */
export const actions = {
  draw: "DRAW",
  stand: "STAND",
  choose: "PICK",
  natural: "NAT",
  wins: "WINS",
  loses: "LOSES",
  tie: "TIE",
};

/** Whole sentences, for terminals and JSON. */
export const say = {
  reason,
  slips: {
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
  },
  count: {
    question: "How many cards lie on the felt?",
    unchecked: "Not yet checked",
    extra: (cards: string) =>
      `${cards} came when no hand was owed a card. Count what lies on the felt, with any extra card there.`,
    differs: (counted: number) =>
      `You counted ${plural(counted, "card")}, and the table read another number. Leave the cards where they lie.`,
    shoeDiffers: (counted: number) =>
      `You counted ${plural(counted, "card")}, and the shoe reported another number. Press OK to count again, or give VOID.`,
    pass: (hand: string, card: number) => `Pass ${hand}'s ${PLACES[card - 1]} card again.`,
    orAgain:
      "If you miscounted, press OK. If a card lies on the wrong hand, the coup is misdealt: give VOID.",
    orNone: "If no card lies there, press UNDO.",
    misdealt:
      "Misdealt: the cards do not lie as the rules deal them. Give VOID, which returns the bets, and sweep the felt. If you miscounted, or can take away a card that is in no hand, press OK.",
    orSwept: "If you have swept that coup, give VOID.",
    dealtOn:
      "These are the next coup's cards. The last coup was swept without its count, so it cannot be checked. Give VOID, which returns the bets, and sweep the felt.",
  },
  dealOrder: "Two cards each, in turn: Player, Banker, Player, Banker.",
  opening: (hand: string, card: number, of: number) => `Opening card ${card} of ${of}: ${hand}.`,
  cardTo: (hand: string) => `Card to ${hand}.`,
  wins: (hand: string, high: number, low: number) => `${hand} wins, ${high} over ${low}.`,
  tie: (total: number) => `Tie at ${total}.`,
  coup: (shoe: number, coup: number) => `Shoe ${shoe}, coup ${coup}`,
  cardsLeft: (count: number) => `${plural(count, "card")} left`,
  burn: (owed: number | "turn") =>
    owed === "turn" ? "Turn one card, then burn as many as its value." : `Burn ${owed} more.`,
  burned: (card: string, left: number) => `Burned ${card}; ${left} more to burn.`,
  overdraw: (cards: string, canReuse: boolean) =>
    `Overdraw: ${cards} came after the coup was over, and the result stands. Press OK to burn it${canReuse ? ", or DRAW to use it in the next coup" : ""}.`,
  underdraw: (hand: string) => `Underdraw: ${hand} still needs a card. Deal it, or take one back with UNDO.`,
  choose: (hand: string) => `${hand}: card or stand?`,
  natural: (hand: string) => `${hand} has a natural.`,
  turn: "Turn the cards with OK.",
  early: (hand: string) =>
    `${hand} has not chosen yet. The card waits, and goes to the next hand that draws. UNDO puts it back.`,
  breach: (hand: string, { total, drew }: Breach) =>
    `${hand} ${drew ? "drew" : "stood"} on ${total}, against the house rule.`,
  irregular: (breaches: readonly string[], cards: string) =>
    `${[...breaches, ...(cards ? [`${cards} had been dealt already.`] : [])].join(" ")} Press OK to accept the coup, or VOID to cancel it.`,
  advice: (against: string, draw: string, stand: string) =>
    `Beats ${against}: ${draw}% by drawing, ${stand}% by standing.`,
  assumption:
    "This assumes that Banker plays as in punto banco, and that a Player who is free to choose may do either. It counts only the cards that you have seen.",
  betting: (open: boolean, bettors: number, guests: number) =>
    `Bets are ${open ? "open" : "closed"}: ${bettors} of ${guests} have bet.`,
  pages: (link: string, pin: string) => `Pages: ${link}  PIN ${pin}`,
  retracted: "A result is taken back.",
  endings: {
    "one-more": "One more coup follows this one.",
    last: "Last coup of the shoe.",
    shuffle: "The shoe is over: shuffle. The next card begins a new shoe.",
  },
  device: (device: Device, online: boolean) => `The ${device} is ${online ? "online" : "offline"}.`,
  logging: (logging: boolean): string =>
    logging
      ? "Logging again."
      : "Not logging. You can deal on. The coups are saved when the disk works again.",
  correct: "Correctly dealt.",
  wrong: (code: "overdraw" | "underdraw", hand: string) =>
    code === "overdraw"
      ? `Overdraw: ${hand} has a card too many.`
      : `Underdraw: ${hand} needs one more card.`,
};

export const terminal = {
  alert: "ALERT",
  virtual: "virtual table",
  keyboard: "keyboard",
  tooSmall: "Make the terminal larger: 80 x 24.",
  cardsOrTag: "If you meant cards, type one on each line. Together they look like a tag's code.",
  howToType: "Type a card such as 7h, 10s or ac, or a command such as undo.",
  typeHere: [
    "Type cards (AS, 10h, queen of hearts), then Enter. Q quits.",
    "Commands: OK UNDO REDO BURN VOID CUT NEW DRAW STAND",
  ],
  keys: {
    card: "card",
    auto: "deal by itself",
    miss: "unread card",
    passAgain: "pass it",
    count: "count",
    redo: "REDO",
    menu: "menu",
    quit: "quit",
  },
};
