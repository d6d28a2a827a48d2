// Measures the words and spaces of a text that has one style.
import { codeUnitAt, SPACE_CODE } from '../../../base/code-units.js';
import { isSupportedCharacter } from '../../../model/characters.js';
import type { Face } from '../../../model/face.js';
import type { RunStyle, TextFragment } from '../../../model/layout/text.js';
import { CHARACTER_CLUSTER, createFragment, mergeClusters } from '../fragments.js';

const LINE_FEED_CODE = 10;

/** A no-break space or a no-break hyphen. */
export const NO_BREAK_CHARACTER = /[\u00a0\u2011]/;

/** Appends to `fragments`. A word that the style's font cannot set is measured character by character, in fallback styles. */
export function measureWords(
  text: string,
  runStyle: RunStyle,
  findFallbackStyle: (cluster: string) => RunStyle,
  fragments: TextFragment[],
): void {
  const { face, drawnSize } = runStyle;
  // `measureCommonText` is the quick way to measure, and gives NaN for the rare text that needs a closer look.
  const spaceWidth = face.measureCommonText(' ') * drawnSize;
  let start = 0;
  const { length } = text;
  while (start < length) {
    if (spaceWidth >= 0 && codeUnitAt(text, start) === SPACE_CODE) {
      fragments.push({ text: ' ', runStyle, offset: 0, width: spaceWidth });
      start++;
      continue;
    }
    const end = findWordEnd(text, start);
    const word = text.slice(start, end);
    const width = face.measureCommonText(text, start, end) * drawnSize;
    start = end;
    if (width >= 0) fragments.push({ text: word, runStyle, offset: 0, width });
    else if (word === '\n' || canSetInFace(word, face)) fragments.push(createFragment(word, runStyle));
    else {
      const clusters = (word.match(CHARACTER_CLUSTER) ?? []).map((cluster) =>
        createFragment(cluster, findFallbackStyle(cluster)),
      );
      for (const part of mergeClusters(clusters)) fragments.push(part);
    }
  }
}

function canSetInFace(word: string, face: Face): boolean {
  return face.hasGlyphsFor(word) && isSupportedCharacter(word) && !NO_BREAK_CHARACTER.test(word);
}

/** Returns the end of the word that starts at `start`. A space or a line feed counts as a word of one character. */
function findWordEnd(text: string, start: number): number {
  let end = start;
  const { length } = text;
  while (end < length) {
    const code = codeUnitAt(text, end);
    if (code === SPACE_CODE || code === LINE_FEED_CODE) break;
    end++;
  }
  return Math.max(end, start + 1);
}
