// LibreOffice places each run on a whole twip, so the end of a line strays with the number of its runs. This rule ends
// a line early once it has many.
import type { RunStyle, TextFragment } from '../../../../model/layout/text.js';

/** A line that has this many runs ends at its next space. */
export const MOST_RUNS_IN_LINE = 30;

/** A word may take a line past that limit only if it has no more runs than this. */
const MOST_RUNS_IN_LAST_WORD = 6;

const NO_BREAK_HYPHEN = '\u2011';

/** Counts the runs that start in the fragments, when they follow text in `styleBefore`. */
export function countNewRuns(fragments: readonly TextFragment[], styleBefore: RunStyle | undefined): number {
  let runCount = 0;
  let lastStyle = styleBefore;
  for (const { runStyle, text } of fragments) {
    if (runStyle !== lastStyle) runCount++;
    // A no-break hyphen is a run of its own, and another starts after it.
    if (text.includes(NO_BREAK_HYPHEN)) runCount += 2 * (text.split(NO_BREAK_HYPHEN).length - 1);
    lastStyle = runStyle;
  }
  return runCount;
}

/** Whether a line that has `runCount` runs has to end before a word. */
export function isAtRunLimit(runCount: number, nextWord: readonly TextFragment[]): boolean {
  if (runCount >= MOST_RUNS_IN_LINE) return true;
  const wordRunCount = nextWord.length > MOST_RUNS_IN_LAST_WORD ? countNewRuns(nextWord, undefined) : 0;
  return wordRunCount > MOST_RUNS_IN_LAST_WORD && runCount + wordRunCount > MOST_RUNS_IN_LINE;
}

/** In small capitals, each change of letter case starts a run. A word with too many of those has to be cut. */
export function hasTooManyCaseChanges(word: readonly TextFragment[]): boolean {
  return word.length > MOST_RUNS_IN_LINE && word.some(({ runStyle }) => runStyle.smallCaps);
}
