// Tables, with fixed column widths and exact row heights (ECMA-376 Part 1, 17.4).

import { sum } from '../../base/numbers.js';
import { type Child, el, type Xml } from '../../base/xml.js';
import type { TableRules } from '../../model/document-settings.js';
import type { PlacedTable } from '../../model/layout/blocks.js';
import { getSection, opensSection } from '../../model/layout/sections.js';
import {
  isLongTable,
  type PlacedCell,
  type PlacedGrid,
  TABLE_FOOT,
  TABLE_RULE,
} from '../../model/layout/table.js';
import { measureOverflowingGap } from '../shared/flowing/long-tables.js';
import { findPurposeInCell } from '../shared/flowing/named-styles.js';
import { NO_GAP, type ParagraphPlacement, planTableSpacer } from '../shared/flowing/placement.js';
import { CELL_SIDES, findRuledSides, mapCoveringCells } from '../shared/table-grid.js';
import type { DocxContext } from './context.js';
import { createShading } from './formatting.js';
import { writeImage } from './image.js';
import { valueElement } from './nodes.js';
import { writeParagraph } from './paragraph.js';
import { createFixedHeightParagraph, createThinParagraph } from './textless-paragraph.js';
import { toTwips } from './units.js';

/** A border's width is in eighths of a point. */
function createRule(side: string, { ruleColor }: PlacedGrid): Xml {
  return el(`w:${side}`, {
    'w:val': 'single',
    'w:sz': TABLE_RULE.width * 8,
    'w:space': 0,
    'w:color': ruleColor.toUpperCase(),
  });
}

const VERTICAL_ALIGNMENTS = { middle: 'center', bottom: 'bottom' };

/** The children of w:tblBorders for each pattern of rules. */
const TABLE_BORDERS: Record<TableRules, string[]> = {
  grid: ['top', 'left', 'bottom', 'right', 'insideH', 'insideV'],
  horizontal: ['top', 'bottom', 'insideH'],
  booktabs: ['top', 'bottom'],
  frame: ['top', 'left', 'bottom', 'right'],
  none: [],
};

/** The flags of w:tblLook. Both turn banding off, and the first also says that the first row is a header. */
const TABLE_LOOK = { withHeader: '0620', withoutHeader: '0600' };

const FIXED_LAYOUT = el('w:tblLayout', { 'w:type': 'fixed' });

export function createWidth(tag: string, points: number): Xml {
  return el(tag, { 'w:w': toTwips(points), 'w:type': 'dxa' });
}

export function createExactRowHeight(points: number): Xml {
  return el('w:trHeight', { 'w:val': toTwips(points), 'w:hRule': 'exact' });
}

function createColumnGrid(widths: number[]): Xml {
  const gridColumns = widths.map((width) => el('w:gridCol', { 'w:w': toTwips(width) }));
  return el('w:tblGrid', {}, gridColumns);
}

function hasRulesBetweenRows({ rules }: PlacedGrid): boolean {
  return TABLE_BORDERS[rules].includes('insideH');
}

function createTableProperties(grid: PlacedGrid, isNested: boolean, { dialect, layout }: DocxContext): Xml {
  const { rules, columnWidths, offset, padding, headerRowCount } = grid;
  // Before Word 2013, the indent of an outer table reaches to the first cell's text, not to the table's edge.
  const indent = offset + (dialect < 15 && !isNested ? padding : 0);
  const borders = TABLE_BORDERS[rules].map((side) => createRule(side, grid));
  const cellMargins = [
    createWidth('w:top', Math.max(0, grid.paddingY - (hasRulesBetweenRows(grid) ? TABLE_RULE.width : 0))),
    createWidth('w:left', padding),
    // Word would add a bottom margin to a row's exact height, which already includes that padding.
    createWidth('w:bottom', 0),
    createWidth('w:right', padding),
  ];
  return el(
    'w:tblPr',
    {},
    // LibreOffice 7.4 gives a table that states no direction that of its first paragraph.
    layout.writing && el('w:bidiVisual', { 'w:val': grid.isRightToLeft ? undefined : 'off' }),
    createWidth('w:tblW', sum(columnWidths)),
    createWidth('w:tblInd', indent),
    borders.length > 0 && el('w:tblBorders', {}, borders),
    FIXED_LAYOUT,
    el('w:tblCellMar', {}, cellMargins),
    valueElement('w:tblLook', headerRowCount > 0 ? TABLE_LOOK.withHeader : TABLE_LOOK.withoutHeader),
  );
}

