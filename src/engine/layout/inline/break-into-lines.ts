// Breaks the fragments of one paragraph into aligned lines. This is the entry to line layout for every kind of block.

import { roundToHundredths } from '../../../base/numbers.js';
import { errorAt } from '../../../base/origins.js';
import { endsInBreak } from '../../../model/layout/lines.js';
import type { ParagraphStyle, TextFragment } from '../../../model/layout/text.js';
import { sumWidths } from '../fragments.js';
import { canBeJustified, hasLoneArabicWord } from '../guards/breaks/ragged-scripts.js';
import { hasTooManyCaseChanges } from '../guards/breaks/run-limit.js';
import { findFillableWidth, ITALIC_OVERHANG } from '../guards/breaks/safety-margin.js';
import { EMPTY_LIST, type HorizontalExtent, type MeasuredLines } from '../results/measured.js';
import { alignLine } from './align-line.js';
import { type Chunk, groupIntoChunks } from './chunks.js';
import { cutOverlongChunk } from './cut-word.js';
import { fillLines } from './fill-lines.js';
import { fitLineHeight } from './line-height.js';
import { resolveRunsAtBreaks } from './script-runs.js';
import type { ChunkCutter, Measures } from './tab-chunks.js';

/** Only a few rare characters are wider than this many ems. */
const WIDEST_CHARACTER = 1.1;

/** The narrowest measure in which text of a font size can be set. */
export function findNarrowestMeasure(fontSize: number): number {
  return Math.ceil((WIDEST_CHARACTER + ITALIC_OVERHANG) * fontSize) + 1;
}

export interface LineBreakOptions {
  /** The block to name in an error. */
  origin?: object;
  /** Generated fragments that open the first line, such as an item's number and the gap after it. */
  label?: readonly TextFragment[];
  /** The room that the first lines leave on their left for a drop cap. */
  inset?: { lineCount: number; width: number };
  /** Groups the fragments in another way than the usual one, as text with tabs needs. */
  groupChunks?(measures: Measures, cut: ChunkCutter): Chunk[];
}

export function breakIntoLines(
  fragments: TextFragment[],
  givenStyle: ParagraphStyle,
  { left, width }: HorizontalExtent,
  { origin, label = EMPTY_LIST, inset, groupChunks }: LineBreakOptions = {},
): MeasuredLines {
  const style: ParagraphStyle =
    givenStyle.align === 'justify' && !canBeJustified(fragments)
      ? { ...givenStyle, align: 'left' }
      : givenStyle;

  // Each line has a measure, which is the width that its indents and its label leave for text.
  const labelWidth = sumWidths(label);
  const getIndent = (lineIndex: number) => {
    if (inset && lineIndex < inset.lineCount) return style.indent + inset.width;
    return lineIndex === 0 ? style.indent + style.firstIndent : style.indent;
  };
  const getMeasure = (lineIndex: number) =>
    width - getIndent(lineIndex) - style.indentRight - (lineIndex === 0 ? labelWidth : 0);

  // Group the text into chunks that a line cannot break within, and cut those that no line can hold.
  const measures = { first: getMeasure(0), later: getMeasure(1) };
  const cut: ChunkCutter = (uncut, widths) => cutChunksToFit(uncut, widths, style.runStyle.size, origin);
  const chunks = groupChunks?.(measures, cut) ?? cut(groupIntoChunks(fragments), measures);

  // Fill the lines with the chunks.
  const filledLines = fillLines(chunks, getMeasure, style);
  if (filledLines.some(endsInBreak)) resolveRunsAtBreaks(filledLines, Boolean(style.isRightToLeft));

  // Renderers disagree on whether to stretch a line that ends in a line break, so such a paragraph is set flush left.
  const mustBeRagged =
    style.align === 'justify' &&
    filledLines.some((line) => endsInBreak(line) || hasLoneArabicWord(line.fragments, line.ending));
  const paragraphStyle = fitLineHeight(mustBeRagged ? { ...style, align: 'left' } : style, fragments);

  // Align each line, and guard it against the ways in which renderers would draw it differently.
  const paragraph = { paragraphStyle, label, fragments };
  const lines = filledLines.map((line, index) => {
    const slot = {
      left: left + getIndent(index),
      measure: getMeasure(index),
      label: index === 0 ? label : EMPTY_LIST,
      isLast: index === filledLines.length - 1,
    };
    return alignLine(line, slot, paragraph);
  });
  return { paragraphStyle, lines };
}

/** Cuts each chunk that is wider than a line, and throws if the lines are too narrow even for single characters. */
function cutChunksToFit(
  chunks: Chunk[],
  measures: Measures,
  fontSize: number,
  origin: object | undefined,
): Chunk[] {
  const narrowestMeasure = Math.min(measures.first, measures.later);
  const createTooNarrowError = () =>
    errorAt(
      origin,
      `${roundToHundredths(Math.max(0, narrowestMeasure))} pt of width is too narrow for this text at ${fontSize} pt`,
    );
  if (narrowestMeasure < findNarrowestMeasure(fontSize)) throw createTooNarrowError();

  const fittingChunks: Chunk[] = [];
  for (const chunk of chunks) {
    // The first chunk stands on the first line, and any other can move to a later line.
    const measure = fittingChunks.length === 0 ? measures.first : measures.later;
    if (
      chunk.width <= findFillableWidth(measure, chunk.hasItalics, fontSize) &&
      !hasTooManyCaseChanges(chunk.fragments)
    ) {
      fittingChunks.push(chunk);
      continue;
    }
    const partWidth = findFillableWidth(Math.min(measure, measures.later), chunk.hasItalics, fontSize);
    for (const part of cutOverlongChunk(chunk, partWidth)) {
      const formula = part.fragments[0]?.runStyle.inline?.formula;
      if (formula && part.width > partWidth) {
        const widths = `needs ${Math.ceil(part.width)} pt, and its line has ${Math.floor(partWidth)}`;
        throw errorAt(origin, `the formula ${formula.latex} ${widths}; split it`);
      }
      if (part.width > partWidth) throw createTooNarrowError();
      fittingChunks.push(part);
    }
  }
  return fittingChunks;
}
