// Makes LibreOffice 7.4 fill each page of a long table. It cuts such a table into parts of a few rows before it knows
// their heights, and then joins about 20 parts again in each pass over a page. It makes another pass only if the text
// of a cell asks for more height. So the space after some cells' text reaches past their rows, whose heights are fixed.
import type { PlacedCell, PlacedGrid } from '../../../model/layout/table.js';

/** A part has at least one row, so one pass joins at least this many rows. */
const ROWS_PER_PASS = 20;

/** Two cells fall into each pass, in case one row has no cell that can take the space. */
const ROW_INTERVAL = ROWS_PER_PASS / 2;

function canTakeSpace({ verticalAlign, grid, lines }: PlacedCell): boolean {
  return verticalAlign === 'top' && !grid && !lines[0]?.rotation;
}

/** The space after a cell's last paragraph that makes LibreOffice pass over the page again. For most cells it is 0. */
export function measureOverflowingGap(cell: PlacedCell, { rows }: PlacedGrid): number {
  if (rows.length <= ROWS_PER_PASS || cell.row % ROW_INTERVAL !== ROW_INTERVAL - 1) return 0;
  // No part is left to join after the last row, and LibreOffice 25.2 can let that row grow in spite of its fixed height.
  if (cell.row === rows.length - 1) return 0;
  return cell.column === rows[cell.row]?.cells.find(canTakeSpace)?.column ? cell.frame.height : 0;
}
