// The Document: the platform-independent model, with every value literal. Lengths are in points.
import type { Scan } from './scan.js';

export const FONTS = ['serif', 'sans', 'mono', 'humanist'] as const;
export type Font = (typeof FONTS)[number];

export const ALIGNMENTS = ['left', 'center', 'right', 'justify'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

/** Portrait width and height. */
export const PAGE_SIZES = {
  A3: [841.9, 1190.55],
  A4: [595.3, 841.9],
  A5: [419.55, 595.3],
  Letter: [612, 792],
  Legal: [612, 1008],
} as const;

export interface PageSetup {
  size?: keyof typeof PAGE_SIZES;
  orientation?: 'portrait' | 'landscape';
  /** These take the place of the size's. */
  width?: number;
  height?: number;
  margin?: number;
  top?: number;
  right?: number;
  bottom?: number;
  left?: number;
  /** Whether the first page goes without the header. */
  titlePage?: boolean;
  /** The degrees by which a viewer turns the page clockwise, in quarter turns. */
  rotate?: number;
  /** The degrees by which all that is on the page leans, clockwise. */
  tilt?: number;
  /** Faint, slanted text over every page: once and large, or `tiled`. */
  watermark?: string;
  tiled?: boolean;
}

export const RULES = ['grid', 'horizontal', 'booktabs', 'frame', 'none'] as const;
export type Rules = (typeof RULES)[number];

export interface RunStyle {
  bold?: boolean;
  italic?: boolean;
  /** Six hexadecimal digits, in lower case. */
  color?: string;
}

export interface Style extends RunStyle {
  font?: Font;
  size?: number;
  /** Multiplies the size that is inherited. */
  scale?: number;
  align?: Alignment;
  /** A multiple of the size. */
  lineHeight?: number;
  spaceBefore?: number;
  spaceAfter?: number;
  /** Takes the place of both where the next element has the same role. */
  spaceBetween?: number;
  indent?: number;
  indentRight?: number;
  /** Below zero, the first line hangs out of the indent. */
  firstIndent?: number;
  /** What stands before an item or a heading: see `parseMarker`. */
  marker?: string;
  /** The background of text or of a cell. */
  fill?: string;
  keepWithNext?: boolean;
  /** Whether a word may be broken at a line's end. */
  hyphenate?: boolean;
  /** How many lines a paragraph's first letter is high. */
  dropCap?: number;
  /** This and the keys below concern tables. */
  rules?: Rules;
  repeatHeader?: boolean;
  place?: 'left' | 'center' | 'right';
  headerFill?: string;
  /** The room at each side of a cell's text. */
  padding?: number;
  /** Whether a cell's text reads upwards. */
  sideways?: boolean;
  /** The share of the text width that a table or a sidebar takes. */
  width?: number;
}

/** What a stretch of text is, apart from how it looks. */
export interface Inline {
  script?: 'super' | 'sub';
  link?: string;
  /** Its meaning, such as `author` in a line of names. */
  role?: string;
  /** Words that tie it to other runs: an author to an affiliation, a key to a value. */
  group?: string;
  /** For a value, the kind of thing that it is. */
  entity?: string;
  /** Whether an extractor may leave it out. */
  optional?: boolean;
}

export const INLINE_KEYS = ['script', 'link', 'role', 'group', 'entity', 'optional'] as const;

export interface Run extends RunStyle, Inline {
  text: string;
  /** With either of these, the layout puts a number in the place of the text. */
  counter?: string;
  note?: Text;
}

/** Runs in order. Words are parted by one space, or by line feeds, each of which ends a line. Only a blank value is empty. */
export type Text = Run[];

interface Common {
  role: string;
  style?: Style;
  /** The encodings that the model fixes. In a Variant, those that are written. */
  encoding?: string[];
  /** The block of the model that this came from, for error messages. */
  origin?: object;
}

export interface Paragraph extends Common {
  kind: 'paragraph';
  text: Text;
}

export interface Heading extends Common {
  kind: 'heading';
  level: number;
  text: Text;
}

/** An item of a list. Items that follow one another make one list. */
export interface Item extends Common {
  kind: 'item';
  level: number;
  /** Starts a new list at this number, or takes up the last list again. */
  start?: number | 'continue';
  text: Text;
}

export interface Sidebar extends Common {
  kind: 'sidebar';
  text: Text;
}

export interface Equation extends Common {
  kind: 'equation';
  latex: string;
  numbered: boolean;
}

export interface Cell {
  text: Text;
  rowSpan?: number;
  columnSpan?: number;
  style?: Style;
  /** A table inside the cell, under its text. */
  table?: Grid;
}

export interface Grid {
  /** Whether the first row, with those that its cells span, names the columns. */
  header: boolean;
  /** The cells that start in each row. */
  rows: Cell[][];
  /** The columns' shares of the width. Without them, the text decides. */
  widths?: number[];
}

export interface Table extends Common, Grid {
  kind: 'table';
}

export const MOTIFS = ['bars', 'lines', 'pie', 'landscape', 'scatter', 'curves'] as const;
export type Motif = (typeof MOTIFS)[number];

export interface Picture {
  motif: Motif;
  width: number;
  height: number;
  /** Decides what is drawn. */
  seed: number;
}

export interface Image extends Common, Picture {
  kind: 'image';
}

export type Element = Paragraph | Heading | Item | Sidebar | Equation | Table | Image;

/** The role of an element whose block names none. */
export const DEFAULT_ROLES = {
  paragraph: 'body',
  heading: 'heading',
  item: 'item',
  sidebar: 'sidebar',
  equation: 'equation',
  table: 'table',
  image: 'figure',
} as const;

/** What a kind of value is called, in English and in Chinese. */
export interface Entity {
  en: string;
  zh?: string;
}

export const CUTS = ['regular', 'bold', 'italic', 'boldItalic'] as const;
export type Cut = (typeof CUTS)[number];

/** A family of the user's own: the file of each cut. */
export interface OwnFamily extends Partial<Record<Cut, string>> {
  regular: string;
  /** The npm package that the files are in, with its version. */
  package?: string;
  /** Which font to take from a collection. */
  index?: number;
  /** Known once the recipe is loaded. */
  sha256?: Partial<Record<Cut, string>>;
}

export type OwnFonts = Partial<Record<Font, OwnFamily>>;

export interface Document {
  /** Features of the whole document. In a Variant, those that are written. */
  encoding?: string[];
  /** A BCP 47 tag. */
  language: string;
  /** They take the place of the bundled fonts. */
  fonts?: OwnFonts;
  entities?: Record<string, Entity>;
  page: PageSetup;
  style: Style;
  /** Styles by kind (`table`), heading level (`heading-2`) or role (`caption`). */
  styles: Record<string, Style>;
  /** One line at the top, and one at the foot, of every page. */
  header?: Text;
  footer?: Text;
  /** The elements from number `from` on stand in columns. */
  columns?: Columns & { from: number };
  elements: Element[];
}

export interface Columns {
  count: number;
  gutter: number;
}

/** The platform-specific model: a Document in which each element that has encodings names one. */
export interface Variant extends Document {
  platform: string;
  scan?: Scan;
}

export const PLAIN = 'plain';
