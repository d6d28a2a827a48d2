// Arranges a table's cells in the width that it has: chooses the columns, breaks each cell into lines, and sizes the rows.

import { roundToHundredths, sum } from '../../../base/numbers.js';
import { errorAt } from '../../../base/origins.js';
import type { PositionedCell } from '../../../model/cell-positions.js';
import { TABLE_RULE } from '../../../model/layout/table.js';
import { LEFT_SHARE_OF_SLACK } from '../inline/align-line.js';
import { breakIntoLines } from '../inline/break-into-lines.js';
import { UNLIMITED_WIDTH } from '../inline/fill-lines.js';
import {
  type HorizontalExtent,
  type MeasuredCell,
  type MeasuredGrid,
  type MeasuredLines,
  type MeasuredRow,
  measureCellContentHeight,
  measureLinesHeight,
} from '../results/measured.js';
import { changeStyle, type ResolvedStyle } from '../styles.js';
import type { CellContent, GridContent } from './cell-content.js';
import { placeColumns } from './vertical-text.js';
import { chooseColumnWidths, choosePadding, INNER_TABLE_SPARE_WIDTH, resolvePadding } from './widths.js';

const MOST_REPEATED_ROWS = 10;

/** The clockwise rotation of text that reads upwards, in degrees. */
const SIDEWAYS_ROTATION = -90;

/** What all the cells of one grid share. */
interface GridSetting {
  left: number;
  columnWidths: number[];
  defaultPadding: number;
  style: ResolvedStyle;
  origin: object | undefined;
}

/** `origin` is the block to name in an error. The columns leave at least `spareWidth` of the extent free. */
export function arrangeGrid(
  content: GridContent,
  extent: HorizontalExtent,
  style: ResolvedStyle,
  origin: object | undefined,
  spareWidth = 0,
): MeasuredGrid {
  const availableWidth = Math.floor(extent.width - spareWidth);
  const { defaultPadding, needs } = choosePadding(content, style, availableWidth);
  if (sum(needs.character) > availableWidth) {
    throw errorAt(
      origin,
      `${content.columnCount} columns at ${style.size} pt do not fit in ${availableWidth} pt; use fewer, a smaller size or a wider page`,
    );
  }
  const preferredWidth = Math.floor(availableWidth * (style.width ?? 1));
  const columnWidths = chooseColumnWidths(needs, availableWidth, preferredWidth, content.source.widths);
  // Word measures the indent of a right-to-left table from the right and LibreOffice from the left, so it has to be centred.
  const offset = style.isRightToLeft
    ? roundToHundredths((extent.width - sum(columnWidths)) / 2)
    : Math.floor((availableWidth - sum(columnWidths)) * LEFT_SHARE_OF_SLACK[style.place]);

  const setting = { left: extent.left + offset, columnWidths, defaultPadding, style, origin };
  const cells = content.cells.map((cell) => arrangeCell(cell, setting));
  // A rule takes its width from the row, and LibreOffice drops text that a row has no room for.
  const hasRules = style.rules !== 'none' || cells.some(({ borderSides }) => borderSides.length > 0);
  const paddingY = Math.max(style.paddingY, hasRules ? TABLE_RULE.width : 0);
  const rows = stackRows(
    cells,
    measureRowHeights(cells, content.source.rows.length, changeStyle(style, { paddingY })),
  );
  const { headerRowCount } = content;
  return {
    offset,
    columnWidths,
    padding: (cells[0] as MeasuredCell).padding,
    paddingY,
    ruleColor: style.ruleColor,
    rows,
    rules: style.rules,
    headerRowCount,
    repeatHeader: style.repeatHeader && canRepeatHeader(rows, headerRowCount),
  };
}

