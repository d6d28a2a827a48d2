// LibreOffice 25.2 and later may pull a short word up onto a justified line, whatever the letter spacing at the break.
// They stop counting that spacing at the margin, and then take a word that fits in the room that shrinking the line's
// spaces gives. Such a line has to end earlier, or else its last space is widened by a larger font size.

import type { TextFragment } from '../../../../model/layout/text.js';
import { RENDERER_FONT_SIZE } from '../../formula/formula-setter.js';
import { createFragment } from '../../fragments.js';
import { estimateShrinkage, measureWordStart, type SpaceBreak } from './widened-space.js';

/** LibreOffice's largest font size. */
export const LARGEST_FONT_SIZE = 999;

/** The least of a word that could be pulled up. It includes opening punctuation, after which no renderer breaks a line. */
const LEADING_PART = /^[\p{Ps}\p{Pi}"'$£€]*(?:[\p{L}\p{M}]+|\d+|.)?/u;

/** LibreOffice never breaks a formula, and gives it at least this share of our width at the same font size. */
const NARROWEST_FORMULA = 0.5;

export function canNextWordBePulledUp(spaceBreak: SpaceBreak): boolean {
  const { nextWord } = spaceBreak;
  if (!nextWord) return false;
  // One point is added for safety.
  const widthGained = estimateShrinkage(spaceBreak) + 1;
  const formula = nextWord.runStyle.inline?.formula;
  if (formula)
    return (
      NARROWEST_FORMULA * formula.own.width * Math.min(1, RENDERER_FONT_SIZE / formula.size) < widthGained
    );
  return measureWordStart(nextWord, LEADING_PART) < widthGained;
}

/** The font size at which a space is as wide as it would be with its letter spacing. */
export function findEnlargedFontSize({
  runStyle,
  letterSpacing = 0,
}: Pick<TextFragment, 'runStyle' | 'letterSpacing'>): number {
  const { width } = createFragment(' ', runStyle);
  return Math.ceil((runStyle.size * (width + letterSpacing)) / width);
}
