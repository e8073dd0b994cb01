const WINNERS = { player: 1, tie: 2, banker: 4, "banker-on-six": 5, "forced-end": 7 };
const WITHHELD = 0x80;

export const cardByte = (card) => 0x80 | (" DCSH".indexOf(card[1]) << 4) | " A23456789TJQK".indexOf(card[0]);

export function angelFrame(seq, type, payload) {
  const body = [0x30 + seq, type.charCodeAt(0), ...payload, 0x03];
  const check = body.reduce((sum, byte) => sum ^ byte, 0);
  return [0x05, ...body, ...Buffer.from(check.toString(16).toUpperCase().padStart(2, "0"))];
}

/** A coup's cards in deal order, each after its position. */
function positions({ player, banker }) {
  return [0, 1, 2]
    .flatMap((index) => [
      [0x81 + index, player.cards[index]],
      [0x91 + index, banker.cards[index]],
    ])
    .filter(([, card]) => card);
}

/** An Angel Eye casino shoe, as far as public drivers describe it. */
export class AngelEye {
  withholds = false;
  #seq = 0;

  constructor(line) {
    this.line = line;
  }

  send(type, ...payload) {
    for (let copy = 0; copy < 3; copy++) this.line.write(angelFrame(this.#seq, type, payload));
    this.#seq = (this.#seq % 9) + 1;
  }

  powerUp() {
    this.#seq = 0;
    this.send("S");
  }

  burn(indicator, burned) {
    this.send("D", 0xc0, cardByte(indicator));
    for (const [index, card] of burned.entries()) {
      this.send("D", 0xd0 + burned.length - index - 1, this.withholds ? WITHHELD : cardByte(card));
    }
  }

  /** The coup's cards `from` and up to `to`. `reused` opens it with the card that was overdrawn before. */
  draw({ hands }, { from = 0, to = 6, reused = false } = {}) {
    for (const [position, card] of positions(hands).slice(from, to)) {
      this.send(
        reused && position === 0x81 ? "R" : "D",
        position,
        this.withholds ? WITHHELD : cardByte(card),
      );
    }
  }

  overdraw(card, announced = true) {
    this.send("E", 0x82);
    this.send("d", 0xa0, this.withholds ? WITHHELD : cardByte(card));
    if (announced) this.send("i", 0x81, cardByte(card));
    this.send("e", 0x82);
  }

  result(
    { hands, winner },
    said = winner === "banker" && hands.banker.total === 6 ? "banker-on-six" : winner,
  ) {
    if (this.withholds)
      for (const [position, card] of positions(hands)) this.send("I", position, cardByte(card));
    const pair = ({ cards }) => Number(cards[0][0] === cards[1][0]);
    this.send("G", 0x80 | (WINNERS[said] << 4) | pair(hands.player) | (pair(hands.banker) << 1));
  }

  deal(coup, options) {
    this.draw(coup, options);
    this.result(coup);
  }
}
