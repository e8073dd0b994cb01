/** Numbers from 0 up to 1. */
export type Random = () => number;

/** The same seeds give the same numbers on every machine and in every release, so a class can share an exam. */
export function seeded(...seeds: number[]): Random {
  let state = 0;
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (again ^ (again >>> 16)) >>> 0;
  };
  for (const seed of seeds) state = next() ^ seed ^ Math.floor(seed / 2 ** 32);
  return () => next() / 2 ** 32;
}

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

/** Picks each name as often as its share of the whole. */
export function anyByShare(shares: ReadonlyMap<string, number>, random: Random): string {
  let left = random() * [...shares.values()].reduce((sum, share) => sum + share);
  for (const [name, share] of shares) {
    left -= share;
    if (left < 0) return name;
  }
  return [...shares.keys()][0] ?? "";
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
