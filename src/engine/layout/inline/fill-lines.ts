// Fills lines with chunks, greedily as a word processor does, and ends each so that no renderer can break it elsewhere.

import { sumOf } from '../../../base/numbers.js';
import { hasFormula } from '../../../model/layout/lines.js';
import type { LineEnding, ParagraphStyle, TextFragment } from '../../../model/layout/text.js';
import { measureWidestRendering } from '../fragments.js';
import { wouldSpaceMoveLine } from '../guards/breaks/counted-space.js';
import { cutWholeThaiSeries } from '../guards/breaks/cut-thai.js';
import { isInItalicSmallCapitals } from '../guards/breaks/italic-small-capitals.js';
import { isNestedTwice } from '../guards/breaks/nested-number.js';
import { countNewRuns, isAtRunLimit } from '../guards/breaks/run-limit.js';
import { findFillableWidth } from '../guards/breaks/safety-margin.js';
import {
  canNextWordBePulledUp,
  findEnlargedFontSize,
  LARGEST_FONT_SIZE,
} from '../guards/breaks/short-word.js';
import { widenLastLetter } from '../guards/breaks/widened-letter.js';
import { findSpacingToHoldBreak, LARGEST_LETTER_SPACING } from '../guards/breaks/widened-space.js';
import type { Chunk } from './chunks.js';
import { hyphenateChunk } from './hyphenate.js';

/** The width to give text that has to stay on one line. */
export const UNLIMITED_WIDTH = Number.MAX_SAFE_INTEGER;

/** The least share of its measure that a justified line keeps when it gives up words. */
const LOOSEST_LINE = 0.75;

/** A line whose text is chosen, and which is not aligned yet. */
export interface FilledLine {
  fragments: TextFragment[];
  ending: LineEnding;
  /** The number of line feeds that were typed after the line. */
  lineFeedCount?: number;
  trailingSpace?: TextFragment;
  /** The index of the line's last chunk. */
  lastIndex: number;
}

/** What one line is filled from, and how. Its measure is the width between its indents. */
interface LineSetting {
  chunks: Chunk[];
  measure: number;
  paragraphStyle: ParagraphStyle;
}

/** A chunk that gets hyphenated is replaced in `chunks` by its two parts. */
export function fillLines(
  chunks: Chunk[],
  getMeasure: (lineIndex: number) => number,
  paragraphStyle: ParagraphStyle,
): FilledLine[] {
  const lines: FilledLine[] = [];
  let firstIndex = 0;
  while (firstIndex < chunks.length) {
    const setting = { chunks, measure: getMeasure(lines.length), paragraphStyle };
    const fullestLine = fillLine(firstIndex, setting);
    const line = fullestLine.trailingSpace?.enlarged
      ? (findEarlierEnd(fullestLine, setting) ?? fullestLine)
      : fullestLine;
    lines.push(breakInsteadOfEnlarging(line, setting));
    firstIndex = line.lastIndex + 1;
  }
  cutWholeThaiSeries(lines);
  return lines;
}

/**
 * LibreOffice centres a formula on the largest font of its line, so an enlarged space would move it out of sight. And
 * version 25.2 shrinks a justified line until any space fits, so none can keep it from trying italic small capitals.
 */
function breakInsteadOfEnlarging(line: FilledLine, { chunks, paragraphStyle }: LineSetting): FilledLine {
  if (!line.trailingSpace?.enlarged) return line;
  const isInVain =
    paragraphStyle.align === 'justify' && isInItalicSmallCapitals(chunks[line.lastIndex + 1]?.fragments[0]);
  if (!isInVain && !hasFormula({ runs: line.fragments })) return line;
  return { ...line, ending: 'break', trailingSpace: undefined };
}

