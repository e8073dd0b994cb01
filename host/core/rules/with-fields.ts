/**
 * The same as `{ ...base, ...more }`, for code that runs at every card. When a spread is followed by a new field,
 * Node 20 makes a new hidden class each time. That is ten times slower, and fills the heap.
 */
export function withFields<Base extends object, const More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}
