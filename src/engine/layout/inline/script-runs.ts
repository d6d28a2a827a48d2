// Finishes the fragments of a text that has other scripts. It divides them where the direction changes, shapes each in
// its context, and marks the places where two scripts touch.

import { groupAdjacentRuns } from '../../../base/group-runs.js';
import { errorAt } from '../../../base/origins.js';
import { endsInBreak, joinRunTexts } from '../../../model/layout/lines.js';
import { isShortReference } from '../../../model/layout/references.js';
import type { PlacedInline, TextFragment } from '../../../model/layout/text.js';
import { RIGHT_TO_LEFT_CHARACTER, SCRIPTS, SHAPED_CHARACTER } from '../../../model/scripts.js';
import { findEmbeddingLevels } from '../../../model/shaping/bidi.js';
import type { BidiContext } from '../../../model/shaping/clusters.js';
import { createFragment, splitFragment } from '../fragments.js';
import type { FilledLine } from './fill-lines.js';
import { deriveStyle } from './run-styles.js';
import { findSeams } from './script-seams.js';

/** Stands for an object in the text, which has no direction of its own. */
const OBJECT_CHARACTER = '\ufffc';

/** What holds at each place of a paragraph's text. */
interface Places {
  seams: Set<number>;
  text: string;
  paragraphLevel: number;
  /** A counter or a formula has the level of the object that stands for it. */
  levels: Uint8Array | undefined;
  /** Whether the text would stand in another order if its cross-references were fields, and so objects. */
  needsFixedReferences: boolean;
}

/** A word processor places a formula, a counter or a footnote's mark as one object, whatever it shows. */
function findObject({ runStyle: { inline } }: TextFragment): PlacedInline | undefined {
  return inline?.formula || inline?.counter || inline?.citesNote ? inline : undefined;
}

/** Joins the fragments' texts, with an object character for each code unit of those that `isHidden` chooses. */
function readText(fragments: readonly TextFragment[], isHidden: (fragment: TextFragment) => unknown): string {
  const read = (fragment: TextFragment) => {
    const { text, runStyle, isTypedTab } = fragment;
    if (runStyle.inline?.tab || isTypedTab) return '\t'.repeat(text.length);
    return isHidden(fragment) ? OBJECT_CHARACTER.repeat(text.length) : text;
  };
  return fragments.map(read).join('');
}

function findPlaces(fragments: readonly TextFragment[], isRightToLeft: boolean): Places {
  const text = readText(fragments, ({ runStyle: { inline } }) => inline?.formula);
  const hasLevels = isRightToLeft || RIGHT_TO_LEFT_CHARACTER.test(text);
  const levels = hasLevels ? findEmbeddingLevels(readText(fragments, findObject), isRightToLeft) : undefined;
  const seams = findSeams(text);
  addSeamsAtCounters(fragments, text, seams);
  const needsFixedReferences =
    levels !== undefined && doReferencesChangeOrder(fragments, levels, isRightToLeft);
  return {
    text,
    paragraphLevel: Number(isRightToLeft),
    levels,
    needsFixedReferences,
    seams,
  };
}

/** LibreOffice may take a counter's digits to be in the script of the text before them, and not in that of Latin letters. */
function addSeamsAtCounters(fragments: readonly TextFragment[], text: string, seams: Set<number>): void {
  let start = 0;
  for (const fragment of fragments) {
    const edges = fragment.runStyle.inline?.counter ? [start, start + fragment.text.length] : [];
    for (const edge of edges) if (/^[\p{L}\p{N}]{2}$/u.test(text.slice(edge - 1, edge + 1))) seams.add(edge);
    start += fragment.text.length;
  }
}

function isReference({ runStyle }: TextFragment): boolean {
  return isShortReference(runStyle.inline);
}

/** The order holds if no other character changes its level, and no reference touches text that runs the other way. */
function doReferencesChangeOrder(
  fragments: readonly TextFragment[],
  levels: Uint8Array,
  isRightToLeft: boolean,
): boolean {
  if (!fragments.some(isReference)) return false;
  const references = readText(fragments, isReference);
  const withFields = findEmbeddingLevels(
    readText(fragments, (each) => isReference(each) || findObject(each)),
    isRightToLeft,
  );
  const isInReference = (position: number) => references[position] === OBJECT_CHARACTER;
  return levels.some((level, position) => {
    if (isInReference(position)) return false;
    const touchesReference = isInReference(position - 1) || isInReference(position + 1);
    return level !== withFields[position] || (touchesReference && level > Number(isRightToLeft));
  });
}

export function finishScriptRuns(
  measured: TextFragment[],
  isRightToLeft: boolean,
  origin: object | undefined,
): TextFragment[] {
  checkMarksHaveLetters(measured, origin);
  return applyPlaces(measured, 0, findPlaces(measured, isRightToLeft));
}

type EndedLine = Pick<FilledLine, 'fragments' | 'ending' | 'trailingSpace'>;

