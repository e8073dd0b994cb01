/** All the items if they fit these rows. If not, the last row is left free to say how many more there are. */
export function firstThatFit<Item>(items: readonly Item[], rows: number): readonly Item[] {
  return items.length > rows ? items.slice(0, rows - 1) : items;
}
