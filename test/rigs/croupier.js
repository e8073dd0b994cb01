// Punto banco worked out apart from the product, to check it against.

const worth = (card) => "A23456789".indexOf(card[0]) + 1;
export const total = (cards) => cards.reduce((sum, card) => sum + worth(card), 0) % 10;

function bankerTakes(banker, third) {
  if (third === undefined) return banker < 6;
  if (banker === 3) return worth(third) !== 8;
  return banker < 3 || (banker < 7 && worth(third) >= 2 * banker - 6 && worth(third) <= 7);
}

/** The coup that these cards begin: its hands, the lamps and who is next after each card, and its winner. */
export function coupFrom(cards) {
  const hands = { player: [], banker: [] };
  const steps = [];
  const give = (hand) => hands[hand].push(cards[steps.length]);
  const show = (next, ...lamps) =>
    steps.push({ player: [...hands.player], banker: [...hands.banker], next, lamps });

  for (const [hand, next] of [
    ["player", "banker"],
    ["banker", "player"],
    ["player", "banker"],
  ]) {
    give(hand);
    show(next);
  }
  give("banker");
  const natural = total(hands.player) > 7 || total(hands.banker) > 7;
  if (!natural && total(hands.player) < 6) {
    show("player", "player_draw");
    give("player");
  }
  if (!natural && bankerTakes(total(hands.banker), hands.player[2])) {
    show("banker", "player_stand", "banker_draw");
    give("banker");
  }
  show(null, "player_stand", "banker_stand");

  const [player, banker] = [hands.player, hands.banker].map((hand) => ({ cards: hand, total: total(hand) }));
  const winner = player.total === banker.total ? "tie" : player.total > banker.total ? "player" : "banker";
  return { steps, hands: { player, banker }, winner };
}

/** Every coup of a shoe that is dealt until fewer than six cards are left. */
export function coupsFrom(cards) {
  const coups = [];
  for (let used = 0; cards.length - used >= 6; used += coups.at(-1).steps.length) {
    coups.push(coupFrom(cards.slice(used, used + 6)));
  }
  return coups;
}

/** Numbers from 0 to 1, the same for the same seed. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** A shuffled shoe of labels such as D03AS. */
export function shoeOf(decks, seed) {
  const random = randomFrom(seed);
  const faces = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  return Array.from({ length: decks }, (_, deck) =>
    faces.map((face) => `D${String(deck + 1).padStart(2, "0")}${face}`),
  )
    .flat()
    .map((label) => [random(), label])
    .sort(([one], [other]) => one - other)
    .map(([, label]) => label);
}

export const faceOf = (label) => label.slice(-2);

/** The part of a shoe that is dealt, and its coups. */
export function dealtShoe(decks, seed) {
  const labels = shoeOf(decks, seed);
  const coups = coupsFrom(labels.map(faceOf));
  return { labels: labels.slice(0, coups.flatMap((coup) => coup.steps).length), coups };
}

/** `bytes` cut at these places, taken modulo its length. */
export function chunked(bytes, cuts) {
  const places = [
    0,
    ...cuts.map((cut) => cut % (bytes.length + 1)).sort((one, other) => one - other),
    bytes.length,
  ];
  return places.slice(1).map((end, index) => bytes.subarray(places[index], end));
}