/** A line break in the file ends a paragraph for the bidirectional algorithm. This finds the levels again, with those. */
export function resolveRunsAtBreaks(lines: readonly EndedLine[], isRightToLeft: boolean): void {
  const someFragment = lines.flatMap(({ fragments }) => fragments).find(({ runStyle }) => runStyle.bidi);
  if (!someFragment) return;
  const lineFeed = createFragment('\n', { ...someFragment.runStyle, inline: undefined });
  const withEnds = lines.map((line) =>
    line.fragments.concat(endsInBreak(line) ? lineFeed : (line.trailingSpace ?? [])),
  );
  const places = findPlaces(withEnds.flat(), isRightToLeft);
  let start = 0;
  for (const [index, line] of lines.entries()) {
    line.fragments = applyPlaces(line.fragments, start, places);
    start += joinRunTexts(withEnds[index] ?? []).length;
  }
}

/** `start` is the place of the first fragment in the paragraph's text. */
function applyPlaces(measured: TextFragment[], start: number, places: Places): TextFragment[] {
  const { text, paragraphLevel, seams } = places;
  if (!places.levels && seams.size === 0) return measured;
  const fragments: TextFragment[] = [];
  let position = start;
  // A line may start with the rest of the text after a seam, whose value the next seam must not have.
  let seam = measured[0]?.runStyle.seam ?? 1;
  for (const { key: object, runs: items } of groupAdjacentRuns(measured, findObject)) {
    const objectLevel = object && (places.levels?.[position] ?? 0);
    const getLevel = findLevels(items, position, objectLevel, places);
    for (const whole of items) {
      const cuts: number[] = [];
      for (let index = 1; index < whole.text.length && !object?.formula; index++) {
        const at = position + index;
        if ((seams.has(at) && !object) || getLevel(at) !== getLevel(at - 1)) cuts.push(index);
      }
      for (const part of splitFragment(whole, cuts)) {
        const end = position + part.text.length;
        const level = getLevel(position);
        const isEmbedded = level > paragraphLevel;
        const bidi =
          level > 0
            ? { level, isEmbedded, objectLevel, ...findJoiningLetters(text, position, end) }
            : undefined;
        const fragment = bidi || part.runStyle.bidi ? setInContext(part, bidi) : part;
        if (seams.has(position) && (!object || whole === items[0])) {
          seam = seam === 0 ? 1 : 0;
          fragment.runStyle = deriveStyle(fragment.runStyle, `seam ${seam}`, { seam });
        }
        if (places.needsFixedReferences && isReference(fragment))
          fragment.runStyle = deriveStyle(fragment.runStyle, 'fixed text', { isFixedText: true });
        fragments.push(fragment);
        position = end;
      }
    }
  }
  return fragments;
}

/** Returns the level at each place of some fragments. The text of an object is ordered by itself, from the object's level up. */
function findLevels(
  fragments: readonly TextFragment[],
  start: number,
  objectLevel: number | undefined,
  { levels, paragraphLevel }: Places,
): (position: number) => number {
  if (objectLevel === undefined || !levels) return (position) => levels?.[position] ?? paragraphLevel;
  const direction = objectLevel % 2;
  if (fragments[0]?.runStyle.inline?.formula) return () => objectLevel + direction;
  const innerLevels = findEmbeddingLevels(joinRunTexts(fragments), direction === 1);
  return (position) => objectLevel - direction + (innerLevels[position - start] ?? direction);
}

/** A mark is placed by the font of its letter, so the two cannot be in different runs. */
function checkMarksHaveLetters(fragments: readonly TextFragment[], origin: object | undefined): void {
  for (const [index, { text }] of fragments.entries()) {
    const previous = fragments[index - 1]?.text ?? '';
    if (/^[\p{M}\u0e33]/u.test(text) && SHAPED_CHARACTER.test(text.charAt(0)) && /\S$/.test(previous))
      throw errorAt(
        origin,
        `the style changes between "${previous}" and its mark "${text.charAt(0)}"; give both the same style`,
      );
  }
}

/** Marks do not affect joining, and a letter has no more of them than this. */
const LONGEST_CONTEXT = 4;

function findJoiningLetters(text: string, start: number, end: number): Pick<BidiContext, 'before' | 'after'> {
  const isArabicLetter = (letter = '') => SCRIPTS.Arab.character.test(letter) && /\p{L}/u.test(letter);
  if (!SCRIPTS.Arab.character.test(text.slice(start, end))) return {};
  const before = text
    .slice(Math.max(0, start - LONGEST_CONTEXT), start)
    .replace(/\p{M}+$/u, '')
    .at(-1);
  const after = text[end];
  return {
    before: isArabicLetter(before) ? before : undefined,
    after: isArabicLetter(after) ? after : undefined,
  };
}

function setInContext(fragment: TextFragment, bidi: BidiContext | undefined): TextFragment {
  const runStyle = deriveStyle(fragment.runStyle, JSON.stringify(bidi ?? 'level 0'), {
    bidi,
  });
  const { formula, tab } = runStyle.inline ?? {};
  return {
    ...fragment,
    runStyle,
    width:
      formula || tab || fragment.isTypedTab ? fragment.width : createFragment(fragment.text, runStyle).width,
  };
}
