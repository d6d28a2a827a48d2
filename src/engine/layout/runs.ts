// Packs a line's words and spaces into runs, which take a fifth of the memory, and unpacks them for the few readers
// that need them apart.

import { codeUnitAt, SPACE_CODE } from '../../base/code-units.js';
import type { Line, PlacedRun, RunStyle, TextFragment } from '../../model/layout/text.js';
import { isRightToLeft } from '../../model/shaping/clusters.js';
import { measureInStyle } from './fragments.js';

function canJoinRun({ letterSpacing, isTypedTab, generated }: TextFragment): boolean {
  return letterSpacing === undefined && !isTypedTab && !generated;
}

/** Words and spaces have to take turns in a run, so that `listFragments` can part them again. */
function canFollowInRun(previous: TextFragment, next: TextFragment): boolean {
  const takesTurns = (next.text === ' ') !== (previous.text === ' ');
  return next.runStyle === previous.runStyle && takesTurns && canJoinRun(previous) && canJoinRun(next);
}

/** Returns the index after the last fragment of the run that starts at `start`. */
function findRunEnd(fragments: readonly TextFragment[], start: number): number {
  let end = start + 1;
  while (
    end < fragments.length &&
    canFollowInRun(fragments[end - 1] as TextFragment, fragments[end] as TextFragment)
  )
    end++;
  return end;
}

function createRun(fragments: readonly TextFragment[], start: number, end: number): PlacedRun {
  const first = fragments[start] as TextFragment;
  const { text, runStyle, offset, width } = first;
  if (end === start + 1)
    return canJoinRun(first) ? { text, runStyle, offset, width, spaceWidth: undefined } : { ...first };

  // Joining an array gives one flat string, while `+=` would keep every word alive.
  const texts: string[] = [];
  for (let index = start; index < end; index++) texts.push((fragments[index] as TextFragment).text);
  const last = fragments[end - 1] as TextFragment;
  const firstSpace = text === ' ' ? first : (fragments[start + 1] as TextFragment);
  return {
    text: texts.join(''),
    runStyle,
    offset,
    width: last.offset + last.width - offset,
    spaceWidth: firstSpace.width,
  };
}

export function packRuns(fragments: readonly TextFragment[]): PlacedRun[] {
  const runs: PlacedRun[] = [];
  let start = 0;
  while (start < fragments.length) {
    const end = findRunEnd(fragments, start);
    runs.push(createRun(fragments, start, end));
    start = end;
  }
  // An array that has grown holds spare capacity, and a copy of it does not.
  return runs.slice();
}

/** Lists a line's words and spaces, each by itself. */
export function listFragments(line: Pick<Line, 'runs'>): TextFragment[] {
  const fragments: TextFragment[] = [];
  for (const run of line.runs) {
    if (run.spaceWidth === undefined) fragments.push(run);
    else unpackRun(run, fragments);
  }
  return fragments;
}

/** Appends the words and spaces of a run to `fragments`. */
function unpackRun(run: PlacedRun, fragments: TextFragment[]): void {
  const { runStyle } = run;
  const isReversed = isRightToLeft(runStyle.bidi);
  let { offset } = run;
  forEachFragment(run, (start, end, width) => {
    // The first word of a right-to-left run stands at its right end.
    const left = isReversed ? 2 * run.offset + run.width - offset - width : offset;
    fragments.push({ text: run.text.slice(start, end), runStyle, offset: left, width });
    offset += width;
  });
}

/** Visits each word and each space of a run, as a range of its text. Unlike `listFragments`, this makes no objects. */
export function forEachFragment(
  { text, runStyle, width, spaceWidth }: PlacedRun,
  visit: (start: number, end: number, width: number, isSpace: boolean) => void,
): void {
  const { length } = text;
  if (spaceWidth === undefined) {
    visit(0, length, width, text === ' ');
    return;
  }
  for (let start = 0, end = 1; start < length; start = end++) {
    const isSpace = codeUnitAt(text, start) === SPACE_CODE;
    while (!isSpace && end < length && codeUnitAt(text, end) !== SPACE_CODE) end++;
    visit(start, end, isSpace ? spaceWidth : measureRange(text, start, end, runStyle), isSpace);
  }
}

function measureRange(text: string, start: number, end: number, runStyle: RunStyle): number {
  const ems = runStyle.bidi ? Number.NaN : runStyle.face.measureCommonText(text, start, end);
  return ems >= 0 ? ems * runStyle.drawnSize : measureInStyle(text.slice(start, end), runStyle);
}
