import type { Reason } from "../../core/rules/reasons.js";
import { ENGLISH_CARDS } from "./english-cards.js";
import { ENGLISH_NOTICES } from "./english-notices.js";
import type { Phrases } from "./types.js";

const hands = { player: "Player", banker: "Banker", right: "Right", left: "Left" };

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

export const ENGLISH: Phrases = {
  hands,
  language: "en",
  notices: ENGLISH_NOTICES,
  cards: ENGLISH_CARDS,
  buttons: {
    draw: "DRAW",
    stand: "STAND",
    ok: "OK",
    undo: "UNDO",
    new: "NEW",
    "long-undo": "Hold UNDO",
    "long-new": "Hold NEW",
  },
  actions: {
    deal: "NEXT",
    draw: "DRAW",
    stand: "STAND",
    choose: "PICK",
    natural: "NAT",
    wins: "WINS",
    loses: "LOSES",
    tie: "TIE",
  },

  lcd: {
    hints: {
      use: ["use"],
      shuffled: ["shuffled", "shoe"],
      ignore: ["ignore"],
      burn: ["burn"],
      keep: ["reuse", "use"],
      back: ["back"],
      redo: ["redo"],
      clear: ["next coup"],
      skip: ["skip burn"],
      yes: ["yes"],
      no: ["no"],
      next: ["next"],
      do: ["do"],
      exit: ["exit"],
      pass: ["skip"],
      done: ["done"],
      choose: ["pick card", "pick"],
      card: ["card", "+"],
      "no-card": ["no", "-"],
      turn: ["turn the cards", "turn cards"],
      allow: ["allow"],
      void: ["void"],
    },
    menu: {
      cut: ["Cut card"],
      burn: ["Burn last card", "Burn card"],
      void: ["Void coup"],
      redo: ["Redo coup"],
      new: ["New shoe"],
      train: ["Training"],
      "shut-down": ["Shut down"],
      pages: ["Address and PIN", "Address, PIN"],
      replace: ["Replace a card", "Replace card"],
      check: ["Check a deck", "Check deck"],
      enrol: ["Enrol a deck", "Enrol deck"],
      commands: ["Enrol commands", "Command tags"],
    },
    menuTitle: "Menu",
    askNew: ["Start a new shoe?", "New shoe?"],
    cardTo: (hand) => [`Card to ${hand}`],
    wins: (hand, high, low) => [`${hand} WINS ${high} over ${low}`, `${hand} WINS`],
    tie: (total) => [`TIE at ${total}`],
    counts: (shoe, coup) => [`Shoe ${shoe}  Coup ${coup}`, `Coup ${coup}`],
    burn: (owed) => (owed === "turn" ? ["BURN: turn a card", "BURN: turn one"] : [`BURN ${owed} more`]),
    burned: (card) => [`Burned ${card}`],
    overdraw: (cards) => [`Overdraw: ${cards}`, `Extra ${cards}`],
    impossible: (cards) => [`${cards} already dealt`, `${cards} seen before`, `${cards} again?`],
    underdraw: (hand) => [[`${hand} needs a card`, `${hand} is short`], ["Deal it, or UNDO"]],
    choose: (hand) => [`${hand}: DRAW/STAND?`, `${hand}: card?`],
    early: (hand) => [`${hand} must choose`, `${hand} to choose`],
    breach: (hand, { total, drew }) => [
      `${hand} ${drew ? "drew" : "stood"} on ${total}`,
      `${hand[0]} ${drew ? "drew" : "stood"} on ${total}`,
    ],
    endings: {
      "one-more": [["Cut: one more coup", "One more coup"]],
      last: [["LAST COUP"]],
      shuffle: [["Shoe over: SHUFFLE", "Shoe is over"], ["SHUFFLE"]],
    },
    troubles: {
      "reader-offline": [["READER OFFLINE"], ["Check its cable"]],
      "panel-offline": [["PANEL OFFLINE"], ["Check its cable"]],
      "not-logging": [["NOT LOGGING: disk", "NOT LOGGING"], ["Check the disk"]],
    },
    blind: [["No prompt"], ["Follow the shoe"]],
    noBank: ["Nobody has the bank", "No banker yet"],
    askShutDown: ["Shut the Pi down?", "Shut down?"],
    shutDown: [["Shutting down"], ["Switch off in 20 s", "Wait for 20 s"]],
    silent: ["HOST IS SILENT", "Check the Pi"],
    stopped: ["Sabot has stopped", "Sabot stopped"],
  },

  say: {
    reason,
    dealOrder: "Two cards each, in turn: Player, Banker, Player, Banker.",
    cardTo: (hand) => `Card to ${hand}.`,
    wins: (hand, high, low) => `${hand} wins, ${high} over ${low}.`,
    tie: (total) => `Tie at ${total}.`,
    coup: (shoe, coup) => `Shoe ${shoe}, coup ${coup}`,
    cardsLeft: (count) => `${count} ${count === 1 ? "card" : "cards"} left`,
    burn: (owed) =>
      owed === "turn" ? "Turn one card, then burn as many as its value." : `Burn ${owed} more.`,
    burned: (card, left) => `Burned ${card}; ${left} more to burn.`,
    overdraw: (cards) =>
      `Overdraw: ${cards} came after the coup was over, and the result stands. OK to burn, or DRAW to carry over to the next coup.`,
    impossible: (cards) =>
      `${cards} cannot still be in this shoe, and joined no hand. Deal on to ignore it; OK accepts it; NEW if you have reshuffled.`,
    underdraw: (hand) => `Underdraw: ${hand} is still owed a card. Deal it, or take one back with UNDO.`,
    choose: (hand) => `${hand}: card or stand?`,
    natural: (hand) => `${hand} has a natural.`,
    turn: "Turn the cards with OK.",
    early: (hand) =>
      `${hand} has yet to choose. The card waits, and goes to the next hand that draws. UNDO puts it back.`,
    breach: (hand, { total, drew }) =>
      `${hand} ${drew ? "drew" : "stood"} on ${total}, against the house rule.`,
    irregular: (breaches, cards) =>
      `${[...breaches, ...(cards ? [`${cards} cannot still have been in this shoe.`] : [])].join(" ")} OK lets the coup stand; VOID strikes it.`,
    advice: (against, draw, stand) => `Beats ${against}: ${draw}% by drawing, ${stand}% by standing.`,
    assumption:
      "This assumes that the other hand plays as in punto banco, and counts only the cards that you have seen.",
    betting: (open, bettors, guests) =>
      `Bets are ${open ? "open" : "closed"}: ${bettors} of ${guests} have bet.`,
    pages: (link, pin) => `Pages: ${link}  PIN ${pin}`,
    retracted: "The last result is taken back.",
    endings: {
      "one-more": "One more coup follows this one.",
      last: "Last coup of the shoe.",
      shuffle: "The shoe is over: shuffle. The next card begins a new shoe.",
    },
    device: (device, online) => `The ${device} is ${online ? "online" : "offline"}.`,
    logging: (logging) =>
      logging ? "Logging again." : "Not logging. Dealing goes on, and is written when the disk is back.",
    correct: "Correctly dealt.",
    wrong: (code, hand) =>
      code === "overdraw" ? `Overdraw: ${hand} has a card too many.` : `Underdraw: ${hand} is owed a card.`,
  },

  terminal: {
    alert: "ALERT",
    virtual: "virtual table",
    keyboard: "keyboard",
    tooSmall: "Make the terminal larger: 80 x 24.",
    typeHere: [
      "Type cards (AS, 10h, queen of hearts), then Enter. Q quits.",
      "Commands: OK UNDO REDO BURN VOID CUT NEW DRAW STAND",
    ],
    keys: { card: "card", auto: "deal by itself", redo: "REDO", menu: "menu", quit: "quit" },
  },
};
