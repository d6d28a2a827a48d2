// Compares the lines that have formulas in them. A formula's letters and digits have to be shown in its frame, in any
// order. Its other signs may come from any font, or be drawn as strokes.

import type { Box } from '../../../base/geometry.js';
import { RIGHT_TO_LEFT_CHARACTER } from '../../../model/scripts.js';
import type { TruthElement } from '../../../model/truth.js';
import { POSITION_TOLERANCE, type TruthDifference } from '../findings.js';
import { isAnyUnread, isSpacing, type ShownCharacter } from '../page/shown-page.js';
import {
  foldSigns,
  hasRightToLeftText,
  joinCharacters,
  keepSpacingCharacters,
  normaliseForComparison,
  removeSigns,
} from '../page/text.js';
import { findBaseline } from '../truth/lines.js';
import { listOffsetsFromLeft, type WrittenText } from '../truth/writing.js';
import { type CharacterPool, hasOriginIn } from './character-pool.js';
import type { ExpectedLine } from './expected-page.js';

/** What stands for a whole formula when the rest of its line is compared. */
export const PLACEHOLDER = '□';

/** A formula's frame is exact, so its placeholder counts as tiny text, beside which even a small space shows. */
const PLACEHOLDER_SIZE = 4;

/** In points. Rounding moves the edge of a frame by less than this. */
const EDGE_ROUNDING = 0.05;

/** A formula's glyph has its origin at least this many points above the bottom of the room that a renderer may take. */
const LEAST_DESCENT = 1.3;

/** A character that is this close to the baseline of a line, in points, is part of that line's text. */
const BASELINE_ROUNDING = 0.3;

function sortLettersAndDigits(text: string): string {
  return (normaliseForComparison(text).match(/[A-Za-z\d]/g) ?? []).sort().join('');
}

/**
 * Whether a page shows the letters and digits of some formulas, in any order. Beside right-to-left letters, PDFium spells
 * a sign such as ℝ as its plain letter, so the page may have one more letter for each of those.
 */
export function showsFormulaLetters(
  shown: string,
  formulaText: string,
  fold = (text: string) => text,
): boolean {
  const listLetters = (text: string) => sortLettersAndDigits(fold(text));
  const isPartOf = (part: string, whole: string) => {
    let position = 0;
    return [...part].every((letter) => {
      position = whole.indexOf(letter, position) + 1;
      return position > 0;
    });
  };
  const letters = listLetters(shown);
  return (
    isPartOf(listLetters(formulaText), letters) &&
    isPartOf(letters, listLetters(formulaText.normalize('NFKD')))
  );
}

/** The text of a line before, between and after its formulas. */
function listTextsRoundFormulas(text: string, { formulas }: ExpectedLine): string[] {
  const starts = [0, ...formulas.map(({ end }) => end)];
  return starts.map((start, index) => text.slice(start, formulas[index]?.start));
}

/**
 * Claims the glyphs of each formula whose frame is exact. It returns the line with a placeholder for each formula, and
 * the characters that stand for those.
 */
export function replaceExactFormulas(
  expected: ExpectedLine,
  pool: CharacterPool,
  report: (difference: TruthDifference) => void,
): { expected: ExpectedLine; placeholders: ShownCharacter[] } {
  const { elementId: element, line, formulas } = expected;
  if (formulas.length === 0) return { expected, placeholders: [] };
  const [, top, , bottom] = line.box;
  const placeholders = formulas.map(({ start, end, box }): ShownCharacter => {
    const [left, , right] = box;
    const glyphs = pool.claim(
      [left, top, right, bottom],
      EDGE_ROUNDING,
      (glyph) => glyph.left < right - EDGE_ROUNDING,
    );
    const truth = { text: line.text.slice(start, end), box };
    const shown = { text: joinCharacters(glyphs), box };
    if (!showsFormulaLetters(shown.text, truth.text))
      report({ element, cause: 'the text in the formula differs', truth, shown });
    return {
      text: PLACEHOLDER,
      left,
      right,
      baseline: findBaseline(line.box),
      angle: 0,
      box,
      size: PLACEHOLDER_SIZE,
      // The formula's frame is exact, so any gap before it counts.
      followsSpace: true,
    };
  });
  const text = listTextsRoundFormulas(line.text, expected).join(PLACEHOLDER);
  const printedText = listTextsRoundFormulas(expected.printedText, expected).join(PLACEHOLDER);
  return { expected: { ...expected, line: { ...line, text }, printedText }, placeholders };
}

