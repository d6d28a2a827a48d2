import type { Cell } from './document.js';

type Spans = Pick<Cell, 'rowSpan' | 'columnSpan'>;

export interface Sited<Content> {
  cell: Content;
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
}

/** Gives each cell the first free place in its row, as HTML does. `fault` says why the cells make no rectangle. */
export function site<Content extends Spans>(rows: readonly (readonly Content[])[]) {
  const cells: Sited<Content>[] = [];
  // For each column, the first row that no cell covers yet.
  const free: number[] = [];
  let fault: { row: number; cause: string } | undefined;
  let columns = 0;
  rows.forEach((own, row) => {
    let column = 0;
    for (const cell of own) {
      const { rowSpan = 1, columnSpan = 1 } = cell;
      while ((free[column] ?? 0) > row) column++;
      cells.push({ cell, row, column, rowSpan, columnSpan });
      if (row + rowSpan > rows.length)
        fault ??= { row, cause: 'a cell of this row spans more rows than there are' };
      for (const end = column + columnSpan; column < end; column++) {
        if ((free[column] ?? 0) > row)
          fault ??= { row, cause: 'a cell of this row runs into one from above' };
        free[column] = row + rowSpan;
      }
    }
    const covered = free.filter((next) => next > row).length;
    if (row === 0) columns = covered;
    if (columns === 0) fault ??= { row, cause: 'the first row of a table needs at least one cell' };
    if (covered !== columns || free.length > columns) {
      const cause = `this row has ${covered} cells and the first has ${columns}. Write "" for an empty cell, and quote text that holds a comma.`;
      fault ??= { row, cause };
    }
  });
  return { cells, columns, fault };
}

/** How many rows the first one holds together. */
export function headerRows(cells: readonly Sited<unknown>[]): number {
  let rows = 1;
  for (const { row, rowSpan } of cells) if (row < rows) rows = Math.max(rows, row + rowSpan);
  return rows;
}
