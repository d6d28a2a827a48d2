// Some scripts cannot be justified alike in all renderers, and are set ragged.
// - Renderers spread the letters of Chinese, Japanese, Korean and Thai, each in its own way.
// - They stretch Arabic letters if the font has a kashida.
// - LibreOffice 7.4 can open gaps inside Arabic words in a paragraph that has a link or a footnote, and may not
//   stretch a line that has only one such word.
// - LibreOffice 7.4 can move a Devanagari vowel sign at the end of a word into the stretched space after it.
import type { LineEnding, TextFragment } from '../../../../model/layout/text.js';
import { HANGUL_CHARACTER, KASHIDA, SCRIPTS } from '../../../../model/scripts.js';
import { UNSPACED_CHARACTER } from '../../../../model/segmenter.js';
import { countSpaces } from '../../fragments.js';

const RAGGED_CHARACTERS = [UNSPACED_CHARACTER, HANGUL_CHARACTER, SCRIPTS.Deva.character];

function isArabic({ text, runStyle }: TextFragment): boolean {
  return runStyle.face.info.script !== undefined && SCRIPTS.Arab.character.test(text);
}

export function canBeJustified(fragments: readonly TextFragment[]): boolean {
  const hasLinkOrNote = fragments.some(({ runStyle: { inline } }) => inline?.link || inline?.citesNote);
  if (hasLinkOrNote && fragments.some(isArabic)) return false;
  return !fragments.some(
    ({ text, runStyle: { face } }) =>
      face.info.script &&
      (RAGGED_CHARACTERS.some((pattern) => pattern.test(text)) || face.hasGlyphsFor(KASHIDA)),
  );
}

export function hasLoneArabicWord(fragments: readonly TextFragment[], ending: LineEnding): boolean {
  return ending === 'wrap' && fragments.filter(isArabic).length === 1 && countSpaces(fragments) > 0;
}
