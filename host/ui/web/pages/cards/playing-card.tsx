import type { JSX } from "preact";
import { type Card, formatRank, isRed, rankOf, type Suit, suitOf } from "../../../../core/rules/card.js";
import { cardName } from "../../../../present/cards/card-names.js";
import { language, pageText, screenText } from "../text.js";
import { css } from "./playing-card.module.css";

/** Shapes, since a phone may show the suit characters as emoji. Each is 100 wide, centred on 0,0. */
const SUIT_SHAPES: Readonly<Record<Suit, string>> = {
  H: "M0 48C-8 30-46 4-46-22C-46-52-8-56 0-24C8-56 46-52 46-22C46 4 8 30 0 48Z",
  D: "M0-50Q17-22 38 0Q17 22 0 50Q-17 22-38 0Q-17-22 0-50Z",
  S: "M0-50C10-30 44-12 44 12C44 36 12 40 4 20Q5 40 17 48H-17Q-5 40-4 20C-12 40-44 36-44 12C-44-12-10-30 0-50Z",
  C: "M-9-7A22 22 0 1 1 9-7A22 22 0 1 1 4 20Q5 40 17 48H-17Q-5 40-4 20A22 22 0 1 1-9-7Z",
};

/** For each rank, the y of every suit symbol: first in the two side columns, then in the middle one. */
const PIPS: Readonly<Record<string, readonly [number[], number[]]>> = {
  2: [[], [-100, 100]],
  3: [[], [-100, 0, 100]],
  4: [[-100, 100], []],
  5: [[-100, 100], [0]],
  6: [[-100, 0, 100], []],
  7: [[-100, 0, 100], [-50]],
  8: [
    [-100, 0, 100],
    [-50, 50],
  ],
  9: [[-100, -33, 33, 100], [0]],
  T: [
    [-100, -33, 33, 100],
    [-66, 66],
  ],
};

const CROWNS: Readonly<Record<string, string>> = {
  K: "M-30-78L-38-112L-17-95L0-118L17-95L38-112L30-78Z",
  Q: "M-28-78L-34-104L-20-94L-12-110L0-96L12-110L20-94L34-104L28-78Z",
  J: "M-34-78Q-30-110 6-104Q24-124 44-116Q30-110 26-98L32-78Z",
};

const [RED, BLACK] = ["#c4161c", "#15151a"];

type BoxProps = JSX.IntrinsicElements["rect"] & { readonly width: number; readonly height: number };

/** A rectangle around the middle of the card. */
function Box(props: BoxProps): JSX.Element {
  return <rect x={-props.width / 2} y={-props.height / 2} {...props} />;
}

interface PlayingCardProps {
  /** Null is a face-down card, or with `isUnread` one that left the shoe and was not read. */
  readonly card: Card | null;
  readonly isUnread?: boolean | undefined;
}

export function PlayingCard({ card, isUnread }: PlayingCardProps): JSX.Element {
  if (!card && isUnread) return <UnreadCard />;
  const name = card ? cardName(card, language) : pageText["face-down"];
  return (
    <svg class={css("card")} viewBox="-125 -175 250 350" role="img" aria-label={name}>
      <Box width={248} height={348} rx="18" fill="#fffdf7" stroke="#b9b4a5" stroke-width="2" />
      {card ? <Face card={card} /> : <Back />}
    </svg>
  );
}

function UnreadCard(): JSX.Element {
  return (
    <svg class={css("card")} viewBox="-125 -175 250 350" role="img" aria-label={screenText.unread}>
      <Box
        width={236}
        height={336}
        rx="18"
        fill="#ffe9a8"
        stroke={RED}
        stroke-width="12"
        stroke-dasharray="30 18"
      />
      <text y="75" text-anchor="middle" font-size="220" fill={RED}>
        ?
      </text>
    </svg>
  );
}

function Back(): JSX.Element {
  const diamonds = Array.from(
    { length: 35 },
    (_, index) => `M${(index % 5) * 40 - 80} ${Math.floor(index / 5) * 42 - 147}l20 21l-20 21l-20-21z`,
  );
  return (
    <>
      <Box width={220} height={320} rx="10" fill="#7c1322" />
      <path d={diamonds.join("")} fill="#971d2e" stroke="#e7c26a" stroke-width="1.5" />
    </>
  );
}

/** The table does not know this card's suit, and so draws none. */
function RankFace({ card }: { card: Card }): JSX.Element {
  return (
    <>
      <Box width={212} height={312} rx="10" fill="none" stroke="#b08a2e" stroke-width="4" />
      <text class={css("rank")} y="66" text-anchor="middle" font-size={card === "T" ? 160 : 190} fill={BLACK}>
        {formatRank(card)}
      </text>
    </>
  );
}

function Face({ card }: { card: Card }): JSX.Element {
  const suit = suitOf(card);
  if (!suit) return <RankFace card={card} />;
  const [rank, shape] = [rankOf(card), SUIT_SHAPES[suit]];
  const pip = (x: number, y: number, size: number): JSX.Element => (
    <path
      key={`${x} ${y}`}
      d={shape}
      transform={`translate(${x} ${y}) scale(${size / 100}) rotate(${y > 0 ? 180 : 0})`}
    />
  );
  const [sides = [], middle = []] = PIPS[rank] ?? [];
  const crown = CROWNS[rank];
  return (
    <g fill={isRed(card) ? RED : BLACK}>
      {crown && <Box width={128} height={260} rx="6" fill="#f7ecd0" stroke="#b08a2e" stroke-width="3" />}
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <text
            x="-93"
            y="-118"
            text-anchor="middle"
            font-size="58"
            textLength={rank === "T" ? 50 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {formatRank(card)}
          </text>
          {pip(-94, -88, 38)}
          {crown && (
            <>
              <path d="M-62 0Q-58-34-20-38H20Q58-34 62 0Z" />
              <path d="M-30-36L-14 0H14L30-36Z" fill="#24478f" stroke="#e7c26a" stroke-width="4" />
              <path d="M-26-80H26Q38-50 30-34H-30Q-38-50-26-80Z" fill="#8a6420" />
              <ellipse cy="-58" rx="20" ry="24" fill="#fbe3c4" />
              <path d="M-12-62h7m10 0h7M-6-47q6 4 12 0" stroke={BLACK} stroke-width="3" fill="none" />
              <path d={crown} fill="#d9a92f" stroke="#8a6420" stroke-width="2" />
            </>
          )}
        </g>
      ))}
      {rank === "A" && pip(0, 0, 120)}
      {sides.flatMap((y) => [pip(-42, y, 54), pip(42, y, 54)])}
      {middle.map((y) => pip(0, y, 54))}
    </g>
  );
}

export function CardFan(): JSX.Element {
  return (
    <div class={css("fan")} aria-hidden="true">
      <PlayingCard card="KS" />
      <PlayingCard card="9H" />
    </div>
  );
}
