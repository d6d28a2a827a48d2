// What the layout gives to the writers and to the truth. Lengths are in points, from the top left of the page.
import type { Alignment, Element, Font, Heading, Image, Paragraph, Table } from '../model/document.js';
import type { Face } from './fonts.js';

/** Where the baseline stands in a line of exact height, as a share of that height from the top. */
export const BASELINE = 0.8;

export interface Look {
  font: Font;
  face: Face;
  size: number;
  bold: boolean;
  italic: boolean;
  color: string;
}

/** A style with nothing left to inherit. */
export interface Format {
  look: Look;
  /** A tiny upright look: see `hangingOf`. */
  stopper: Look;
  align: Alignment;
  /** Whole points, as are all heights and gaps: see `paginate`. */
  lineHeight: number;
  spaceAfter: number;
  indent: number;
  firstIndent: number;
}

/** One space, or as much of a word as has one look. */
export interface Piece {
  text: string;
  look: Look;
  /** From the line's left end. */
  offset: number;
  /** A justified line's spaces are wider than their glyphs. */
  width: number;
  /** Letter spacing that a flowing format adds to guard the layout. It moves nothing that can be seen. */
  pad?: number;
}

export interface Line {
  pieces: Piece[];
  /** `wrap`: at a space. `break`: the file has a line break. `end`: the text is over. */
  ending: 'wrap' | 'break' | 'end';
  /** A space after the line's last character, outside its box. */
  hanging?: Piece;
  page: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A rectangle on one page. Pages count from 1. */
export interface Frame {
  page: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface SetText {
  format: Format;
  lines: Line[];
}

interface PlacedBlock<Source extends Element> {
  id: string;
  element: Source;
  /** The room that it takes, where that is all on one page. */
  frame: Frame | undefined;
  /** The gap to the next element. No file uses space before, whose rules differ between renderers. */
  gap: number;
  /** Whether the file has to keep it on one page, and on the page where the next element starts. */
  keepWhole: boolean;
  keepWithNext: boolean;
  /** Whether the file has to ask for the new page that it starts on: see `paginate`. */
  breakBefore: boolean;
}

export interface PlacedText extends PlacedBlock<Paragraph | Heading>, SetText {
  kind: 'text';
}

export interface PlacedRow {
  page: number;
  top: number;
  height: number;
  cells: SetText[];
}

export const CELL_PADDING = { x: 5, y: 2 };
export const RULE = { width: 0.5, color: '7f7f7f' };

export interface PlacedTable extends PlacedBlock<Table> {
  kind: 'table';
  left: number;
  columns: number[];
  rows: PlacedRow[];
  rules: 'grid' | 'horizontal';
  headerFill: string | undefined;
}

export interface PlacedImage extends PlacedBlock<Image> {
  kind: 'image';
  frame: Frame;
  align: Alignment;
}

export type Placed = PlacedText | PlacedTable | PlacedImage;

/** A line that holds a picture is this much higher than it. */
export const PICTURE_LEADING = 1;

/**
 * What follows a table's rows before its gap: its last rule, then an empty paragraph, which carries
 * the gap and parts it from a next table. Rule and paragraph fit in the page end's guard.
 */
export const TABLE_FOOT = { height: 1, spacer: 0.1 };

export interface PageGeometry {
  width: number;
  height: number;
  margins: { top: number; right: number; bottom: number; left: number };
  /** The width of the text. */
  measure: number;
  /** The whole points of height that the text may fill. */
  depth: number;
}

export interface Layout {
  page: PageGeometry;
  pageCount: number;
  /** The format of plain body text. */
  base: Format;
  blocks: Placed[];
}

export function lineText(line: Line): string {
  return line.pieces.map((piece) => piece.text).join('');
}

/** Lines joined by a space. That is the whole text, since every line ends at a space or a line break. */
export function wholeText({ lines }: SetText): string {
  return lines.map(lineText).join(' ');
}

/** The left edge of each column, and last the table's right edge. */
export function columnEdges({ left, columns }: Pick<PlacedTable, 'left' | 'columns'>): number[] {
  const edges = [left];
  for (const width of columns) edges.push((edges.at(-1) ?? 0) + width);
  return edges;
}