function arrangeCell(
  { cell, row, column, rowSpan, columnSpan }: PositionedCell<CellContent>,
  setting: GridSetting,
): MeasuredCell {
  const { columnWidths, origin } = setting;
  const left = setting.left + sum(columnWidths.slice(0, column));
  const width = sum(columnWidths.slice(column, column + columnSpan));
  const padding = resolvePadding(cell.padding, setting.defaultPadding);
  const textExtent = { left: left + padding, width: width - 2 * padding };

  const grid = cell.grid && arrangeInnerGrid(cell.grid, textExtent, setting);
  const measuredLines = setCellLines(cell, textExtent, origin);
  const { paragraphStyle, lines } = measuredLines;
  const linesHeight = lines[0]?.rotation
    ? Math.ceil(Math.max(...lines.map((line) => line.width)))
    : measureLinesHeight(measuredLines);
  const blocks = cell.body?.arrange(textExtent);
  const lastBlock = blocks?.at(-1);
  const textHeight = lastBlock ? lastBlock.top + lastBlock.block.height : linesHeight;
  const { text, fill, verticalAlign, borderSides } = cell;
  return {
    row,
    column,
    rowSpan,
    columnSpan,
    text,
    fill,
    left,
    width,
    paragraphStyle,
    lines,
    padding,
    verticalAlign,
    borderSides,
    blocks,
    textHeight,
    grid,
  };
}

function arrangeInnerGrid(
  content: GridContent,
  extent: HorizontalExtent,
  { style, origin }: GridSetting,
): MeasuredGrid {
  const innerStyle: ResolvedStyle = changeStyle(style, { width: 1, rules: 'grid', repeatHeader: false });
  return arrangeGrid(content, extent, innerStyle, origin, INNER_TABLE_SPARE_WIDTH);
}

function setCellLines(
  cell: CellContent,
  extent: HorizontalExtent,
  origin: object | undefined,
): MeasuredLines {
  if (cell.columns) return placeColumns(cell.columns, extent);
  return cell.isSideways
    ? setSidewaysLine(cell, extent)
    : breakIntoLines(cell.fragments, cell.paragraphStyle, extent, { origin });
}

/** Sets a cell's text as one line that reads upwards, in the middle of the cell's width. */
function setSidewaysLine(
  { fragments, paragraphStyle }: CellContent,
  { left, width }: HorizontalExtent,
): MeasuredLines {
  const extent = { left: left + (width - paragraphStyle.lineHeight) / 2, width: UNLIMITED_WIDTH };
  const { lines } = breakIntoLines(fragments, { ...paragraphStyle, align: 'left', indent: 0 }, extent);
  return { paragraphStyle, lines: lines.map((line) => ({ ...line, rotation: SIDEWAYS_ROTATION })) };
}

function measureRowHeights(cells: MeasuredCell[], rowCount: number, style: ResolvedStyle): number[] {
  // A row that only merged cells cover is as high as an empty one.
  const emptyRowHeight = Math.ceil(style.size * style.lineHeight) + 2 * style.paddingY;
  const rowsWithSingleCell = new Set(cells.filter(({ rowSpan }) => rowSpan === 1).map(({ row }) => row));
  const heights = Array.from({ length: rowCount }, (_, row) =>
    rowsWithSingleCell.has(row) ? 0 : emptyRowHeight,
  );

  // Single cells come first, so that a merged cell adds only what it still lacks to its last row.
  for (const cell of cells.toSorted((a, b) => a.rowSpan - b.rowSpan)) {
    const lastRow = cell.row + cell.rowSpan - 1;
    const shortfall =
      measureCellContentHeight(cell) + 2 * style.paddingY - sum(heights.slice(cell.row, lastRow + 1));
    if (shortfall > 0) heights[lastRow] = (heights[lastRow] ?? 0) + shortfall;
  }
  return heights;
}

/** Stacks rows of these heights, and puts each cell into the row that it starts in. */
function stackRows(cells: MeasuredCell[], heights: number[]): MeasuredRow[] {
  const rows: MeasuredRow[] = [];
  let top = 0;
  for (const height of heights) {
    rows.push({ top, height, cells: [] });
    top += height;
  }
  for (const cell of cells) rows[cell.row]?.cells.push(cell);
  return rows;
}

/** In a DOCX, LibreOffice repeats no header of very many rows, and it counts the rows anew after a table in a cell. */
function canRepeatHeader(rows: MeasuredRow[], headerRowCount: number): boolean {
  if (headerRowCount === 0 || headerRowCount >= rows.length || headerRowCount > MOST_REPEATED_ROWS)
    return false;
  return !rows.slice(1, headerRowCount).some((row) => row.cells.some((cell) => cell.grid));
}
