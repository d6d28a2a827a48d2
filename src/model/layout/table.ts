// The measures of a laid-out table, and the functions that read its rows and cells. Lengths are in points.
import { flatMap } from '../../base/flat-map.js';
import { sumOf } from '../../base/numbers.js';
import { LAYOUT_ROLE, type Run } from '../document.js';
import type { PlacedCell, PlacedRow, PlacedTable } from './blocks.js';
import type { Line } from './text.js';

export type { PlacedCell, PlacedGrid, PlacedRow } from './blocks.js';

/** The default room at each side of a cell's text (`x`), and the room above and below it (`y`). */
export const CELL_PADDING = { x: 5, y: 2 };

/** The width and the default colour of the lines that are drawn round and between cells. */
export const TABLE_RULE = { width: 0.5, color: '7f7f7f' };

/**
 * What stands between a table's rows and its gap, `height` in all: the last rule, and then an empty paragraph of the
 * height `spacer`, which carries the gap and parts the table from a next one. Both fit in the slack at a page's end.
 */
export const TABLE_FOOT = { height: 1, spacer: 0.1 };

/** LibreOffice 25.2 and earlier may cut a table of more rows into parts as they open a file, before they know any height. */
const MOST_ROWS_OF_SHORT_TABLE = 10;

export function isLongTable({ rows }: { rows: readonly unknown[] }): boolean {
  return rows.length > MOST_ROWS_OF_SHORT_TABLE;
}

export function listCells(rows: readonly PlacedRow[]): PlacedCell[] {
  return flatMap(rows, (row) => row.cells);
}

/** Lists the lines of a cell's text or body, and then those of the table inside it. */
export function listCellLines({ lines, blocks, grid }: PlacedCell): Line[] {
  const ownLines = blocks ? blocks.flatMap((block) => (block.kind === 'text' ? block.lines : [])) : lines;
  return grid ? [...ownLines, ...listCells(grid.rows).flatMap(listCellLines)] : ownLines;
}

export function sumRowHeights(rows: readonly { height: number }[]): number {
  return sumOf(rows, (row) => row.height);
}

/** Puts the rows that merged cells hold together into one group. A page can end only between two groups. */
export function groupMergedRows<Row extends { cells: readonly { rowSpan: number }[] }>(
  rows: readonly Row[],
): Row[][] {
  const groups: Row[][] = [];
  let groupEnd = 0;
  for (const [index, row] of rows.entries()) {
    if (index >= groupEnd) groups.push([]);
    groups.at(-1)?.push(row);
    for (const { rowSpan } of row.cells) groupEnd = Math.max(groupEnd, index + rowSpan);
  }
  return groups;
}

/**
 * Whether a table only arranges its content. It does if it has no header, and either its role says so, or it has no
 * rules and holds the keys and values of a form or cells with bodies.
 */
export function isLayoutTable(table: PlacedTable): boolean {
  if (table.headerRowCount > 0) return false;
  if (table.element.role === LAYOUT_ROLE) return true;
  const isFormPart = ({ role }: Run) => role === 'key' || role === 'value';
  return (
    table.rules === 'none' &&
    listCells(table.rows).some(({ blocks, text }) => blocks || text.some(isFormPart))
  );
}
