import type { MisreadCures } from "../../messages.js";

export const MISREADS: MisreadCures = {
  layout: [
    'Bokstavene avhenger av skannerens tastaturoppsett. Sett reader.layout til det skanneren bruker: "us", "de" eller "fr".',
    ["Sett reader.layout", "Sett oppsettet"],
  ],
  split: [
    "Leseren ser ut til å skrive en UID med én byte per linje. La den skrive alt på én linje, og sett reader.faces = false.",
    ["UID kom i biter"],
  ],
  faces: [
    "Det er bare et kortnavn, uten stokknummer, og reader.faces er false. Les en etikett eller en brikke, eller sett reader.faces = true.",
    ["Etikett eller brikke", "Bruk etikett"],
  ],
  ambiguous: [
    "Koden passer til flere av bordets brikker. Registrer kortene med denne leseren, eller la den sende hele UID-en i heks.",
    ["Passer to brikker", "Passer til to"],
  ],
  "cut-short": [
    "Det er bare en del av en brikkes UID: leseren kutter dem. Still den inn på å sende alle sju byte, eller bruk en annen leser.",
    ["Leser kutter UID"],
  ],
  "stored-short": [
    "Bordet har bare en del av denne UID-en, fra en leser som kutter dem. Registrer kortene på nytt med denne leseren.",
    ["Registrer på nytt", "Registrer igjen"],
  ],
  "no-code": [
    "Leseren sendte det, men Sabot finner ingen kode i det. Gikk et kort forbi, så les det på nytt. sabot doctor --listen viser alt leseren sender.",
    ["Ingen kode i det"],
  ],
  affix: [
    "Koden til et kort står inne i den. Slå av leserens prefiks, suffiks eller kontrollsiffer.",
    ["Prefiks/suffiks?"],
  ],
};
