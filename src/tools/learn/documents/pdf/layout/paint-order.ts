// Measures how much of a page's text is painted out of reading order. The true order is not known, so only what no
// reading order allows counts: text that is painted after text right below it, or after the column that follows it.
// The painted order is changed as little as will mend that, and the words that had to move are out of order.
import { sumOf } from '../../../../../base/numbers.js';
import type { ColumnLine } from './columns.js';
import { overlapsHorizontally, type PageLine } from './lines.js';

/** Lists for each line the indices of those that have to be read before it. */
function listPredecessors(lines: readonly PageLine[], columnLines: readonly ColumnLine[]): number[][] {
  const neighbourByLine = new Map(columnLines.map(({ line, neighbour }) => [line, neighbour]));
  const neighbours = lines.map((line) => neighbourByLine.get(line));
  return lines.map((line) => {
    const predecessors: number[] = [];
    for (let index = 0; index < lines.length; index++) {
      const other = lines[index] as PageLine;
      const isAbove = line.baseline - other.baseline > 0.6 * line.size && overlapsHorizontally(line, other);
      if (isAbove || neighbours[index] === line) predecessors.push(index);
    }
    return predecessors;
  });
}

/** Keeps the order of the indices, except that each comes after its predecessors, which are brought forward. */
function sortTopologically(indices: readonly number[], predecessors: readonly number[][]): number[] {
  const sorted: number[] = [];
  const isSeen = indices.map(() => false);
  const visit = (index: number) => {
    if (isSeen[index]) return;
    isSeen[index] = true;
    for (const predecessor of predecessors[index] ?? []) visit(predecessor);
    sorted.push(index);
  };
  for (const index of indices) visit(index);
  return sorted;
}

/** Counts the words of the heaviest subsequence whose indices rise. */
function countWordsInOrder(sequence: readonly number[], lines: readonly PageLine[]): number {
  const totals: number[] = [];
  for (const index of sequence) {
    const before = totals.reduce(
      (most, total, place) => ((sequence[place] as number) < index ? Math.max(most, total) : most),
      0,
    );
    totals.push(before + (lines[index] as PageLine).words);
  }
  return totals.reduce((most, total) => Math.max(most, total), 0);
}

/** `lines` are in the order of painting. */
export function countWordsOutOfOrder(lines: readonly PageLine[], columnLines: readonly ColumnLine[]): number {
  const predecessors = listPredecessors(lines, columnLines);
  if (predecessors.every((before, index) => before.every((other) => other < index))) return 0;
  const indices = lines.map((_, index) => index);
  const successors = indices.map((): number[] => []);
  for (const index of indices.toReversed())
    for (const before of predecessors[index] ?? []) successors[before]?.push(index);
  // One stray line is mended best by bringing it forward if it is late, and by holding it back if it is early.
  const mendedOrders = [
    sortTopologically(indices, predecessors),
    sortTopologically(indices.toReversed(), successors).reverse(),
  ];
  return (
    sumOf(lines, ({ words }) => words) -
    Math.max(...mendedOrders.map((order) => countWordsInOrder(order, lines)))
  );
}
