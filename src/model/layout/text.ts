// Laid-out text: its styles, its lines, and the runs of those lines. Lengths are in points.

import type { InlineProperties } from '../document.js';
import type { Alignment, GenericFont } from '../document-settings.js';
import type { Face } from '../face.js';
import type { Formula } from '../formula.js';
import type { BidiContext } from '../shaping/clusters.js';
import type { ParagraphBorder } from './border.js';
import type { Frame } from './page.js';
import type { Bookmark, PlacedReference, ReferenceTarget } from './references.js';
import type { PlacedTab, TabStop } from './tabs.js';

/** Where the baseline stands in a line of exact height, as a share of that height from the top. */
export const BASELINE_SHARE = 0.8;

/** The looks that a run has by itself. The style of a paragraph never has them, so they do not reach its label. */
export interface RunDecoration {
  underline?: boolean;
  strike?: boolean;
  smallCaps?: boolean;
  highlight?: string;
  /** Whether the run is inline code. */
  code?: boolean;
}

export function hasDecoration({ underline, strike, smallCaps, highlight, code }: RunDecoration): boolean {
  return Boolean(underline || strike || smallCaps || highlight || code);
}

/** Whether a run differs from its paragraph in more than bold, italic, colour and script. */
export function isRestyled(runStyle: RunStyle): boolean {
  return hasDecoration(runStyle) || runStyle.ownFont !== undefined || runStyle.ownSize !== undefined;
}

/** How a run of text looks. Equal styles of one document are one object, so they can be compared with `===`. */
export interface RunStyle extends RunDecoration {
  /** The font and the size that a run has of its own, where they are not those of its paragraph. */
  ownFont?: GenericFont;
  ownSize?: number;
  /** The name of the font family. */
  font: string;
  face: Face;
  size: number;
  bold: boolean;
  italic: boolean;
  color: string;
  /** The size of the glyphs, which is less than `size` in a superscript or a subscript. */
  drawnSize: number;
  /** The height of a superscript above the line's baseline. It is negative for a subscript. */
  rise: number;
  /** Whether the file states the script's size and rise, rather than leaving them to the renderer. */
  hasExplicitSize?: boolean;
  bidi?: BidiContext;
  /** Whether a cross-reference has to be written as text, because a field would stand elsewhere among right-to-left text. */
  isFixedText?: boolean;
  /**
   * This is set on text whose first letter touches a letter of another kind of script. If that text is divided into several
   * runs, all of them have it. The two values take turns, so the seam is where the value changes.
   */
  seam?: 0 | 1;
  inline?: PlacedInline;
}

/** What a run is apart from its look: a link, a key or a value, a counter, or the mark of a footnote. */
export interface PlacedInline extends InlineProperties {
  /** The name of the counter whose number the run shows. */
  counter?: string;
  /** For a check box, whether it is checked. */
  check?: boolean;
  /** Whether the run is the mark that cites a footnote. */
  citesNote?: boolean;
  /** The footnote that the run cites. It is linked here as soon as it has its place on a page. */
  note?: PlacedNote;
  /** Where a cross-reference or a link within the document leads. Its `link` is then "#" and the bookmark's name. */
  bookmark?: Bookmark;
  reference?: PlacedReference;
  tab?: PlacedTab;
  /** The formula that is shown in the place of the run's text. */
  formula?: InlineFormula;
}

/** Our own typesetting of a formula. Its `baseline` and `y` values grow downwards. */
export interface FormulaDrawing {
  /** The font size. */
  size: number;
  glyphs: (TextFragment & { baseline: number })[];
  /** The bars of fractions, the signs of roots, accents and tall brackets, each as the points of a polyline. */
  strokes: [x: number, y: number][][];
}

export interface FormulaExtent {
  width: number;
  ascent: number;
  descent: number;
}

/** A formula in a line of text. Its drawing is measured from the left end of its baseline. */
export interface InlineFormula extends FormulaDrawing {
  latex: string;
  formula: Formula;
  /** Its plain spelling, as one word. */
  text: string;
  own: FormulaExtent;
  /** The size of its object in an ODT. */
  objectExtent: FormulaExtent;
  /** The most room that any renderer gives it. */
  largest: { width: number; height: number };
  /** The least height of a line that holds it. */
  lineHeight: number;
}

