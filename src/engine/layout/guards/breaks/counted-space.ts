// The space at which a line wraps should hang in the margin. In two cases LibreOffice 7.4 and 25.2 count it as part of
// the line, which moves text that is not aligned to the line's start. Such a line ends with a line break instead.
import { joinRunTexts } from '../../../../model/layout/lines.js';
import type { ParagraphStyle, TextFragment } from '../../../../model/layout/text.js';
import { SCRIPTS } from '../../../../model/scripts.js';

const LAST_LETTER = /\p{L}(?=\P{L}*$)/u;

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
  return (align === 'right' && Boolean(isRightToLeft)) || startsAsThai(nextWord?.text ?? '', lineFragments);
}
