// Functions that read laid-out lines.
import { flatMap } from '../../base/flat-map.js';
import { composeTransforms, createRotation, createTranslation, type Transform } from '../../base/geometry.js';
import { roundToHundredths } from '../../base/numbers.js';
import { type JoinableLine, joinLines } from '../lines.js';
import type { LaidOutText, Line, PlacedRun } from './text.js';

export function joinRunTexts(runs: readonly PlacedRun[]): string {
  let text = '';
  for (const run of runs) text += run.text;
  return text;
}

/** The text of some runs, with a tab for each space that stands for one in a code block. */
export function getTypedText(runs: readonly PlacedRun[]): string {
  return runs.map(({ text, isTypedTab }) => (isTypedTab ? '\t' : text)).join('');
}

export function getLineText(line: Pick<Line, 'runs' | 'whiteSpace'>): string {
  return line.whiteSpace ? getTypedText(line.runs) : joinRunTexts(line.runs);
}

/** The text of all the lines, with the words that were broken at a line's end made whole again. */
export function getWholeText({ lines }: Pick<LaidOutText, 'lines'>): string {
  return joinLines(
    lines.filter(hasText).map((line) => ({ text: getLineText(line), ...describeLineEnd(line) })),
  );
}

export function hasText(line: Pick<Line, 'runs'>): boolean {
  return line.runs.length > 0;
}

export function hasFormula({ runs }: Pick<Line, 'runs'>): boolean {
  return runs.some(({ runStyle }) => runStyle.inline?.formula);
}

/** Whether a flowing format writes a line break after the line. */
export function endsInBreak({ ending }: Pick<Line, 'ending'>): boolean {
  return ending === 'break' || ending === 'cut';
}

/** The `end` that the truth gives a line. A line that ends between two words has none. */
export function describeLineEnd({ ending, whiteSpace }: Line): Pick<JoinableLine, 'end' | 'separator'> {
  if (whiteSpace && ending !== 'end') {
    const { separator } = whiteSpace;
    if (separator === '') return { end: 'tight' };
    return separator === ' ' ? {} : { separator };
  }
  if (ending === 'hyphen') return { end: 'hyphen' };
  if (ending === 'tight' || ending === 'cut') return { end: 'tight' };
  return {};
}

/** The transform that rotates a line about its top left corner, to where it is shown. */
export function createLineRotation(line: Line): Transform {
  return composeTransforms(
    createTranslation(-line.left, -line.top),
    createRotation(line.rotation ?? 0),
    createTranslation(line.left, line.top),
  );
}

/** The part of a line that some of its runs take, from the leftmost to the rightmost. */
export function measureExtent(runs: readonly PlacedRun[]): { offset: number; width: number } {
  let left = Infinity;
  let right = -Infinity;
  for (const { offset, width } of runs) {
    left = Math.min(left, offset);
    right = Math.max(right, offset + width);
  }
  return { offset: left, width: right - left };
}

/** Whether a line has text that is shaped, reordered or set in a font of another script. */
export function hasOtherScript({ runs }: Pick<Line, 'runs'>): boolean {
  return runs.some(({ runStyle }) => runStyle.bidi || runStyle.face.info.script);
}

/** Returns each unbroken series of wanted runs as a line of its own, in the place that it has on the page. */
export function extractSublines(line: Line, isWanted: (run: PlacedRun) => boolean): Line[] {
  const groups: PlacedRun[][] = [[]];
  for (const run of line.runs) {
    if (isWanted(run)) groups.at(-1)?.push(run);
    else groups.push([]);
  }
  return flatMap(groups, (group): Line[] => {
    const first = group[0];
    const last = group.at(-1);
    if (!first || !last) return [];
    const { offset, width } = measureExtent(group);
    const subline: Line = {
      ...line,
      runs: group.map((run) => ({ ...run, offset: run.offset - offset })),
      left: line.left + offset,
      width,
    };
    if (line.whiteSpace && first !== line.runs[0]) subline.whiteSpace = { ...line.whiteSpace, before: [] };
    if (last === line.runs.at(-1)) return [subline];
    return [{ ...subline, ending: 'end', breaks: undefined, trailingSpace: undefined }];
  });
}

/** The tab stops that the tabs of a code block go to, measured from its left indent. */
export function listCodeTabStops({
  lines,
}: {
  lines: readonly Pick<Line, 'runs' | 'whiteSpace'>[];
}): number[] {
  const stops = new Set<number>();
  for (const { whiteSpace, runs } of lines) {
    if (!whiteSpace) break;
    let position = 0;
    for (const { width, isTypedTab } of [...whiteSpace.before, ...runs, ...whiteSpace.after]) {
      position += width;
      if (isTypedTab) stops.add(roundToHundredths(position));
    }
  }
  return [...stops].sort((a, b) => a - b);
}