function spell(characters: ShownCharacter[]): string {
  return keepSpacingCharacters(characters.map(({ text }) => text).join(''));
}

/** Small capitals are shown as capitals by some renderers, and as small letters by others. */
function foldCase(text: string): string {
  return text.toUpperCase();
}

/** Returns what is left of `shown` without the texts, which have to be at its start, inside it in order, and at its end. */
function removeTexts(shown: string, texts: string[]): string | undefined {
  let rest = '';
  let position = 0;
  for (const [index, text] of texts.entries()) {
    const start = index === texts.length - 1 ? shown.length - text.length : shown.indexOf(text, position);
    if (start < position || (index === 0 && start > 0) || !shown.startsWith(text, start)) return undefined;
    rest += shown.slice(position, start);
    position = start + text.length;
  }
  return rest;
}

/** Does the same for a line that has another script, whose texts are first put in the order of the page. */
function removeWrittenTexts(
  characters: ShownCharacter[],
  { formulas, printedText }: ExpectedLine,
  written: WrittenText,
): string | undefined {
  const shown = characters.map(({ text }) =>
    RIGHT_TO_LEFT_CHARACTER.test(text) ? [...text].reverse().join('') : text,
  );
  const reduce = (text: string) => keepSpacingCharacters(foldSigns(text));
  for (const order of [written, ...(written.listAlternatives?.() ?? [])]) {
    const texts = [''];
    for (const offset of listOffsetsFromLeft(order)) {
      const formula = formulas.find(({ start, end }) => start <= offset && offset < end);
      if (!formula) texts.push(texts.pop() + String.fromCodePoint(printedText.codePointAt(offset) ?? 0));
      else if (offset === formula.start) texts.push('');
    }
    const rest = removeTexts(reduce(shown.join('')), texts.map(reduce));
    if (rest !== undefined) return rest;
  }
  return undefined;
}

/** Whether some characters, in the order of their painting, are the text of elements that have formulas. */
export function showsTextWithFormulas(characters: ShownCharacter[], elements: TruthElement[]): boolean {
  const texts = [''];
  let formulaText = '';
  for (const { text, spans = [] } of elements) {
    let position = 0;
    const addText = (end?: number) => texts.push(texts.pop() + text.slice(position, end));
    for (const { start, end } of spans.filter(({ latex }) => latex)) {
      addText(start);
      texts.push('');
      formulaText += text.slice(start, end);
      position = end;
    }
    addText();
  }
  if (texts.length === 1) return false;
  const hasSignsInOrder = !elements.some(hasRightToLeftText);
  const reduce = (text: string) =>
    foldCase(keepSpacingCharacters(hasSignsInOrder ? text : removeSigns(text)));
  const rest = removeTexts(reduce(spell(characters)), texts.map(reduce));
  return rest !== undefined && showsFormulaLetters(rest, formulaText, foldCase);
}

function isOnBaseline({ left, baseline }: ShownCharacter, box: Box, tolerance: number): boolean {
  const isInside = left >= box[0] - POSITION_TOLERANCE && left <= box[2] + POSITION_TOLERANCE;
  return isInside && Math.abs(baseline - findBaseline(box)) <= tolerance;
}

