// Starts a new run at intervals within a very long word, which has no space where one could start.
import type { TextFragment } from '../../../../model/layout/text.js';
import { CHARACTER_CLUSTER, createFragment } from '../../fragments.js';
import type { LayoutGuard } from '../guard.js';
import { findLigatures } from '../ligatures.js';
import { createAlternatingSpacing, findLongestExactWidth } from '../run-starts.js';

export const runsInLongWords: LayoutGuard = {
  name: 'runs-in-long-words',
  reason: 'LibreOffice rounds the place of each glyph in a run, so a very long word ends short of its box.',
  adjustFragments({ fragments }) {
    if (!fragments.some(isTooLong)) return undefined;
    return fragments.flatMap((fragment) => (isTooLong(fragment) ? splitLongWord(fragment) : fragment));
  },
};

function isTooLong({ width, runStyle }: TextFragment): boolean {
  return width > findLongestExactWidth(runStyle) && !runStyle.inline?.formula && !runStyle.face.info.script;
}

function splitLongWord(word: TextFragment): TextFragment[] {
  const { runStyle } = word;
  const ligatures = findLigatures(word);
  const nextSpacing = createAlternatingSpacing();
  const parts: TextFragment[] = [];
  let pendingText = '';
  for (const match of word.text.matchAll(CHARACTER_CLUSTER)) {
    const cluster = match[0];
    const isInLigature = ligatures.some(({ start, end }) => start <= match.index && match.index < end);
    const canStandAlone = cluster.length === 1 && !isInLigature;
    if (canStandAlone && createFragment(pendingText, runStyle).width >= findLongestExactWidth(runStyle)) {
      parts.push(createFragment(pendingText, runStyle));
      parts.push({ ...createFragment(cluster, runStyle), letterSpacing: nextSpacing() });
      pendingText = '';
    } else {
      pendingText += cluster;
    }
  }
  if (pendingText) parts.push(createFragment(pendingText, runStyle));
  return parts;
}
