// Groups fragments into chunks, which are the pieces of text between the places where every renderer may break a line.

import { isShortReference } from '../../../model/layout/references.js';
import type { LineEnding, TextFragment } from '../../../model/layout/text.js';
import { UNSPACED_CHARACTER } from '../../../model/segmenter.js';
import { measureWidestRendering, splitFragment } from '../fragments.js';
import { canBreakAfterSpace } from './break-opportunities.js';
import { findUnspacedBreaks } from './unspaced-breaks.js';

/** Text that stays on one line. Most chunks are one word. */
export interface Chunk {
  fragments: TextFragment[];
  /** The largest width that any renderer gives the fragments. */
  width: number;
  hasItalics: boolean;
  /** The space that follows the chunk, if one does. */
  space?: TextFragment;
  /** Whether a typed line feed follows the chunk. */
  endsInLineFeed: boolean;
  /** This is set on a part of a broken word, which has to end its line in this way. */
  forcedEnding?: Exclude<LineEnding, 'wrap' | 'end'>;
}

/** `separator` is the space or the line feed after the fragments. */
export function createChunk(fragments: TextFragment[], separator?: TextFragment): Chunk {
  let width = 0;
  let hasItalics = false;
  for (const fragment of fragments) {
    width += measureWidestRendering(fragment);
    hasItalics ||= fragment.runStyle.italic;
  }
  const space = separator?.text === ' ' ? separator : undefined;
  return { fragments, width, hasItalics, space, endsInLineFeed: separator?.text === '\n' };
}

/**
 * No line breaks inside a phrase that runs the other way, because
 * LibreOffice would show the space at the break, and would move the phrase by its width.
 */
export function groupIntoChunks(measuredFragments: TextFragment[]): Chunk[] {
  const text = measuredFragments.map(disguiseFormula).join('');
  const unspacedBreaks = UNSPACED_CHARACTER.test(text) ? findUnspacedBreaks(text) : undefined;
  const fragments = unspacedBreaks ? splitAt(measuredFragments, unspacedBreaks.possible) : measuredFragments;
  const chunks: Chunk[] = [];
  let chunkStart = 0;
  let textPosition = 0;
  for (let index = 0; index < fragments.length; index++) {
    const fragment = fragments[index] as TextFragment;
    textPosition += fragment.text.length;
    const isBreakingSpace =
      fragment.text === ' ' &&
      !fragment.runStyle.bidi?.isEmbedded &&
      !isShortReference(fragment.runStyle.inline) &&
      canBreakAfterSpace(text, textPosition);
    if (fragment.text === '\n' || isBreakingSpace) {
      chunks.push(createChunk(fragments.slice(chunkStart, index), fragment));
      chunkStart = index + 1;
    } else if (unspacedBreaks?.safe.has(textPosition) && canPart(fragment, fragments[index + 1])) {
      chunks.push(createChunk(fragments.slice(chunkStart, index + 1)));
      chunkStart = index + 1;
    }
  }
  if (chunkStart < fragments.length) chunks.push(createChunk(fragments.slice(chunkStart)));
  return chunks;
}

/** A line breaks round a formula as it does round a word, whichever signs the formula starts and ends with. */
function disguiseFormula({ text, runStyle }: TextFragment): string {
  return runStyle.inline?.formula ? 'x'.repeat(text.length) : text;
}

/** A formula, a field and a footnote's mark each stay whole. */
function isIndivisible({ runStyle: { inline } }: TextFragment): boolean {
  return Boolean(inline?.formula || inline?.counter || inline?.citesNote) || isShortReference(inline);
}

/** Divides fragments at some positions of their whole text. */
function splitAt(fragments: readonly TextFragment[], positions: ReadonlySet<number>): TextFragment[] {
  let start = 0;
  return fragments.flatMap((fragment) => {
    const cuts: number[] = [];
    for (let index = 1; index < fragment.text.length; index++)
      if (positions.has(start + index)) cuts.push(index);
    start += fragment.text.length;
    return isIndivisible(fragment) ? fragment : splitFragment(fragment, cuts);
  });
}

/** Whether a line may end between two fragments that have no space between them. A superscript stays with its text. */
function canPart(fragment: TextFragment, next: TextFragment | undefined): boolean {
  return (
    next !== undefined &&
    !fragment.runStyle.bidi?.isEmbedded &&
    !isIndivisible(fragment) &&
    !isIndivisible(next) &&
    next.runStyle.rise === 0
  );
}
