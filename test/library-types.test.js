import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "./rigs/room.js";
import { ROOT } from "./rigs/sabot.js";

test("a program that counts on 52 cards with suits still compiles against the library", ({ room }) => {
  const program = room.file(
    "program.mts",
    `import { type Card, type Coup, checkCoup, DECK, dealCard, handOf, parseCard, playCoup, type Rank, type Suit, startCoup, winnerOf } from "${join(ROOT, "dist/index.js")}";
    type Face = \`\${Rank}\${Suit}\`;
    const coup: Coup = DECK.slice(0, 3).reduce(dealCard, startCoup());
    const card: Card = "AS";
    export const faces: (Face | undefined)[] = [
      card,
      parseCard("AS"),
      ...handOf(coup, "banker").cards,
      ...playCoup(DECK.slice(0, 2)).hands.flatMap((hand) => hand.cards),
      ...checkCoup([], []).coup.hands.flatMap((hand) => hand.cards),
    ];
    export const winner: string | null = winnerOf(coup);
    // @ts-expect-error A rank alone is no card of the library's.
    export const rank: Card = "A";`,
  );
  const flags = ["--noEmit", "--strict", "--module", "nodenext", program];
  const { stdout, status } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), flags, {
    cwd: room.folder,
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});