function createCellProperties(cell: PlacedCell, isContinuation: boolean, grid: PlacedGrid): Xml {
  const { columnSpan, rowSpan, fill, frame, padding, verticalAlign, borderSides } = cell;
  // The table's own borders cannot draw a rule under the header alone.
  const needsHeaderRule =
    !hasRulesBetweenRows(grid) &&
    cell.row + rowSpan === grid.headerRowCount &&
    findRuledSides(grid, cell).bottom;
  const ownSides = CELL_SIDES.filter(
    (side) => borderSides.includes(side) || (side === 'bottom' && needsHeaderRule),
  );
  return el(
    'w:tcPr',
    {},
    createWidth('w:tcW', frame.width),
    columnSpan > 1 && valueElement('w:gridSpan', columnSpan),
    rowSpan > 1 && el('w:vMerge', { 'w:val': isContinuation ? undefined : 'restart' }),
    ownSides.length > 0 &&
      el(
        'w:tcBorders',
        {},
        ownSides.map((side) => createRule(side, grid)),
      ),
    fill && createShading(fill),
    padding !== grid.padding &&
      el('w:tcMar', {}, createWidth('w:left', padding), createWidth('w:right', padding)),
    verticalAlign !== 'top' && valueElement('w:vAlign', VERTICAL_ALIGNMENTS[verticalAlign]),
  );
}

function writeCellText(cell: PlacedCell, placement: ParagraphPlacement, context: DocxContext): Xml {
  const writePlain = (finalPlacement: ParagraphPlacement) =>
    writeParagraph(cell, 'cell', finalPlacement, context);
  return context.cellHook ? context.cellHook(cell, placement, writePlain) : writePlain(placement);
}

/** Writes a cell's text or its blocks. The first paragraph takes the page break of `placement`, and the last its gap. */
function writeCellParagraphs(cell: PlacedCell, placement: ParagraphPlacement, context: DocxContext): Child {
  const { blocks } = cell;
  if (!blocks) return writeCellText(cell, placement, context);
  return blocks.map((block, index) => {
    const blockPlacement = {
      gap: block.gap + (index === blocks.length - 1 ? placement.gap : 0),
      keepWithNext: Boolean(placement.keepWithNext),
      breakBefore: Boolean(placement.breakBefore) && index === 0,
    };
    return block.kind === 'image'
      ? writeImage({ ...block, ...blockPlacement }, context)
      : writeParagraph(block, findPurposeInCell(block), blockPlacement, context);
  });
}

function writeCellContent(
  cell: PlacedCell,
  placement: ParagraphPlacement,
  grid: PlacedGrid,
  context: DocxContext,
): Child {
  if (cell.spacerHeight) {
    const rest = writeCellContent(
      { ...cell, spacerHeight: 0 },
      { ...placement, breakBefore: false },
      grid,
      context,
    );
    return [createFixedHeightParagraph(cell.spacerHeight, placement), rest];
  }
  // A cell has no bottom margin, so the space after its last paragraph keeps the content off the bottom.
  const gap = cell.verticalAlign === 'top' ? measureOverflowingGap(cell, grid) : grid.paddingY;
  if (!cell.grid) return writeCellParagraphs(cell, gap ? { ...placement, gap } : placement, context);
  // A nested table has a paragraph before it and one after it.
  const opening =
    cell.lines.length > 0 || cell.blocks
      ? writeCellParagraphs(cell, placement, context)
      : createFixedHeightParagraph(TABLE_FOOT.spacer, placement);
  return [
    opening,
    writeGrid(cell.grid, undefined, context),
    createFixedHeightParagraph(TABLE_FOOT.spacer, NO_GAP),
  ];
}

/** The properties of a row whose cells do not reach the ends of the grid. `cells` are those that it has, in order. */
export function createSkippedColumns(cells: PlacedCell[], { columnWidths }: PlacedGrid): Child {
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last) return undefined;
  const before = columnWidths.slice(0, first.column);
  const after = columnWidths.slice(last.column + last.columnSpan);
  return [
    before.length > 0 && valueElement('w:gridBefore', before.length),
    after.length > 0 && valueElement('w:gridAfter', after.length),
    before.length > 0 && createWidth('w:wBefore', sum(before)),
    after.length > 0 && createWidth('w:wAfter', sum(after)),
  ];
}

