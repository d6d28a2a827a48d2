// LibreOffice 7.4 lays out a footnote when it comes to the mark, and then measures the text after the mark in the
// footnote's direction. Arabic letters have other widths when they are joined backwards, so a footnote that is cited
// from right-to-left text runs that way too.
import type { Text } from '../../../model/document.js';
import { LAST_LETTER, RIGHT_TO_LEFT_CHARACTER } from '../../../model/scripts.js';
import { toPlainText } from '../../../model/text.js';
import type { ResolvedStyle } from '../styles.js';

const FIRST_LETTER = /\p{L}/u;

/** Returns whether a footnote of a text runs from right to left, or `undefined` if it runs as its document does. */
export function chooseNoteDirection(note: Text, text: Text, style: ResolvedStyle): boolean | undefined {
  if (!text.some((run) => RIGHT_TO_LEFT_CHARACTER.test(run.text))) return style.isRightToLeft;
  const index = text.findIndex((run) => run.note === note);
  const isRightToLeft = (runs: Text, letter: RegExp) =>
    RIGHT_TO_LEFT_CHARACTER.test(letter.exec(toPlainText(runs))?.[0] ?? '');
  const isInsidePhrase =
    isRightToLeft(text.slice(0, index), LAST_LETTER) && isRightToLeft(text.slice(index), FIRST_LETTER);
  return isInsidePhrase || style.isRightToLeft;
}
