// Styles and measures the text of a table's cells, before the columns have widths.

import { errorAt } from '../../../base/origins.js';
import { listOwnTexts } from '../../../model/cell-content.js';
import { countHeaderRows, type PositionedCell, positionCells } from '../../../model/cell-positions.js';
import type { Cell, Table, TableGrid, Text } from '../../../model/document.js';
import type { Alignment } from '../../../model/document-settings.js';
import type { PlacedCell } from '../../../model/layout/table.js';
import type { ParagraphStyle, TextFragment } from '../../../model/layout/text.js';
import { toPlainText } from '../../../model/text.js';
import { listSides } from '../blocks/borders.js';
import type { LayoutContext } from '../context.js';
import { EMPTY_LIST, type MeasuredLines, type Section } from '../results/measured.js';
import { changeStyle, type ResolvedStyle, resolveElementStyle } from '../styles.js';
import { type CellBody, prepareCellBody } from './cell-body.js';
import { isFigure, isNil } from './figures.js';
import { breakIntoColumns, measureColumnsWidth } from './vertical-text.js';
import { measureWidthNeeds, type WidthNeeds } from './width-needs.js';

export interface CellContent extends Pick<PlacedCell, 'padding' | 'verticalAlign' | 'borderSides'> {
  text: Text;
  paragraphStyle: ParagraphStyle;
  fragments: TextFragment[];
  fill: string | undefined;
  /** What the cell's own text or body needs, without the padding. */
  needs: WidthNeeds;
  body: CellBody | undefined;
  /** Whether the text reads upwards. */
  isSideways: boolean;
  /** The columns of vertical text, which do not depend on the cell's width. */
  columns: MeasuredLines | undefined;
  /** A table inside the cell. */
  grid: GridContent | undefined;
}

export interface GridContent {
  source: TableGrid;
  cells: PositionedCell<CellContent>[];
  headerRowCount: number;
  columnCount: number;
}

/** The outermost table, whose style also holds for the tables inside its cells. */
interface TableContext {
  table: Table;
  tableStyle: ResolvedStyle;
  section: Section;
  context: LayoutContext;
}

export function measureGridContent(source: TableGrid, tableContext: TableContext): GridContent {
  const { cells, columns: columnCount } = positionCells(source.rows);
  const headerRowCount = source.header ? countHeaderRows(cells) : 0;
  // In a right-to-left table, every column is flush right already.
  const isFigureColumn = tableContext.context.measurer.isRightToLeft
    ? []
    : findFigureColumns(cells, headerRowCount);
  const measuredCells = cells.map((position) => {
    const isHeader = position.row < headerRowCount;
    const defaultAlignment = chooseDefaultAlignment(
      position.columnSpan,
      isHeader,
      isFigureColumn[position.column] === true,
    );
    const isStriped = !isHeader && (position.row - headerRowCount) % 2 === 1;
    const place = { isHeader, isStriped, defaultAlignment, hasGivenWidth: source.widths !== undefined };
    return { ...position, cell: measureCellContent(position.cell, place, tableContext) };
  });
  return { source, cells: measuredCells, headerRowCount, columnCount };
}

/** Tells for each column whether all the text under its header is figures. A column with no such text has no entry. */
function findFigureColumns(cells: PositionedCell<Cell>[], headerRowCount: number): (boolean | undefined)[] {
  const isFigureColumn: (boolean | undefined)[] = [];
  for (const { cell, row, column, columnSpan } of cells) {
    const text = cell.body ? listOwnTexts(cell).map(toPlainText).join(' ') : toPlainText(cell.text);
    if (row >= headerRowCount && columnSpan === 1 && text && !isNil(text))
      isFigureColumn[column] = (isFigureColumn[column] ?? true) && isFigure(text);
  }
  return isFigureColumn;
}

