// The blocks of a layout. There is one for each element of the Document. Lengths are in points.

import { flatMap } from '../../base/flat-map.js';
import type { Chart, Element, Equation, Image, Sidebar, Table, Text, TextElement } from '../document.js';
import type { Alignment, BreakKind, TableRules, VerticalAlignment } from '../document-settings.js';
import type { Formula } from '../formula.js';
import type { ListLabel } from '../marker.js';
import type { BorderSide } from './border.js';
import type { ChartDrawing, ChartTextStyles } from './chart.js';
import type { Frame } from './page.js';
import type { ReferenceTarget } from './references.js';
import {
  type FormulaDrawing,
  type FormulaExtent,
  isRestyled,
  type LaidOutText,
  type Line,
  type ParagraphStyle,
  type PlacedNote,
  type TextFragment,
} from './text.js';

/** The room between a sidebar's edge and its text. */
export const SIDEBAR_PADDING = 7;

/** A line that holds a picture is this much higher than the picture. */
export const PICTURE_LEADING = 1;

/** What all blocks have. The members from `gap` on tell a flowing format how to make a word processor agree. */
interface PlacedBlockBase<Source extends Element> {
  id: string;
  element: Source;
  /** This is set if references or links point at the block. */
  target?: ReferenceTarget;
  /** The index of the block's section among those of the layout. */
  sectionIndex: number;
  /** The room that the block takes. A block that runs over the end of a page or a column has no frame. */
  frame: Frame | undefined;
  /** The gap to the next block. It is written as space after, because renderers treat space before differently. */
  gap: number;
  /** Whether the file has to keep the block on one page. */
  keepWhole: boolean;
  /** Whether the file has to keep the block on the page where the next one starts. */
  keepWithNext: boolean;
  /** Whether the file has to turn widow and orphan control off for the block. */
  allowsLoneLines: boolean;
  /** Whether the file has to ask for the new page that the block starts on. */
  breakBefore: boolean;
  /** The heights of the empty paragraphs that follow the block. */
  fillers: readonly number[];
  /** The breaks that follow the fillers, each in an empty paragraph of its own. */
  breaksAfter: readonly BreakKind[];
}

/** A paragraph, a heading, an item of a list, a code block, or a rule, which has one empty line and a border. */
export interface PlacedText extends PlacedBlockBase<TextElement>, LaidOutText {
  kind: 'text';
  label?: ListLabel;
  /** The footnotes that the text cites. */
  notes: readonly PlacedNote[];
  /** A drop cap, and the number of lines that stand beside it. Its line is also the first of `lines`. */
  dropCap?: { line: Line; lineCount: number };
}

export interface PlacedSidebar extends PlacedBlockBase<Sidebar>, LaidOutText {
  kind: 'sidebar';
  frame: Frame;
  fill: string;
  /** The distance from the left of the column. */
  offset: number;
  /** The height that the sidebar takes in the flow of blocks. Beside a paragraph, that is next to none. */
  height: number;
}

export interface PlacedEquation extends PlacedBlockBase<Equation>, FormulaDrawing {
  kind: 'equation';
  frame: Frame;
  formula: Formula;
  /** The size of the formula's object in an ODT. */
  objectExtent: FormulaExtent;
  /** The formula's baseline. Like `glyphs`, `strokes` and `ink`, it is measured from the frame's top left corner. */
  baseline: number;
  paragraphStyle: ParagraphStyle;
  /** The rectangle round the formula, which reaches to the frame's right edge if the equation has a number. */
  ink: Omit<Frame, 'page'>;
  /** The equation's number, with its brackets. */
  number?: TextFragment[];
  /** The number as a paragraph of its own, if it has no room beside the formula. */
  numberBelow?: LaidOutText;
}

export type PlacedCellBlock = PlacedText | PlacedImage;

