// The space at which a line wraps should hang in the margin. In a few cases LibreOffice counts it as part of
// the line, which moves text that is not aligned to the line's start. Such a line ends with a line break instead.
import { joinRunTexts } from '../../../../model/layout/lines.js';
import type { ParagraphStyle, TextFragment } from '../../../../model/layout/text.js';
import { LAST_LETTER, SCRIPTS } from '../../../../model/scripts.js';

/** Matches a text that starts with a character beyond U+FFFF, such as most emoji. */
const OPENING_SURROGATE = /^[\ud800-\udbff]/;

/** LibreOffice takes a sign at the start of a word to be in the script of the last letter before it. */
function startsAsThai(nextWord: string, lineFragments: TextFragment[]): boolean {
  const { character } = SCRIPTS.Thai;
  if (character.test(nextWord)) return true;
  if (/^[\p{L}\p{N}]/u.test(nextWord)) return false;
  return character.test(LAST_LETTER.exec(joinRunTexts(lineFragments))?.[0] ?? '');
}

export function wouldSpaceMoveLine(
  { align, isRightToLeft }: ParagraphStyle,
  lineFragments: TextFragment[],
  nextWord: TextFragment | undefined,
): boolean {
  if (align !== 'right' && align !== 'center') return false;
  if (align === 'right' && isRightToLeft) return true;
  const nextText = nextWord?.text ?? '';
  return OPENING_SURROGATE.test(nextText) || startsAsThai(nextText, lineFragments);
}
