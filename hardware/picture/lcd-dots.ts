// Draws the LCD's text as dots, so that it looks the same whichever fonts the reader has.
import { GLYPHS } from "../../host/present/lcd/glyphs.js";

export const CELL = { width: 5, height: 8 };

/** Each character, and its five columns of dots as bytes in hex. The lowest bit is the top dot. */
const FONT = `
  0:3e5149453e 1:00427f4000 2:4261514946 3:2141454b31 4:1814127f10 5:2745454539 6:3c4a494930 7:0171090503
  8:3649494936 9:064949291e >:0041221408 A:7e1111117e B:7f49494936 C:3e41414122 D:7f4141221c E:7f49494941
  F:7f09090901 G:3e4149497a H:7f0808087f I:00417f4100 J:2040413f01 K:7f08142241 L:7f40404040 M:7f020c027f
  N:7f0408107f O:3e4141413e P:7f09090906 Q:3e4151215e R:7f09192946 S:4649494931 T:01017f0101 U:3f4040403f
  V:1f2040201f W:3f4038403f X:6314081463 Y:0708700807 Z:6151494543 a:2054545478 b:7f48444438 c:3844444420
  d:384444487f e:3854545418 f:087e090102 g:0c5252523e h:7f08040478 i:00447d4000 j:2040443d00 k:7f10284400
  l:00417f4000 m:7c04180478 n:7c08040478 o:3844444438 p:7c14141408 q:081414187c r:7c08040408 s:4854545420
  t:043f444020 u:3c4040207c v:1c2040201c w:3c4030403c x:4428102844 y:0c5050503c z:4464544c44
  ::0036360000
`;

const COLUMNS = new Map(
  [...FONT.matchAll(/(\S):(\w+)/g)].map(([, character, hex = ""]) => [character, Buffer.from(hex, "hex")]),
);

/** The lit dots of one character, as the steps of an SVG path in which a dot is one unit wide. */
export function dotsOf(character: string): string {
  const isLit = shapeOf(character);
  let steps = "";
  for (let y = 0; y < CELL.height; y++) {
    for (let x = 0; x < CELL.width; x++) if (isLit(x, y)) steps += `M${x} ${y}h.9v.9h-.9z`;
  }
  return steps;
}

function shapeOf(character: string): (x: number, y: number) => boolean {
  const hasBit = (byte: number | undefined, bit: number): boolean => ((byte ?? 0) & (1 << bit)) !== 0;
  // The suits have the shapes that Sabot sends to a real LCD.
  const rows = GLYPHS.find(([glyph]) => glyph === character)?.[1];
  if (rows) return (x, y) => hasBit(rows[y], CELL.width - 1 - x);
  const columns = COLUMNS.get(character);
  if (columns) return (x, y) => hasBit(columns[x], y);
  throw new Error(`The picture's font has no "${character}". Add it to FONT in lcd-dots.ts.`);
}