/** Takes as many chunks as fit, from the one at `firstIndex` on. */
function fillLine(firstIndex: number, setting: LineSetting): FilledLine {
  const { chunks, measure, paragraphStyle } = setting;
  const mayWrap = measure < UNLIMITED_WIDTH / 2;
  const fragments: TextFragment[] = [];
  let width = 0;
  let hasItalics = false;
  let runCount = 0;
  for (let index = firstIndex; ; index++) {
    const chunk = chunks[index] as Chunk;
    runCount += countNewRuns(chunk.fragments, fragments.at(-1)?.runStyle);
    for (const fragment of chunk.fragments) fragments.push(fragment);
    width += chunk.width;
    hasItalics ||= chunk.hasItalics;

    const { space } = chunk;
    const next = chunks[index + 1];
    if (!next || chunk.endsInLineFeed || chunk.forcedEnding) return endLine(fragments, index, setting);
    if (space && mayWrap && isAtRunLimit(runCount, next.fragments)) return endLine(fragments, index, setting);

    const spaceWidth = space ? measureWidestRendering(space) : 0;
    const fillableWidth = findFillableWidth(
      measure,
      hasItalics || next.hasItalics,
      paragraphStyle.runStyle.size,
    );
    if (width + spaceWidth + next.width > fillableWidth) {
      const parts = paragraphStyle.hyphenate && hyphenateChunk(next, fillableWidth - width - spaceWidth);
      if (!parts) return endLine(fragments, index, setting);
      chunks.splice(index + 1, 1, ...parts);
    }
    if (space) {
      if (space.runStyle !== fragments.at(-1)?.runStyle) runCount++;
      fragments.push(space);
      width += spaceWidth;
    }
  }
}

/** Ends a line after the chunk at `lastIndex`. It wraps at a space if that can be guarded, and has a line break if not. */
function endLine(
  fragments: TextFragment[],
  lastIndex: number,
  { chunks, measure, paragraphStyle }: LineSetting,
): FilledLine {
  const { space, endsInLineFeed, forcedEnding } = chunks[lastIndex] as Chunk;
  const next = chunks[lastIndex + 1];
  const endWith = (ending: LineEnding, trailingSpace?: TextFragment, lineFeedCount?: number): FilledLine => ({
    fragments,
    ending,
    lineFeedCount,
    trailingSpace,
    lastIndex,
  });
  if (!next) return endWith('end');
  if (endsInLineFeed)
    return endWith('break', undefined, fragments.length > 0 ? countLineFeeds(chunks, lastIndex) : undefined);
  if (forcedEnding) return endWith(forcedEnding);
  if (!space) {
    const widened = widenLastLetter(fragments, next.fragments[0] as TextFragment, measure, paragraphStyle);
    return widened ? { ...endWith('tight'), fragments: widened } : endWith('cut');
  }

  if (wouldSpaceMoveLine(paragraphStyle, fragments, next.fragments[0])) return endWith('break');
  if (isNestedTwice(next.fragments[0], paragraphStyle)) return endWith('break');
  const isJustified = paragraphStyle.align === 'justify';
  const spaceBreak = { lineFragments: fragments, space, nextWord: next.fragments[0] };
  const letterSpacing = findSpacingToHoldBreak(spaceBreak, measure, isJustified);
  if (letterSpacing > LARGEST_LETTER_SPACING) return endWith('break');
  if (letterSpacing === 0) return endWith('wrap', space);

  const widenedSpace = {
    text: space.text,
    runStyle: space.runStyle,
    offset: space.offset,
    width: space.width,
    letterSpacing,
  };
  const needsLargerFont =
    isInItalicSmallCapitals(spaceBreak.nextWord) || (isJustified && canNextWordBePulledUp(spaceBreak));
  if (!needsLargerFont || paragraphStyle.isOnlyForPdf) return endWith('wrap', widenedSpace);
  if (findEnlargedFontSize(widenedSpace) > LARGEST_FONT_SIZE) return endWith('break');
  return endWith('wrap', { ...widenedSpace, enlarged: true });
}

/** Counts the line feeds in a row after a chunk that ends in one. Each further line feed is an empty chunk. */
function countLineFeeds(chunks: Chunk[], index: number): number {
  let count = 1;
  while (chunks[index + count]?.fragments.length === 0) count++;
  return count;
}

/**
 * Tries to end a line a few words earlier, at a space that need not be enlarged, because a program that reads the file
 * would see the large font size.
 */
function findEarlierEnd(fullestLine: FilledLine, setting: LineSetting): FilledLine | undefined {
  const { chunks, measure } = setting;
  let fragmentCount = fullestLine.fragments.length;
  for (let lastIndex = fullestLine.lastIndex - 1; chunks[lastIndex]?.space; lastIndex--) {
    // The line gives up one chunk, and the space before it.
    fragmentCount -= (chunks[lastIndex + 1] as Chunk).fragments.length + 1;
    const fragments = fullestLine.fragments.slice(0, Math.max(0, fragmentCount));
    if (sumOf(fragments, measureWidestRendering) < LOOSEST_LINE * measure) break;
    const line = endLine(fragments, lastIndex, setting);
    if (line.ending === 'wrap' && !line.trailingSpace?.enlarged) return line;
  }
  return undefined;
}
