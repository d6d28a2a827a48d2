// Measures where each word of a laid-out line starts and ends. A word may take several fragments, and a fragment several words.

import { roundToHundredths } from '../../base/numbers.js';
import type { Line, TextFragment } from '../../model/layout/text.js';
import { RARE_BOUNDARY, WORD_PATTERN } from '../../model/segmenter.js';
import { isRightToLeft } from '../../model/shaping/clusters.js';
import { measureInStyle } from '../layout/fragments.js';
import { forEachFragment, listFragments } from '../layout/runs.js';

/** Gives the left edge and the right edge of each word, in logical order. `text` is the whole text of the line. */
export function measureWordEdges(line: Line, text: string): number[] {
  const edges = RARE_BOUNDARY.test(text) ? undefined : measureEdgesAtSpaces(line);
  return edges ?? measureEdgesInsideFragments(listFragments(line), line.left, text);
}

/** The fast path, for nearly all lines. It gives up unless every space is a fragment, and all run from left to right. */
function measureEdgesAtSpaces({ runs, left }: Line): number[] | undefined {
  const edges: number[] = [];
  let isInWord = false;
  for (const run of runs) {
    const hasInnerSpace = run.spaceWidth === undefined && run.text !== ' ' && run.text.includes(' ');
    if (run.runStyle.bidi || hasInnerSpace) return undefined;
    let { offset } = run;
    forEachFragment(run, (start, end, width, isSpace) => {
      const isWordPart = !isSpace && end > start;
      if (isWordPart) {
        if (isInWord) edges.pop();
        else edges.push(roundToHundredths(left + offset));
        edges.push(roundToHundredths(left + offset + width));
      }
      isInWord = isWordPart;
      offset += width;
    });
  }
  return edges;
}

/** Measures the place in a fragment at which its first `length` code units end. */
function locatePosition({ text, offset, width, runStyle }: TextFragment, length: number): number {
  const share =
    length === text.length
      ? 1
      : measureInStyle(text.slice(0, length), runStyle) / (measureInStyle(text, runStyle) || 1);
  return offset + width * (isRightToLeft(runStyle.bidi) ? 1 - share : share);
}

/** A word whose direction changes may stand in several pieces, and its edges are the outermost of theirs. */
function measureEdgesInsideFragments(
  fragments: readonly TextFragment[],
  lineLeft: number,
  text: string,
): number[] {
  const edges: number[] = [];
  let fragmentIndex = 0;
  let fragmentStart = 0;
  for (const word of text.matchAll(WORD_PATTERN)) {
    const places: number[] = [];
    const wordEnd = word.index + word[0].length;
    for (let position = word.index; position < wordEnd; ) {
      const fragment = fragments[fragmentIndex] as TextFragment;
      const fragmentEnd = fragmentStart + fragment.text.length;
      if (position < fragmentEnd) {
        const end = Math.min(wordEnd, fragmentEnd);
        places.push(
          locatePosition(fragment, position - fragmentStart),
          locatePosition(fragment, end - fragmentStart),
        );
        position = end;
      } else {
        fragmentStart = fragmentEnd;
        fragmentIndex++;
      }
    }
    edges.push(
      roundToHundredths(lineLeft + Math.min(...places)),
      roundToHundredths(lineLeft + Math.max(...places)),
    );
  }
  return edges;
}