/** Finds a line's superscripts and subscripts. Where a glyph hangs into the line with the same text, it is the further off. */
function findScriptGlyphs(
  { line: { box }, scriptText }: ExpectedLine,
  glyphs: ShownCharacter[],
): ShownCharacter[] {
  const measureRise = ({ baseline }: ShownCharacter) => Math.abs(baseline - findBaseline(box));
  const offBaseline = glyphs
    .filter((glyph) => hasOriginIn(glyph, box, POSITION_TOLERANCE) && measureRise(glyph) > BASELINE_ROUNDING)
    .sort((a, b) => measureRise(a) - measureRise(b));
  return [...scriptText].flatMap((character) => {
    const index = offBaseline.findIndex(({ text }) => text === character);
    return index < 0 ? [] : offBaseline.splice(index, 1);
  });
}

/** Whether a glyph is part of a line's own text, and so not of a formula that hangs into the line. */
function isTextOf(expected: ExpectedLine, glyph: ShownCharacter, pool: CharacterPool): boolean {
  const { line, scriptText } = expected;
  if (isOnBaseline(glyph, line.box, BASELINE_ROUNDING)) return true;
  return scriptText.includes(glyph.text) && findScriptGlyphs(expected, pool.listUnclaimed()).includes(glyph);
}

/** Returns the characters that the line's formulas show, or else the fault of the line. A line that cannot be read gives neither. */
function compareRoughLine(
  expected: ExpectedLine,
  pool: CharacterPool,
  allLines: ExpectedLine[],
): string | TruthDifference | undefined {
  const { elementId: element, line, formulas, scriptText } = expected;
  const { box } = line;
  const characters = pool
    .claim(box, POSITION_TOLERANCE)
    .filter(isSpacing)
    .sort((a, b) => a.left - b.left);
  const lowestOrigin = Math.max(...formulas.map((formula) => formula.box[3])) - LEAST_DESCENT;
  const hanging = pool.claim(
    [box[0], box[3], box[2], lowestOrigin],
    POSITION_TOLERANCE,
    (glyph) => !allLines.some((other) => isTextOf(other, glyph, pool)),
  );
  const describeFault = (cause: string) => ({
    element,
    cause,
    truth: { text: line.text, box },
    shown: { text: joinCharacters(characters), box },
  });

  if (isAnyUnread(characters)) return undefined;
  const { written } = expected;
  const texts = listTextsRoundFormulas(expected.printedText, expected).map(keepSpacingCharacters);
  const formulaText = written
    ? removeWrittenTexts(characters, expected, written)
    : removeTexts(spell(characters), texts);
  if (formulaText === undefined) return describeFault('the text differs');
  if (characters.some(({ right }) => right > box[2] + POSITION_TOLERANCE))
    return describeFault('the line is wider than its box');
  const onBaseline = characters.filter((character) => isOnBaseline(character, box, POSITION_TOLERANCE));
  if (spell(onBaseline).length < texts.join('').length - scriptText.length)
    return describeFault('the text is off its baseline');
  return formulaText + spell(hanging);
}

/**
 * Compares the lines of one page whose formulas the renderer typesets. The frames of neighbouring lines may overlap, so
 * the letters of all their formulas are compared together. `allLines` are the page's upright lines.
 */
export function compareRoughLines(
  lines: ExpectedLine[],
  pool: CharacterPool,
  allLines: ExpectedLine[],
): TruthDifference[] {
  const results = lines
    .toSorted((a, b) => a.line.box[1] - b.line.box[1])
    .map((line) => compareRoughLine(line, pool, allLines));
  const faults = results.filter((result) => typeof result === 'object');
  const [first] = lines;
  if (!first || faults.length > 0 || results.includes(undefined)) return faults;
  const formulaTexts = lines.flatMap(({ line, formulas }) =>
    formulas.map(({ start, end }) => line.text.slice(start, end)),
  );
  const truth = { text: sortLettersAndDigits(formulaTexts.join('')), box: first.line.box };
  const shown = { text: sortLettersAndDigits(results.join('')), box: first.line.box };
  return showsFormulaLetters(shown.text, formulaTexts.join(''))
    ? []
    : [{ element: first.elementId, cause: 'the letters of the page’s formulas differ', truth, shown }];
}
