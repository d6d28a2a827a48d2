// Renderers disagree about breaks inside words, and about a word that only just fails to fit. This rule widens the space
// at a line's end until no part of the next word is in reach. The space hangs in the margin, so nothing visible moves.
import { sumOf } from '../../../../base/numbers.js';
import type { TextFragment } from '../../../../model/layout/text.js';
import { countSpaces, createFragment } from '../../fragments.js';
import { measureLigatedWidth } from '../ligatures.js';
import { isInItalicSmallCapitals } from './italic-small-capitals.js';
import { findSafetyMargin } from './safety-margin.js';

/** In points. LibreOffice holds letter spacing in 16 bits of hundredths of a millimetre. */
export const LARGEST_LETTER_SPACING = 900;

/** Word 2013 and later, and LibreOffice 25.2 and later, shrink a justified line's spaces by up to this share. */
export const SPACE_SHRINKAGE = 0.25;

/** In points. LibreOffice's width of a line is within this of ours. */
const MEASURING_ERROR = 0.25;

/**
 * The least of a word that any renderer could take onto the line before: its leading letters or digits. Some break Korean
 * after any syllable, and all break Chinese and Japanese after most characters.
 */
export const LEADING_PART =
  /^(?:(?![\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}])+|^\d+|^./u;

/** A line break at a space. */
export interface SpaceBreak {
  lineFragments: TextFragment[];
  space: TextFragment;
  /** The first fragment after the space. */
  nextWord: TextFragment | undefined;
}

/** The width, with its ligatures formed, of the start of a word that a pattern matches. */
export function measureWordStart(word: TextFragment, pattern: RegExp): number {
  return measureLigatedWidth(createFragment(pattern.exec(word.text)?.[0] ?? '', word.runStyle));
}

export function measureLeadingPart(word: TextFragment): number {
  // LibreOffice 7.4 may cut a word that runs against its paragraph after any character.
  return measureWordStart(word, word.runStyle.bidi?.isEmbedded ? /^./u : LEADING_PART);
}

/**
 * The room that LibreOffice expects from shrinking a justified line's spaces. It takes each of them to be as wide as a
 * space in the font at the break, and counts those before and after the next word too.
 */
export function estimateShrinkage({ lineFragments, space, nextWord }: SpaceBreak): number {
  const spaceWidth = Math.max(space.width, nextWord ? createFragment(' ', nextWord.runStyle).width : 0);
  return (countSpaces(lineFragments) + 2) * spaceWidth * SPACE_SHRINKAGE;
}

/** The letter spacing that the space at a break needs, in whole points. */
export function findSpacingToHoldBreak(
  spaceBreak: SpaceBreak,
  measure: number,
  isJustified: boolean,
): number {
  const { lineFragments, space, nextWord } = spaceBreak;
  // LibreOffice reads "(", a formula and a space as "( ", after which no line may break. So that space fills the line.
  const mustReachMargin = lineFragments.at(-1)?.runStyle.inline?.formula || isInItalicSmallCapitals(nextWord);
  const leadingWidth = nextWord && !mustReachMargin ? measureLeadingPart(nextWord) : 0;
  const narrowestWithNextWord = sumOf(lineFragments, measureLigatedWidth) + space.width + leadingWidth;
  const widthToExceed = measure + findSafetyMargin(measure);
  if (!isJustified) return Math.max(0, Math.ceil(widthToExceed - narrowestWithNextWord));

  // All the spaces of a justified line may shrink, the widened one too.
  const spacesWidth = sumOf(lineFragments, ({ text, width }) => (text === ' ' ? width : 0)) + space.width;
  const shortfall = widthToExceed + spacesWidth * SPACE_SHRINKAGE - narrowestWithNextWord;
  const shortfallInLibreOffice =
    measure + MEASURING_ERROR + estimateShrinkage(spaceBreak) - narrowestWithNextWord;
  return Math.max(0, Math.ceil(shortfall / (1 - SPACE_SHRINKAGE)), Math.ceil(shortfallInLibreOffice));
}
