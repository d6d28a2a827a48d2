import { columnEdges, type Frame, type PlacedTable } from '../layout/placed.js';
import { sum } from '../model/numbers.js';

/** A table's rules as frames with no width or no height, for the writers that draw them themselves. */
export function rulesOf(table: PlacedTable): Frame[] {
  const { left } = table;
  const width = sum(table.columns);
  const uprights = table.rules === 'grid' ? columnEdges(table) : [];
  return table.rows.flatMap(({ page, top, height }, index) => [
    ...(table.rows[index - 1]?.page === page ? [] : [{ page, left, top, width, height: 0 }]),
    { page, left, top: top + height, width, height: 0 },
    ...uprights.map((x) => ({ page, left: x, top, width: 0, height })),
  ]);
}

/** The shaded part of a table, if it has one. */
export function shadingOf({ rows: [head], headerFill, left, columns }: PlacedTable) {
  if (!head || !headerFill) return undefined;
  return {
    color: headerFill,
    page: head.page,
    left,
    top: head.top,
    width: sum(columns),
    height: head.height,
  };
}

export function channels(color: string): [red: number, green: number, blue: number] {
  const value = Number.parseInt(color, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}
