// Keeps a ligature from forming where the style changes between its letters.
import type { TextFragment } from '../../../../model/layout/text.js';
import type { LayoutGuard } from '../guard.js';
import { findLigatures, separateLetters } from '../ligatures.js';
import { createAlternatingSpacing } from '../run-starts.js';

export const noLigatureAcrossStyles: LayoutGuard = {
  name: 'no-ligature-across-styles',
  reason:
    'LibreOffice 25.2 and later shape a run together with the letters beside it. If those have another font or size, ' +
    'a letter of a ligature between them is shown twice or not at all.',
  adjustFragments({ fragments }) {
    if (!fragments.some((fragment, index) => changesStyleInWord(fragments[index - 1], fragment)))
      return undefined;
    const nextSpacing = createAlternatingSpacing();
    return fragments.flatMap((fragment, index) => {
      const letters = findLettersOfSharedLigatures(fragments[index - 1], fragment, fragments[index + 1]);
      return letters.length > 0 ? separateLetters(fragment, letters, nextSpacing) : fragment;
    });
  },
};

function changesStyleInWord(first: TextFragment | undefined, second: TextFragment | undefined): boolean {
  if (!first || !second || first.runStyle === second.runStyle) return false;
  return first.text !== ' ' && second.text !== ' ';
}

/** Lists the ranges of a fragment's letters that its font would join to a letter of a neighbour. */
function findLettersOfSharedLigatures(
  previous: TextFragment | undefined,
  fragment: TextFragment,
  next: TextFragment | undefined,
): { start: number; end: number }[] {
  const before = previous && changesStyleInWord(previous, fragment) ? previous.text : '';
  const after = next && changesStyleInWord(fragment, next) ? next.text : '';
  if (before + after === '' || fragment.letterSpacing) return [];
  const { text } = fragment;
  return findLigatures({ ...fragment, text: before + text + after })
    .map(({ start, end }) => ({ start: start - before.length, end: end - before.length }))
    .filter(({ start, end }) => (start < 0 && end > 0) || (start < text.length && end > text.length))
    .map(({ start, end }) => ({ start: Math.max(0, start), end: Math.min(text.length, end) }));
}