/** The style of a paragraph, with nothing left to inherit. All of its lengths are whole points. */
export interface ParagraphStyle {
  runStyle: RunStyle;
  /** The style of the tiny non-italic space that ends an italic line, so that LibreOffice adds no overhang. */
  uprightSpaceStyle: RunStyle;
  align: Alignment;
  lineHeight: number;
  spaceAfter: number;
  indent: number;
  indentRight: number;
  firstIndent: number;
  hyphenate?: boolean;
  /** Whether it has a setting that only PDF can follow, so that no word processor will break its lines. */
  isOnlyForPdf?: boolean;
  /** Whether the lines are so low that some characters would not fit in them. */
  isTight?: boolean;
  /** In such a paragraph, the left of `align`, the indents, the tab stops and the border is the side where lines start. */
  isRightToLeft?: boolean;
  /** Whether it runs against the direction of its document. */
  isAgainstDocument?: boolean;
  /** From left to right. Only a paragraph that has tabs has any. */
  tabStops?: TabStop[];
  /** The colour behind the lines, from the left indent to the right one. */
  fill?: string;
  border?: ParagraphBorder;
}

/** One space, or as much of a word as has one style. */
export interface TextFragment {
  text: string;
  runStyle: RunStyle;
  /** The distance from the line's left end. */
  offset: number;
  /** The advance width. In a justified line, a space is wider than its glyph. */
  width: number;
  /** Letter spacing that a flowing format adds to guard the layout. It moves nothing that can be seen. */
  letterSpacing?: number;
  /** Whether this space is widened by a larger font size, because letter spacing would not hold the line break. */
  enlarged?: boolean;
  /** Whether a word processor generates the text, so that a flowing format leaves it out: a label, or the gap after one. */
  generated?: boolean;
  /** Whether this space stands for a tab that was typed in a code block. */
  isTypedTab?: boolean;
}

/**
 * One fragment, or several neighbours that have one style and no letter spacing. A line stores its text in this form
 * to save memory, and `listFragments` takes it apart again.
 */
export interface PlacedRun extends TextFragment {
  /** The width of each space in the run. It is set only if the run holds several fragments. */
  spaceWidth?: number;
}

/**
 * Why a line ends where it does.
 * - `wrap`: it breaks at a space.
 * - `tight`: it breaks where there is no space.
 * - `hyphen`: it breaks inside a word, and its last fragment is a hyphen that is no part of the text.
 * - `break`: the file has a line break there.
 * - `cut`: the file has a line break inside a word that is wider than the line.
 * - `end`: the text is over.
 */
export type LineEnding = 'wrap' | 'tight' | 'hyphen' | 'break' | 'cut' | 'end';

/** The white space round a line of a code block. It lies outside the line's box. */
export interface CodeWhiteSpace {
  before: TextFragment[];
  after: TextFragment[];
  /** All the white space of the block's text between this line and the next one that is not blank. */
  separator: string;
}

export interface Line {
  /** In logical order. Their offsets say where each stands. */
  runs: PlacedRun[];
  /** Whether the line starts at its right end. */
  isRightToLeft?: boolean;
  ending: LineEnding;
  /** The number of line feeds that were typed after the line. Each but the last is followed by a line with no runs. */
  breaks?: number;
  /** The degrees by which the line is rotated clockwise about its top left corner. */
  rotation?: number;
  /** Whether the line is a column of vertical text. It is then rotated by 90 degrees, and its Han, kana and Hangul stay upright. */
  isVertical?: boolean;
  /** A space after the line's last character. It hangs outside the line's box. */
  trailingSpace?: TextFragment;
  /** Set if the line has a formula. It is how far each end moves outwards when a renderer gives that its largest width. */
  leeway?: { left: number; right: number };
  whiteSpace?: CodeWhiteSpace;
  page: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface LaidOutText {
  paragraphStyle: ParagraphStyle;
  lines: Line[];
  /** Where a feature writes a space as a tab, this is the distance of the tab stop from the left of the column. */
  tabStop?: number;
  /** This is set if references or links point at the text. */
  target?: ReferenceTarget;
}

/** A footnote. */
export interface PlacedNote extends LaidOutText {
  id: string;
  number: number;
  /** The foot of the page, across all its columns. It is set if Word would put the note elsewhere than its lines say. */
  area?: Frame;
}
