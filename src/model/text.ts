// Functions on a Document's text: bringing typed runs into their normal form, and reading the text of elements.
import { flatMap } from '../base/flat-map.js';
import { listNestedCells, listOwnTexts } from './cell-content.js';
import { type Element, INLINE_KEYS, type Run, type Text } from './document.js';
import { RUN_FORMATTING_SETTINGS } from './document-settings.js';
import { RARE_BOUNDARY, UNSPACED_CHARACTER } from './segmenter.js';

/** Soft hyphens, zero-width spaces, word joiners and byte order marks. They are dropped, as the layout chooses the breaks. */
const BREAK_HINTS = /[\u00ad\u200b\u2060\ufeff]/g;
/** The invisible marks that set a direction. They are dropped, as the letters themselves decide the order. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
/** The marks that choose a variant shape of a Han character, as in some Japanese names. The usual shape is set. */
const HAN_VARIATION_SELECTORS = /[\u{e0100}-\u{e01ef}]/gu;
/** The marks that choose an emoji's colour or skin tone, or join several into one picture. Each emoji is set alone, in black. */
const EMOJI_HINTS =
  /\ufe0e|\ufe0f|\p{EMod}|\u20e3|[\u{e0020}-\u{e007f}]|(?<=[\p{ExtPict}\p{EMod}]\ufe0f?)\u200d/gu;

/** A flag is two of these signs, which stand for the letters of its country's code. No font of ours draws flags. */
const FLAG_LETTER = /\p{RI}/gu;

function spellFlagLetter(sign: string): string {
  return String.fromCharCode(65 + (sign.codePointAt(0) as number) - 0x1f1e6);
}

const LINE_ENDS = /\r\n?|[\v\f\u0085\u2028\u2029]/g;

/** Latin letters and common signs have only one spelling, so text that does not match this is already normal. */
const UNUSUAL_CHARACTER = /[^ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u20ac]/;

/** Gives one spelling to characters that look and read the same. */
export function normaliseCharacters(text: string): string {
  if (!UNUSUAL_CHARACTER.test(text)) return text;
  return text
    .replace(BREAK_HINTS, '')
    .replace(DIRECTION_MARKS, '')
    .replace(HAN_VARIATION_SELECTORS, '')
    .replace(EMOJI_HINTS, '')
    .replace(FLAG_LETTER, spellFlagLetter)
    .replace(LINE_ENDS, '\n')
    .replaceAll('\t', ' ')
    .normalize('NFC');
}

const RUN_SETTING_KEYS = new Set<string>([...Object.keys(RUN_FORMATTING_SETTINGS), ...INLINE_KEYS]);

/** Whether the layout puts something else in the place of a run's text. */
export function isPlaceholder({ counter, note, ref, tab }: Run): boolean {
  return Boolean(counter || note || ref || tab);
}

function hasSettingsOf(run: Run, other: Run): boolean {
  let key: keyof Run;
  for (key in other) if (RUN_SETTING_KEYS.has(key) && run[key] !== other[key]) return false;
  return true;
}

function canMergeRuns(first: Run, second: Run): boolean {
  if (isPlaceholder(first) || isPlaceholder(second)) return false;
  if (first.math) return false;
  if (first.check !== undefined || second.check !== undefined) return false;
  return hasSettingsOf(first, second) && hasSettingsOf(second, first);
}

/** Adds characters to the end of a text, with the settings of the run `source`. */
function appendCharacters(text: Text, source: Run, characters: string): void {
  const lastRun = text.at(-1);
  if (lastRun && canMergeRuns(lastRun, source)) lastRun.text += characters;
  else text.push({ ...source, text: characters });
}

/**
 * Reduces white space to what is shown of it. Every line feed is kept, so two in a row leave an empty line. A special
 * space, such as a no-break or a thin one, is kept only between two visible characters.
 */
function collapseWhiteSpace(whiteSpace: string): string {
  if (whiteSpace.includes('\n')) return whiteSpace.replace(/[^\n]/g, '');
  return whiteSpace.includes(' ') ? ' ' : whiteSpace;
}

