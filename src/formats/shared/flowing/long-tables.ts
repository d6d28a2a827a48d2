// Makes LibreOffice 25.2 and earlier fill each page of a long table. They cut it into parts of a few rows before they know
// their heights, and join up to 20 parts again in each pass over a page. They make another pass only if the text
// of a cell asks for more height. A pass may join as little as one row, so in each row the space after one cell's text
// reaches past the row, whose height is fixed.
import type { PlacedCell, PlacedGrid } from '../../../model/layout/table.js';

/** A part has at least one row, so one pass can join a table of this many rows. */
const ROWS_PER_PASS = 20;

/** In points. LibreOffice 25.2 can let a row grow to hold its content in spite of its fixed height, so this is tiny. */
const OVERFLOW = 0.1;

/** In a table that is kept whole, many rows may grow, so only one in this many overflows. The keep joins most parts. */
const ROW_INTERVAL_IF_KEPT = 10;

function canTakeSpace({ verticalAlign, grid, blocks, lines }: PlacedCell): boolean {
  return verticalAlign === 'top' && !grid && !blocks && !lines[0]?.rotation;
}

/** The space after a cell's text that makes LibreOffice pass over the page again. For most cells it is 0. */
export function measureOverflowingGap(
  cell: PlacedCell,
  { rows, paddingY, keepWhole }: PlacedGrid & { keepWhole?: boolean },
): number {
  // No part is left to join after the last row.
  if (rows.length <= ROWS_PER_PASS || cell.row === rows.length - 1) return 0;
  if (keepWhole && (cell.row + 1) % ROW_INTERVAL_IF_KEPT !== 0) return 0;
  if (cell.column !== rows[cell.row]?.cells.find(canTakeSpace)?.column) return 0;
  const textHeight = Math.max(1, cell.lines.length) * cell.paragraphStyle.lineHeight;
  return Math.max(0, cell.frame.height - paddingY - textHeight) + OVERFLOW;
}
