// The shapes that the pictures are made of.

export const INK = "#222";

type Anchor = "start" | "middle" | "end";

export function text(x: number, y: number, words: string, anchor: Anchor = "start", style = ""): string {
  return words && `<text x="${x}" y="${y}" text-anchor="${anchor}"${style}>${words}</text>`;
}

export function boldText(x: number, y: number, words: string, anchor?: Anchor): string {
  return text(x, y, words, anchor, ' font-weight="bold"');
}

export function path(steps: string, colour = INK, fill = "none"): string {
  return `<path d="${steps}" stroke="${colour}" stroke-width="2" fill="${fill}"/>`;
}

export function box(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" fill="${fill}" stroke="${INK}" stroke-width="1.5"/>`;
}

/** A whole SVG file: the shapes on white, under a title. */
export function formatPicture(
  title: string,
  width: number,
  height: number,
  shapes: readonly string[],
): string {
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans, Verdana, sans-serif" font-size="13">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    text(20, 38, title, "start", ' font-size="19" font-weight="bold"'),
    ...shapes.filter((shape) => shape !== ""),
    "</svg>",
  ];
  return `${lines.join("\n")}\n`;
}
