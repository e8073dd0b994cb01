import type { Catalogue } from "../catalogue.js";

export const typed: Catalogue["typed"] = {
  commands: {
    new: "ny",
    cut: "kutt",
    ok: "ok",
    undo: "angre",
    redo: "omigjen",
    burn: "brenn",
    void: "annuller",
    draw: "trekk",
    stand: "stå",
  },
  cardWords: { sju: "syv", åtte: "aatte|atte", dame: "dronning", kløver: "kloever|klover" },
  of: "i",
  answers: {
    yes: "j|ja",
    no: "n|nei",
    draw: "t|kort",
    stand: "s|staa",
    player: "s",
    banker: "b",
    tie: "u|likt",
    correct: "riktig",
  },
  push: "tilbake",
  headings: {
    card: "kort",
    rank: "verdi|valør",
    suit: "farge|sort",
    deck: "kortstokk|stokk",
    tag: "brikke|kode|strekkode",
  },
  anyDeck: "alle",
  card: "kort",
  quit: "avslutt",
  hint: "hint",
};
