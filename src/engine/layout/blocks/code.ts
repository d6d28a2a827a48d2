// Breaks a code block into lines. Every space and tab keeps its width, and a line that is too long goes on in the next.

import { errorAt } from '../../../base/origins.js';
import type { Code } from '../../../model/document.js';
import { getTypedText, hasText, joinRunTexts, listCodeTabStops } from '../../../model/layout/lines.js';
import { TWIP } from '../../../model/layout/page.js';
import type { ParagraphStyle, TextFragment } from '../../../model/layout/text.js';
import { SHAPED_CHARACTER } from '../../../model/scripts.js';
import { toPlainText } from '../../../model/text.js';
import {
  createFragment,
  measureWidestRendering,
  mergeClusters,
  splitIntoClusters,
  sumWidths,
} from '../fragments.js';
import { findFillableWidth } from '../guards/breaks/safety-margin.js';
import { findSpacingToHoldBreak, LARGEST_LETTER_SPACING } from '../guards/breaks/widened-space.js';
import { alignLine } from '../inline/align-line.js';
import { canBreakAfterSpace } from '../inline/break-opportunities.js';
import type { FilledLine } from '../inline/fill-lines.js';
import { fitLineHeight } from '../inline/line-height.js';
import { resolveRunsAtBreaks } from '../inline/script-runs.js';
import type { TextMeasurer } from '../inline/text-measurer.js';
import {
  EMPTY_LIST,
  type HorizontalExtent,
  type MeasuredLine,
  type MeasuredLines,
} from '../results/measured.js';
import type { ResolvedStyle } from '../styles.js';

/** The distance between two tab stops, in spaces. */
const TAB_SIZE = 4;

/** The most tab stops that Word keeps for a paragraph. */
const MOST_TAB_STOPS = 64;

/** How far a renderer may be out at the start of a tab: some points, and a share of the distance from the line's start. */
const POSITION_ERROR = { points: 0.25, share: 0.002 };

/** As a share of the distance between two stops. A narrower tab would not show as a gap between two words. */
const NARROWEST_TAB = 1 / 16;

