/** What a slicer would make of an ASCII STL: its size, its volume, its pieces, and edges that leave it open. */
export function inspectStl(text) {
  const corners = [...text.matchAll(/vertex (.+)/g)].map(([, place]) => place.trim());
  const edges = new Map();
  const joined = new Map();
  const rootOf = (corner) => (joined.has(corner) ? rootOf(joined.get(corner)) : corner);
  const numbers = (corner) => corner.split(/\s+/).map(Number);
  let volume = 0;

  for (let first = 0; first < corners.length; first += 3) {
    const face = corners.slice(first, first + 3);
    const [a, b, c] = face.map(numbers);
    for (const [index, from] of face.entries()) {
      const [next, last] = [(index + 1) % 3, (index + 2) % 3];
      const edge = `${from}|${face[next]}`;
      edges.set(edge, (edges.get(edge) ?? 0) + 1);
      if (rootOf(from) !== rootOf(face[next])) joined.set(rootOf(face[next]), rootOf(from));
      volume += (a[index] * (b[next] * c[last] - b[last] * c[next])) / 6;
    }
  }
  const along = (axis) => corners.map((corner) => numbers(corner)[axis]).sort((one, other) => one - other);
  // In a sound solid each edge is walked once in each direction.
  const isOpen = ([edge, count]) => count !== 1 || edges.get(edge.split("|").reverse().join("|")) !== 1;
  return {
    volume,
    size: [0, 1, 2].map(along).map((places) => places.at(-1) - places[0]),
    pieces: new Set(corners.map(rootOf)).size,
    openEdges: [...edges].filter(isOpen).length,
  };
}
