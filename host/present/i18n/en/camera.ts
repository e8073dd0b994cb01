import { plural } from "../../numbers.js";
import { message, type NoticeMessage } from "../messages.js";

const parts = { clubs: "clubs", diamonds: "diamonds", hearts: "hearts", spades: "spades", back: "the back" };
type Part = keyof typeof parts;

/** What the camera has seen that does not fit the deal. `card` is empty if there is none to name. */
const doubts = {
  "unsure-card": (hand: string) =>
    message(
      `The camera is not sure of a card on ${hand}. Lay it apart from the others, or tap which card it is. If it is no card, press UNDO.`,
      [`${hand}: which card?`, "Which card?"],
      ["Move it, or tap it", "Move or tap it"],
    ),
  "card-gone": (hand: string, card: string) =>
    message(
      `The camera does not see ${card} on ${hand}. Lay it there in plain view, or take it back with UNDO. To finish this coup without the camera, press OK.`,
      [`No ${card} on ${hand}`, `${card} is gone`],
      ["Lay it in view"],
    ),
  "wrong-hand": (hand: string, card: string) =>
    message(
      `${card} lies on ${hand}, which was not owed a card. Move it to the hand that is, or give VOID.`,
      [`${card}: wrong hand`],
      ["Move it"],
    ),
  "third-unknown": (hand: string) =>
    message(
      `${hand}'s cards came together, so the camera cannot tell which is the third. Tap it, or lift it away and lay it again.`,
      [`${hand}: which is 3rd?`, "Which is third?"],
      ["Lift it, lay it again", "Lay it again"],
    ),
  "extra-card": (hand: string, card: string) =>
    message(
      `${card} came to ${hand} before the last coup was swept. That coup's result stands. Sweep the felt.`,
      [`Extra card: ${card}`],
      ["Sweep the felt"],
    ),
  "felt-differs": (hand: string, card: string) =>
    message(
      `${card} lies on ${hand}, but the reader did not give it to ${hand}. Lay the cards as the display has them, or give VOID.`,
      [`${card} not ${hand}'s`, `Check ${card}`],
      ["Check the hands"],
    ),
} satisfies Record<string, (hand: string, card: string) => NoticeMessage>;

export const camera = {
  parts,
  doubts,
  asTheyLie: "To take the cards as they lie, press OK.",
  turnOver: "Turn the cards over.",
  checking: "The camera checks the felt.",

  noFfmpeg: "The camera needs ffmpeg. Install it with: sudo apt install ffmpeg",
  noPicture: (path: string) => `${path} is not a file. Name a picture, such as a JPEG or a PNG.`,
  notPicture: (path: string) => `${path} is not a picture that ffmpeg can read. Save it as a JPEG or a PNG.`,
  tooLarge: (path: string, megapixels: number, megabytes: number) =>
    `${path} is too large. A picture may have ${megapixels} megapixels and ${megabytes} MB. Save a smaller copy.`,
  notSaved: (cause: string) =>
    `The taught cards could not be written: ${cause}. Check the data folder and its disk.`,
  teachAgain: "No good copy is left, so teach that part of the deck again.",

  /** Why the camera gives no cards. The dealer can tap them meanwhile. */
  troubles: {
    unplugged: (source: string) => `${source} is unplugged, or is not there. Plug the camera in.`,
    refused: (source: string) =>
      `This user may not open ${source}. Run \`sudo usermod -aG video $USER\`, then log in again.`,
    unreadable: (source: string) =>
      `${source} gives no video. Check that the camera is on, that its address and password are right, and that nothing else uses it.`,
    ended: (source: string) => `The video ${source} has ended.`,
    stopped: () => "The camera's process has stopped, and is being started again.",
    frozen: () => "The camera's picture is frozen. If that lasts, unplug it and plug it in again.",
    dark: () => "The camera's picture is dark. Turn on a light, or uncover the lens.",
    covered: () => "The camera's view is covered. Take away what is in front of it.",
    moved: () =>
      "The camera has been moved. Put it back, or sweep the felt and check the hands' areas on the camera's page.",
    unmarked: () => "The hands' areas were marked for another game. Mark them again on the camera's page.",
    untaught: () =>
      "The camera has not been taught the whole deck. Teach it on the camera's page, or with sabot camera teach.",
    teaching: () => "The camera is being taught. Tap Done on the camera's page, and sweep the felt.",
  },
  tapMeanwhile: "Meanwhile, tap the cards on the dealer's page.",

  advice: {
    noCards: "Lay a few cards face up and apart, to check the light, the focus and the size.",
    good: "The light, the focus and the size of the cards are good.",
    small: "The cards are too small in the picture. Move the camera closer.",
    dim: "The light is too dim. Add a lamp.",
    pale: "The cards are hardly lighter than the cloth. Use a dark cloth, and keep lamps from glaring on it.",
    blurred: "The picture is out of focus. Turn the lens, or move the camera further away.",
  },

  teaching: {
    count: (found: number, wanted: number) =>
      `The picture shows ${plural(found, "card")}, and must show ${wanted}. Lay them apart on a dark cloth, wholly in view, with nothing else near.`,
    colour: (place: number, isRed: boolean) =>
      `Card ${place} is not ${isRed ? "red" : "black"}. Check that all 13 are of this suit, and that the light is white.`,
    alike: (one: number, other: number) =>
      `Cards ${one} and ${other} look the same. Lay one of each, from ace to king.`,
    order: (place: number, known: Part) =>
      `Card ${place} is not the rank that was taught at that place for ${parts[known]}. Lay the cards from ace to king, as you read a page. If they lie so, forget the deck and start again.`,
    sameSuit: (known: Part) =>
      `These cards have been taught as ${parts[known]}. Lay out the other suit. If that was a slip, forget the deck and start again.`,
    learnt: (part: Part) => `Learnt ${parts[part]}.`,
    outdated: "This is another deck, so the old one is forgotten.",
    left: (suits: string) => `Still to teach: ${suits}.`,
    whole: "The whole deck is taught.",
  },

  page: {
    none: "This table has no camera. Plug one in, and run set-up.",
    waiting: "Waiting for the camera…",
    picture: "What the camera sees",
    areas: "Mark the hands' areas",
    areasHint: "A card belongs to the hand in whose area it lies. Leave the discards and the chips outside.",
    tapCorner: (hand: string, isFirst: boolean) =>
      `Tap ${isFirst ? "one" : "the opposite"} corner of ${hand}'s area in the picture.`,
    overlap: "The areas overlap. Mark them apart.",
    teachHint: "Teaching takes about two minutes. The camera deals no cards meanwhile.",
    teach: "Teach the deck",
    layOut: (part: Part) =>
      part === "back"
        ? "If you deal face down, lay one card face down, alone."
        : `Lay the 13 ${parts[part]} face up and apart, in this order as the picture shows them.`,
    learn: "Learn these",
    check: "Check that each card has its own name under it.",
    forget: "Forget the deck",
    unsure: "The card that the camera is not sure of",
  },
  setup: {
    found: (source: string) => `Found a camera on ${source}`,
    asWitness: "A camera is plugged in. Shall it check each coup, in place of your count?",
    address:
      "What is the camera's address? A phone's camera app shows one, such as http://192.168.1.20:8080/video.",
    addressCure: "Give an address that begins with http://, https:// or rtsp://.",
    next: "Next, open the camera's page to mark the hands' areas and to teach the deck.",
  },
};
