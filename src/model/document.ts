// The Document: the platform-independent model, with every value literal. Lengths are in points.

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
  margin?: number;
  top?: number;
  right?: number;
  bottom?: number;
  left?: number;
}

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
  firstIndent?: number;
  keepWithNext?: boolean;
  /** This and the keys below concern tables. */
  rules?: 'grid' | 'horizontal';
  headerFill?: string;
  /** The share of the text width that a table takes. */
  width?: number;
}

export interface Run extends RunStyle {
  text: string;
}

/** Runs in order. Words are parted by one space, or by one line feed where a line must end. */
export type Text = Run[];

interface Common {
  role: string;
  style?: Style;
  /** An encoding that the model fixes. In a Variant, the one that is written. */
  encoding?: string;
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

export interface Table extends Common {
  kind: 'table';
  /** Whether the first row names the columns. */
  header: boolean;
  rows: Text[][];
}

export const MOTIFS = ['bars', 'lines', 'pie', 'landscape'] as const;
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

export type Element = Paragraph | Heading | Table | Image;

/** The role of an element whose block names none. */
export const DEFAULT_ROLES = {
  paragraph: 'body',
  heading: 'heading',
  table: 'table',
  image: 'figure',
} as const;

export interface Document {
  /** A BCP 47 tag. */
  language: string;
  page: PageSetup;
  style: Style;
  /** Styles by kind (`table`), heading level (`heading-2`) or role (`caption`). */
  styles: Record<string, Style>;
  elements: Element[];
}

/** The platform-specific model: a Document in which each element that has encodings names one. */
export interface Variant extends Document {
  platform: string;
}

export const PLAIN = 'plain';