/** A line that has no space to wrap at is cut after one of these characters, if it has one in its second half. */
const SEPARATOR = /[\s/.,;&=_(-]/;

/** The characters that are looked at on each side of a space, to tell whether a line may wrap there. */
const WRAP_CONTEXT = 12;

interface CodeSetting {
  /** The width between the indents, and as much of it as a line may fill. */
  measure: number;
  fillableWidth: number;
  tabWidth: number;
}

/** A line whose fragments are single characters, with the white space at its ends. */
type CodeLine = Omit<FilledLine, 'lastIndex'>;

export function breakCode(
  code: Code,
  style: ResolvedStyle,
  baseStyle: ParagraphStyle,
  { left, width }: HorizontalExtent,
  measurer: TextMeasurer,
): MeasuredLines {
  const characters = measureCharacters(code, style, measurer);
  const paragraphStyle = fitLineHeight(baseStyle, characters);
  const { runStyle, indent, indentRight } = paragraphStyle;
  const measure = width - indent - indentRight;
  const hasItalics = characters.some((character) => character.runStyle.italic);
  const setting = {
    measure,
    fillableWidth: findFillableWidth(measure, hasItalics, runStyle.size),
    tabWidth: roundToTwips(TAB_SIZE * createFragment(' ', runStyle).width),
  };

  const filledLines: CodeLine[] = [];
  for (let start = 0; start < characters.length; ) {
    const line = fillCodeLine(characters, start, setting);
    if (!line) throw errorAt(code.origin, `the column is too narrow for this code at ${runStyle.size} pt`);
    start += line.fragments.length + Number(line.ending !== 'cut');
    filledLines.push(line);
  }
  resolveRunsAtBreaks(filledLines, false);
  const lines = filledLines.map((line) => alignCodeLine(line, left + indent, setting, paragraphStyle));
  recordSeparators(lines);
  if (listCodeTabStops({ lines }).length > MOST_TAB_STOPS)
    throw errorAt(
      code.origin,
      `the tabs of this code go to more than ${MOST_TAB_STOPS} places; use spaces for some`,
    );
  return { paragraphStyle, lines };
}

function roundToTwips(points: number): number {
  return Math.round(points / TWIP) * TWIP;
}

/** Makes a fragment of each character with its accents. A tab is a space, which gets its width once its place is known. */
function measureCharacters(
  { text, origin }: Code,
  style: ResolvedStyle,
  measurer: TextMeasurer,
): TextFragment[] {
  const withoutTabs = text.map((run) => ({ ...run, text: run.text.replaceAll('\t', ' ') }));
  const fragments = measurer.measureText(withoutTabs, style, origin);
  if (
    fragments.some(
      ({ runStyle }) => runStyle.inline && Object.keys(runStyle.inline).some((key) => key !== 'link'),
    )
  )
    throw errorAt(origin, 'a code block holds only text, which may be styled or linked');
  const typedText = toPlainText(text);
  let position = 0;
  // The letters of a shaped word have their widths only together.
  const split = (fragment: TextFragment) =>
    SHAPED_CHARACTER.test(fragment.text) ? fragment : splitIntoClusters(fragment);
  return fragments.flatMap(split).map((character) => {
    if (typedText[position] === '\t') character.isTypedTab = true;
    position += character.text.length;
    return character;
  });
}

/** Takes the characters of one line from `start` on. The result is `undefined` if not even one of them fits. */
function fillCodeLine(characters: TextFragment[], start: number, setting: CodeSetting): CodeLine | undefined {
  const fragments: TextFragment[] = [];
  let width = 0;
  for (let index = start; index < characters.length; index++) {
    const character = { ...(characters[index] as TextFragment), offset: width };
    if (character.text === '\n') return { fragments, ending: 'break' };
    if (character.isTypedTab) advanceToTabStop(character, setting.tabWidth);
    // Letter spacing would pull a shaped word apart, so a tab that needs it after one starts the next line.
    if (isNearTabStop(character, setting.tabWidth) && SHAPED_CHARACTER.test(fragments.at(-1)?.text ?? ''))
      return { fragments, ending: 'cut' };
    width += measureWidestRendering(character);
    if (width > setting.fillableWidth)
      return index > start ? shortenLine(fragments, characters, start, setting) : undefined;
    fragments.push(character);
  }
  return { fragments, ending: 'end' };
}

/** How near to a stop a tab may start and still go to that stop. */
function findNearestStart(position: number, tabWidth: number): number {
  const error = POSITION_ERROR.points + POSITION_ERROR.share * position;
  return roundToTwips(Math.max(error, NARROWEST_TAB * tabWidth));
}

/** A tab that starts at a stop, or so near one that a renderer could find it on either side, goes to the stop after. */
function advanceToTabStop(tab: TextFragment, tabWidth: number): void {
  const stopIndex = Math.floor((tab.offset + findNearestStart(tab.offset, tabWidth)) / tabWidth) + 1;
  tab.width = stopIndex * tabWidth - tab.offset;
}

function isNearTabStop({ isTypedTab, offset, width }: TextFragment, tabWidth: number): boolean {
  return Boolean(isTypedTab) && width > tabWidth - findNearestStart(offset, tabWidth);
}

/** Spaces out the character before each tab that starts near a stop, so that every renderer finds it past the stop. */
function pushPastTabStops(fragments: TextFragment[], tabWidth: number): void {
  for (const [index, fragment] of fragments.entries()) {
    const previous = fragments[index - 1];
    if (previous && !previous.isTypedTab && isNearTabStop(fragment, tabWidth))
      previous.letterSpacing = 2 * findNearestStart(fragment.offset, tabWidth);
  }
}

/** Ends a line that is too long. It wraps at a single space if it can, and is cut with a line break if not. */
function shortenLine(
  fitting: TextFragment[],
  characters: TextFragment[],
  start: number,
  { measure }: CodeSetting,
): CodeLine {
  const half = fitting.length / 2;
  for (let length = fitting.length; length > half; length--) {
    const index = start + length;
    if (!canWrapAt(characters, index)) continue;
    const fragments = fitting.slice(0, length);
    const space = characters[index] as TextFragment;
    const [nextWord] = splitIntoClusters(characters[index + 1] as TextFragment);
    const spaceBreak = { lineFragments: mergeCharacters(fragments), space, nextWord };
    const letterSpacing = findSpacingToHoldBreak(spaceBreak, measure, false);
    if (letterSpacing > LARGEST_LETTER_SPACING) break;
    return {
      fragments,
      ending: 'wrap',
      trailingSpace: { ...space, letterSpacing: letterSpacing || undefined },
    };
  }
  const separatorIndex = fitting.findLastIndex(({ text }) => SEPARATOR.test(text));
  return {
    fragments: separatorIndex >= half ? fitting.slice(0, separatorIndex + 1) : fitting,
    ending: 'cut',
  };
}

function isVisible(character: TextFragment | undefined): boolean {
  return /\S/.test(character?.text ?? '');
}

function canWrapAt(characters: TextFragment[], index: number): boolean {
  const { text, isTypedTab, runStyle } = characters[index] as TextFragment;
  if (
    text !== ' ' ||
    isTypedTab ||
    runStyle.bidi ||
    !isVisible(characters[index - 1]) ||
    !isVisible(characters[index + 1])
  )
    return false;
  const before = joinRunTexts(characters.slice(Math.max(0, index - WRAP_CONTEXT), index + 1));
  const after = joinRunTexts(characters.slice(index + 1, index + WRAP_CONTEXT));
  return canBreakAfterSpace(before + after, before.length);
}

/** Joins characters into words. A character that has letter spacing stays by itself. */
function mergeCharacters(characters: readonly TextFragment[]): TextFragment[] {
  const groups: TextFragment[][] = [[]];
  for (const character of characters) {
    if (character.letterSpacing) groups.push([character], []);
    else groups.at(-1)?.push({ ...character });
  }
  return groups.flatMap(mergeClusters);
}

/** The line's box reaches from its first visible character to its last. */
function alignCodeLine(
  line: CodeLine,
  left: number,
  { measure, tabWidth }: CodeSetting,
  paragraphStyle: ParagraphStyle,
): MeasuredLine {
  const characters = line.fragments;
  pushPastTabStops(characters, tabWidth);
  const end = characters.findLastIndex(isVisible) + 1;
  const start = Math.max(0, characters.findIndex(isVisible));
  const before = characters.slice(0, start);
  const fragments = mergeCharacters(characters.slice(start, end));
  const slot = { left: left + sumWidths(before), measure, label: EMPTY_LIST, isLast: line.ending === 'end' };
  const paragraph = { paragraphStyle, label: EMPTY_LIST, fragments };
  const aligned = alignLine({ ...line, fragments, lastIndex: end }, slot, paragraph);
  return { ...aligned, whiteSpace: { before, after: characters.slice(end), separator: '' } };
}

const TEXT_AT_ENDING: Partial<Record<MeasuredLine['ending'], string>> = { wrap: ' ', break: '\n' };

/** Tells each line that has text which white space follows it, up to the next visible character. */
function recordSeparators(lines: MeasuredLine[]): void {
  let following = '';
  for (const line of lines.toReversed()) {
    const { whiteSpace, ending } = line;
    if (!whiteSpace) continue;
    following = getTypedText(whiteSpace.after) + (TEXT_AT_ENDING[ending] ?? '') + following;
    if (hasText(line)) {
      whiteSpace.separator = following;
      line.breaks = following.split('\n').length - 1 || undefined;
      following = '';
    }
    following = getTypedText(whiteSpace.before) + following;
  }
}