/** DOCX has no pagination properties for a table, so the paragraphs in its cells carry them. */
function writeRow(
  coveringCells: PlacedCell[],
  row: number,
  grid: PlacedGrid,
  tablePlacement: ParagraphPlacement | undefined,
  context: DocxContext,
): Xml {
  const isLastRow = row === grid.rows.length - 1;
  const keepWithNext = isLastRow ? tablePlacement?.keepWithNext : tablePlacement?.keepWhole;
  // A feature may have left out the cells at an end of the row.
  const ownCells = [...new Set(coveringCells.filter(Boolean))];
  const cells = ownCells.map((cell) => {
    const breakBefore = tablePlacement?.breakBefore && row === 0 && cell.column === 0;
    const placement = { gap: 0, keepWithNext, breakBefore };
    // A cell that spans rows is written again, empty, in each later row that it covers.
    const isContinuation = row > cell.row;
    const content = isContinuation
      ? writeCellText({ ...cell, lines: [] }, placement, context)
      : writeCellContent(cell, placement, grid, context);
    return el('w:tc', {}, createCellProperties(cell, isContinuation, grid), content);
  });
  const properties = el(
    'w:trPr',
    {},
    createSkippedColumns(ownCells, grid),
    el('w:cantSplit'),
    createExactRowHeight(grid.rows[row]?.height ?? 0),
    grid.repeatHeader && row < grid.headerRowCount && el('w:tblHeader'),
  );
  return el('w:tr', {}, properties, cells);
}

/** Writes a w:tbl. A table that is nested in a cell has no placement. */
function writeGrid(grid: PlacedGrid, placement: ParagraphPlacement | undefined, context: DocxContext): Xml {
  const rows = mapCoveringCells(grid).map((cells, row) => writeRow(cells, row, grid, placement, context));
  const isNested = placement === undefined;
  return el(
    'w:tbl',
    {},
    createTableProperties(grid, isNested, context),
    createColumnGrid(grid.columnWidths),
    rows,
  );
}

/** The empty paragraph that follows a table and carries its gap. `planTableSpacer` explains the arguments. */
export function createTableSpacer(table: PlacedTable, heightBelowRows?: number): Xml {
  const { height, placement } = planTableSpacer(table, heightBelowRows);
  return createFixedHeightParagraph(height, placement);
}

/**
 * Columns that start in the middle of a page grow with their content, and LibreOffice may not let them grow to hold rows
 * that are kept together. The gap before the table takes it to the next column anyway. LibreOffice needs the keep to
 * join the parts of a long table, so the guard `full-columns-for-long-table` gives that one's columns their full height.
 */
function isInGrowingColumns(table: PlacedTable, { layout }: DocxContext): boolean {
  if (isLongTable(table)) return false;
  const { columns, startsNewPage, firstPage } = getSection(table, layout);
  return Boolean(columns) && !startsNewPage && table.rows[0]?.cells[0]?.frame.page === firstPage;
}

export function writeTable(table: PlacedTable, context: DocxContext): Xml[] {
  const placement = isInGrowingColumns(table, context) ? { ...table, keepWhole: false } : table;
  if (!opensSection(table, context.layout))
    return [writeGrid(table, placement, context), createTableSpacer(table)];
  // LibreOffice puts a paragraph of its own before a table that opens a section, and does not always take it away, so
  // the table gets a thin one of ours. That takes the page break, or the section would start on the page before.
  return [
    createThinParagraph({ gap: 0, breakBefore: table.breakBefore }),
    writeGrid(table, { ...placement, breakBefore: false }, context),
    createTableSpacer(table),
  ];
}

/** A table of one cell with no rules and no padding, so that its content stays where it was. */
export function wrapInSingleCellTable(width: number, content: Xml[]): Xml {
  const noMargins = CELL_SIDES.map((side) => createWidth(`w:${side}`, 0));
  const cell = el(
    'w:tc',
    {},
    el('w:tcPr', {}, createWidth('w:tcW', width)),
    content,
    // A cell has to end with a paragraph.
    content.at(-1)?.name !== 'w:p' && createThinParagraph(),
  );
  return el(
    'w:tbl',
    {},
    el('w:tblPr', {}, createWidth('w:tblW', width), FIXED_LAYOUT, el('w:tblCellMar', {}, noMargins)),
    createColumnGrid([width]),
    el('w:tr', {}, cell),
  );
}