/** Adds some of a run's white space to the gap before the next word. The gap is a run, since it has settings too. */
function extendGap(gap: Run | undefined, source: Run, whiteSpace: string): Run {
  // Spaces before a line feed are dropped, so the gap belongs to the run that has the first line feed.
  const hasFirstLineFeed = whiteSpace.includes('\n') && !gap?.text.startsWith('\n');
  if (hasFirstLineFeed) return { ...source, text: collapseWhiteSpace(whiteSpace) };
  return gap ? { ...gap, text: gap.text + whiteSpace } : { ...source, text: whiteSpace };
}

function isFieldValue({ role }: Run): boolean {
  return role === 'value';
}

/** A field whose value is blank has no place among the words. It gets one empty run at the end of the text. */
function appendBlankValues(text: Text, sourceRuns: readonly Run[]): void {
  const valueRuns = sourceRuns.filter(isFieldValue);
  if (valueRuns.length === 0) return;
  const presentGroups = new Set(text.filter(isFieldValue).map(({ group }) => group));
  for (const run of valueRuns) {
    if (!presentGroups.has(run.group)) text.push({ ...run, text: '' });
    presentGroups.add(run.group);
  }
}

/** Matches either white space, or words that have single spaces between them. */
const GAP_OR_WORDS = /\s+|\S+(?: \S+)*/g;

/** Turns runs as they were typed into a Text. White space is collapsed and trimmed at both ends, and like runs are merged. */
export function normaliseRuns(runs: readonly Run[]): Text {
  const text: Text = [];
  // White space is held back until the next word comes, so that none is left at the end.
  let gap: Run | undefined;
  const closeGap = (next: Run) => {
    // A tab takes the place of the spaces beside it.
    const isBesideTab = (next.tab || text.at(-1)?.tab) && !gap?.text.includes('\n');
    if (gap && text.length > 0 && !isBesideTab) appendCharacters(text, gap, collapseWhiteSpace(gap.text));
    gap = undefined;
  };
  for (const run of runs) {
    if (run.tab || run.math) {
      closeGap(run);
      text.push({ ...run });
      continue;
    }
    for (const part of normaliseCharacters(run.text).match(GAP_OR_WORDS) ?? []) {
      if (/^\s/.test(part)) {
        gap = extendGap(gap, run, part);
        continue;
      }
      closeGap(run);
      appendCharacters(text, run, part);
    }
  }
  appendBlankValues(text, runs);
  const lastRun = runs.at(-1);
  if (lastRun?.image) text.push(lastRun);
  return text;
}

/**
 * Turns runs into the Text of a code block, which keeps its spaces, tabs and line feeds. It loses only the blank lines
 * at its start, and the white space at its end.
 */
export function normaliseCodeRuns(runs: readonly Run[]): Text {
  const normalRuns = runs.map((run) => ({
    ...run,
    text: run.text.split('\t').map(normaliseCharacters).join('\t'),
  }));
  const whole = toPlainText(normalRuns);
  const start = whole.lastIndexOf('\n', whole.search(/\S/)) + 1;
  const end = whole.trimEnd().length;
  const text: Text = [];
  let offset = 0;
  for (const run of normalRuns) {
    const characters = run.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    if (characters) appendCharacters(text, run, characters);
    offset += run.text.length;
  }
  return text;
}

export function toPlainText(text: Text): string {
  return text.map((run) => run.text).join('');
}

/** Lists all the text that an element brings to the page, including that of its notes. */
export function listElementTexts(element: Element): Text[] {
  if (element.kind === 'table') return flatMap(listNestedCells(element), listOwnTexts);
  if (!('text' in element)) return [];
  const notes = flatMap(element.text, ({ note }) => (note ? [note] : []));
  return [element.text, ...notes];
}

/** A line end in Chinese, Japanese or Thai, which stands for no space. */
const WRAP_IN_UNSPACED_TEXT = new RegExp(
  `(?<=${UNSPACED_CHARACTER.source}) *\\n *(?=${UNSPACED_CHARACTER.source})`,
  'gu',
);

/** Joins the lines of a paragraph that was wrapped by hand, and leaves single spaces between its words. */
export function unwrapLines(text: string): string {
  const joined = RARE_BOUNDARY.test(text.replaceAll('\n', ''))
    ? text.replace(WRAP_IN_UNSPACED_TEXT, '')
    : text;
  return joined.replace(/[ \n]{2,}|\n/g, ' ');
}