/** A header over several columns is centred, and a column of figures is flush right. */
function chooseDefaultAlignment(columnSpan: number, isHeader: boolean, isInFigureColumn: boolean): Alignment {
  if (columnSpan > 1) return isHeader ? 'center' : 'left';
  return isInFigureColumn ? 'right' : 'left';
}

/** What follows from a cell's place in its table. */
interface CellPlace {
  isHeader: boolean;
  /** Whether the cell starts in a row that the table's stripes fill. */
  isStriped: boolean;
  defaultAlignment: Alignment;
  /** Whether the model gives the widths of the columns. */
  hasGivenWidth: boolean;
}

function measureCellContent(
  cell: Cell,
  { isHeader, isStriped, defaultAlignment, hasGivenWidth }: CellPlace,
  tableContext: TableContext,
): CellContent {
  const { table, tableStyle, section, context } = tableContext;
  const { document, measurer, advanceCounter } = context;
  const cellStyle = cell.style ? resolveElementStyle(table, document, cell.style) : tableStyle;
  const textStyle: ResolvedStyle = changeStyle(cellStyle, {
    bold: cell.style?.bold ?? (cellStyle.bold || isHeader),
    align: cell.style?.align ?? (cellStyle.align === 'left' ? defaultAlignment : cellStyle.align),
    color: cell.style?.color ?? (isHeader ? cellStyle.headerColor : undefined) ?? cellStyle.color,
    indent: cell.style?.indent ?? 0,
    indentRight: 0,
    firstIndent: 0,
    spaceAfter: 0,
    hyphenate: false,
    fill: undefined,
  });
  const fragments = measurer.measureText(cell.text, textStyle, table.origin, { advanceCounter });
  const body = cell.body && prepareCellBody(cell.body, textStyle, hasGivenWidth, section, context);
  const grid = cell.table && measureGridContent(cell.table, tableContext);
  const paragraphStyle = measurer.getParagraphStyle(textStyle);

  const isSideways = textStyle.sideways && (fragments.length > 0 || body !== undefined);
  const isVertical = textStyle.vertical > 0 && (fragments.length > 0 || body !== undefined);
  const isPlain = !grid && !body && !fragments.some(({ runStyle }) => runStyle.inline);
  if (isSideways && (!isPlain || fragments.some(({ text }) => text === '\n')))
    throw errorAt(
      table.origin,
      'a sideways cell holds one line of plain text: no link, key, value, body or table',
    );
  if (isVertical && (!isPlain || isSideways))
    throw errorAt(
      table.origin,
      'a vertical cell holds plain text that is not sideways: no link, key, value, body or table',
    );
  if (isVertical && (measurer.isRightToLeft || fragments.some(({ runStyle }) => runStyle.bidi)))
    throw errorAt(table.origin, 'right-to-left text cannot be vertical');

  const columns = isVertical
    ? breakIntoColumns(fragments, paragraphStyle, textStyle.vertical, table.origin)
    : undefined;
  const turnedWidth = columns ? measureColumnsWidth(columns) : paragraphStyle.lineHeight;
  const needs =
    isSideways || columns
      ? { character: turnedWidth, word: turnedWidth, line: turnedWidth }
      : (body?.needs ?? measureWidthNeeds(fragments, textStyle.size, paragraphStyle.indent));
  const rowFill =
    (isHeader ? cellStyle.headerFill : undefined) ?? (isStriped ? cellStyle.stripes : undefined);
  // A cell's own `fill`, which may be `none`, is in its resolved style, and hides the colour of its row.
  const fill = cell.style?.fill ? cellStyle.fill : (rowFill ?? cellStyle.fill);
  return {
    text: cell.text,
    paragraphStyle,
    fragments,
    fill,
    needs,
    padding: textStyle.padding,
    verticalAlign: textStyle.verticalAlign,
    borderSides: cell.style?.border ? listSides(cell.style.border) : EMPTY_LIST,
    isSideways,
    columns,
    body,
    grid,
  };
}
