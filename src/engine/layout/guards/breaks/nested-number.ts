// In left-to-right text, a number in Arabic digits is nested two levels deep. LibreOffice 7.4 takes its first digit onto
// the line before, however wide the space is made. So that line ends with a line break.
import type { ParagraphStyle, TextFragment } from '../../../../model/layout/text.js';

export function isNestedTwice(word: TextFragment | undefined, { isRightToLeft }: ParagraphStyle): boolean {
  return (word?.runStyle.bidi?.level ?? 0) > (isRightToLeft ? 2 : 1);
}