export interface PlacedCell extends LaidOutText {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  frame: Frame;
  fill: string | undefined;
  /** The text as the Document has it. */
  text: Text;
  /** The room at each side of the content. */
  padding: number;
  verticalAlign: VerticalAlignment;
  /** The height of an empty paragraph that moves the content down, where renderers would differ on `verticalAlign`. */
  spacerHeight?: number;
  /** The sides that have a rule whatever the table's `rules` are. */
  borderSides: readonly BorderSide[];
  /** The cell's paragraphs, items and pictures. A cell that has them has no text and no lines of its own. */
  blocks?: PlacedCellBlock[];
  /** A table inside the cell, under its text. */
  grid?: PlacedGrid;
}

export interface PlacedRow {
  height: number;
  /** The cells that start in this row. */
  cells: PlacedCell[];
}

/** The rows and columns of a table, whether it is a block or stands inside a cell. */
export interface PlacedGrid {
  /** The distance from the left of the page's column, or of the text of the cell that holds the grid. */
  offset: number;
  /** The width of each column. */
  columnWidths: number[];
  /** The padding of the first cell, which a file states as that of the whole table. */
  padding: number;
  /** The room above and below the content of each cell. */
  paddingY: number;
  ruleColor: string;
  rows: PlacedRow[];
  rules: TableRules;
  /** How many of the first rows make up the header. */
  headerRowCount: number;
  repeatHeader: boolean;
  /** Whether the first column is on the right. The offset and the sides of the cells then count from there too. */
  isRightToLeft?: boolean;
}

export interface PlacedTable extends PlacedBlockBase<Table>, PlacedGrid {
  kind: 'table';
  /** The header's rows as they stand again on each later page or column, each time before one of the table's rows. */
  repeats: { before: PlacedRow; rows: PlacedRow[] }[];
}

export interface PlacedImage extends PlacedBlockBase<Image> {
  kind: 'image';
  frame: Frame;
  align: Alignment;
}

export interface PlacedChart extends PlacedBlockBase<Chart> {
  kind: 'chart';
  frame: Frame;
  align: Alignment;
  drawing: ChartDrawing;
  /** A chart that is too small for any text has none. */
  textStyles?: ChartTextStyles;
}

/** A block that can be written as a picture. */
export type PlacedFigure = PlacedImage | PlacedChart;

/** All that is needed to draw a picture, whether it is a block or stands in a running head. */
export type PlacedPicture = Pick<PlacedImage, 'kind' | 'element' | 'frame'> | PlacedChart;

export type PlacedBlock =
  PlacedText | PlacedSidebar | PlacedEquation | PlacedTable | PlacedImage | PlacedChart;

/** The height of an equation's frame, less any line below the formula that holds its number. */
export function measureFormulaHeight({ frame, numberBelow }: PlacedEquation): number {
  return frame.height - (numberBelow?.paragraphStyle.lineHeight ?? 0);
}

/** Lists the texts of a block, without its footnotes: the block itself, or the cells of a table and the paragraphs in them. */
export function listBlockTexts(block: PlacedBlock): (PlacedText | PlacedSidebar | PlacedCell)[] {
  if (block.kind === 'table') return flatMap(listCellsAtAnyDepth(block), listCellTexts);
  return 'lines' in block ? [block] : [];
}

/** Lists the paragraphs and items of a cell's body, or the cell itself if it has no body. */
export function listCellTexts(cell: PlacedCell): (PlacedText | PlacedCell)[] {
  return cell.blocks?.filter((block) => block.kind === 'text') ?? [cell];
}

export function listCellsAtAnyDepth({ rows }: PlacedGrid): PlacedCell[] {
  return flatMap(rows, ({ cells }) =>
    flatMap(cells, (cell) => (cell.grid ? [cell, ...listCellsAtAnyDepth(cell.grid)] : [cell])),
  );
}

/** Whether any run of a text differs from its paragraph in more than bold, italic, colour and script. */
export function hasRestyledRuns({ lines }: Pick<LaidOutText, 'lines'>): boolean {
  return lines.some(({ runs }) => runs.some(({ runStyle }) => isRestyled(runStyle)));
}
