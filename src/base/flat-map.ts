// A `flatMap` for the code that runs for each cell, line or run.

/** Does what the method of arrays does, with plain loops, because V8 does not optimise that method. */
export function flatMap<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => readonly Result[],
): Result[] {
  const results: Result[] = [];
  for (const item of items) for (const result of map(item)) results.push(result);
  return results;
}
