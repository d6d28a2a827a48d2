// Compares the lines, frames and areas that the truth has on one page with what the page shows.

import { type Box, findBoundingBox, type Polygon } from '../../../base/geometry.js';
import { roundToHundredths } from '../../../base/numbers.js';
import { findFeature } from '../../../formats/features.js';
import { listChartTitles } from '../../../model/chart.js';
import { CHECK_BOXES } from '../../../model/check-box.js';
import { RIGHT_TO_LEFT_CHARACTER } from '../../../model/scripts.js';
import { removeDotOfCapitalI, spellAsPrinted } from '../../../model/small-capitals.js';
import type { TruthElement } from '../../../model/truth.js';
import { type FileComparison, POSITION_TOLERANCE, type TruthDifference } from '../findings.js';
import { isAnyUnread, type ShownCharacter, type ShownPage } from '../page/shown-page.js';
import {
  foldSigns,
  hasRightToLeftText,
  joinCharacters,
  moveSignsToEnd,
  normaliseForComparison,
  removeSigns,
  showsLineText,
} from '../page/text.js';
import { findUprightView } from '../page/transform.js';
import { CharacterPool } from './character-pool.js';
import type { ExpectedLine, ExpectedPage } from './expected-page.js';
import {
  compareRoughLines,
  replaceExactFormulas,
  showsFormulaLetters,
  showsTextWithFormulas,
} from './formula-lines.js';
import { removeLeaders } from './leaders.js';
import { claimLineCharacters, measureCharacters, measureShownLine } from './shown-line.js';
import { findWordBoxFault } from './word-boxes.js';
import { findWrittenLineFaults, type LineFaults, TEXT_DIFFERS } from './written-line.js';

/** What the comparisons of one page share. */
interface PageContext {
  characters: CharacterPool;
  /** The boxes of the pictures that no frame has claimed yet. */
  pictures: Box[];
  report(difference: TruthDifference): void;
  /** Records by how many points a line or a picture that matches is off. */
  recordError(points: number): void;
}

/** The furthest that an edge of one box is from the same edge of the other. */
function measureBoxError(first: Box, second: Box): number {
  return Math.max(...first.map((edge, side) => Math.abs(edge - (second[side] as number))));
}

/** A PDF may give small capitals as they were typed, or as they are printed. `reduce` removes what is not compared. */
function isSameText(
  shown: string,
  typed: string,
  printed: string,
  reduce: (text: string) => string,
): boolean {
  if (reduce(shown) === reduce(typed)) return true;
  return printed !== typed && reduce(removeDotOfCapitalI(shown)) === reduce(removeDotOfCapitalI(printed));
}

function findFaults(
  { line, printedText }: ExpectedLine,
  shownText: string,
  characters: ShownCharacter[],
  pool: CharacterPool,
): LineFaults {
  // PDFium reads a row of cells or columns as one line, so it may mirror a sign for the right-to-left text of another.
  const isShown =
    showsLineText(shownText, line.text, printedText) ||
    (pool.hasRightToLeftTextBeside(line.box) &&
      showsLineText(foldSigns(shownText), foldSigns(line.text), foldSigns(printedText)));
  if (!isShown) return { text: TEXT_DIFFERS };
  return { other: findWordBoxFault(line, characters) };
}

function compareLine(wholeLine: ExpectedLine, context: PageContext): void {
  const { expected, placeholders } = replaceExactFormulas(wholeLine, context.characters, context.report);
  const { elementId: element, line, written } = expected;
  const truth = { text: line.text, box: line.box };
  const { characters, box, fault } = removeLeaders(
    line,
    [...claimLineCharacters(expected, context.characters), ...placeholders],
    written?.isRightToLeft,
  );
  if (characters.length === 0) {
    context.report({ element, cause: 'nothing is shown there', truth });
    return;
  }
  const shown = measureShownLine(expected, characters);
  const error = measureBoxError(box, shown.box);
  const faults = written
    ? findWrittenLineFaults(wholeLine, written, characters)
    : findFaults(expected, shown.text, characters, context.characters);
  const boxFault = error > POSITION_TOLERANCE ? `the box is ${roundToHundredths(error)} pt off` : undefined;
  const cause = faults.text ?? boxFault ?? fault ?? faults.other;

  if (cause) context.report({ element, cause, truth, shown });
  else context.recordError(roundToHundredths(error));
}

/** A line that is not upright claims the characters that run its way. Both are then set upright and compared. */
function compareTurnedLine(expected: ExpectedLine, polygon: Polygon, context: PageContext): void {
  const view = findUprightView(polygon);
  const characters = new CharacterPool(context.characters.claimTurned(view));
  compareLine({ ...expected, line: { ...expected.line, box: view.box } }, { ...context, characters });
}

/**
 * A frame's characters may come in any order, since a spreadsheet wraps its cells in its own way. Of an equation only the
 * letters and digits count, since its symbols may come from any font.
 */
function showsFrameText(shown: string, element: TruthElement): boolean {
  const { kind, spans } = element;
  const text = findTypesetText(element);
  if (kind === 'equation') return showsFormulaLetters(shown, text);
  const sortCharacters = (each: string) =>
    (normaliseForComparison(hasRightToLeftText(element) ? foldSigns(each) : each).match(/\S/gu) ?? [])
      .sort()
      .join('');
  return isSameText(shown, text, spellAsPrinted(text, 0, spans), sortCharacters);
}

/** The renderer chooses a native chart's ticks, and may skip categories. It has to show the title and the axes' labels. */
function compareNativeChart(
  { id, text }: TruthElement,
  titles: string[],
  box: Box,
  context: PageContext,
): void {
  const characters = context.characters.claim(box, POSITION_TOLERANCE);
  // PDFium may put a letter of the label that reads upwards into an upright label at the same height.
  const byDirection = characters.toSorted((a, b) => Math.round(a.angle) - Math.round(b.angle));
  const shown = { text: byDirection.map((character) => character.text).join(''), box };
  // LibreOffice paints the accents of a chart's text after all its letters.
  const keepBaseLetters = (whole: string) =>
    normaliseForComparison(whole)
      .normalize('NFKD')
      .replace(/[\s\p{M}]/gu, '');
  // In right-to-left text, a chart's runs are not painted in the order in which they are read.
  const isShown = (title: string) =>
    RIGHT_TO_LEFT_CHARACTER.test(title)
      ? (removeSigns(title.replace(/\p{P}/gu, ' ')).match(/\p{N}+|[^\p{N}\s]+/gu) ?? []).every((word) =>
          keepBaseLetters(removeSigns(shown.text)).includes(keepBaseLetters(word)),
        )
      : keepBaseLetters(shown.text).includes(keepBaseLetters(title));
  const missing = isAnyUnread(characters) ? undefined : titles.find((title) => !isShown(title));
  const truth = { text, box };
  if (characters.length === 0 && text !== '')
    context.report({ element: id, cause: 'no chart is shown there', truth });
  else if (missing)
    context.report({ element: id, cause: `the chart does not show "${missing}"`, truth, shown });
}

/** An element's text, with a space for each check box that the renderer draws as a shape. */
function findTypesetText({ text, features }: TruthElement): string {
  if (!features.some((name) => findFeature(name)?.truth?.hasDrawnCheckBoxes)) return text;
  return text.replaceAll(CHECK_BOXES.checked, ' ').replaceAll(CHECK_BOXES.unchecked, ' ');
}

/** A frame has to hold a picture of its size or, where the renderer typesets the inside, the element's text. */
function compareFrame(element: TruthElement, context: PageContext): void {
  const { id, frame, geometry } = element;
  const text = findTypesetText(element);
  // A vector chart is checked by its lines.
  if (!frame || element.chart?.drawnAs === 'vector') return;
  const { box } = frame;
  if (element.chart?.drawnAs === 'native') {
    compareNativeChart(element, listChartTitles(element.chart), box, context);
    return;
  }
  const picture = context.pictures.find((candidate) => measureBoxError(candidate, box) <= POSITION_TOLERANCE);
  if (picture) {
    context.pictures.splice(context.pictures.indexOf(picture), 1);
    context.recordError(measureBoxError(picture, box));
    return;
  }
  const truth = { text, box };
  const characters = geometry === 'frame' ? context.characters.claim(box, POSITION_TOLERANCE) : [];
  const shown = { text: joinCharacters(characters), box };
  const mayBeEmpty = geometry && text.trim() === '';
  if (characters.length === 0 && !mayBeEmpty)
    context.report({ element: id, cause: 'no picture is shown there', truth });
  else if (!isAnyUnread(characters) && !showsFrameText(shown.text, element))
    context.report({ element: id, cause: 'the text in the frame differs', truth, shown });
}

/** The renderer places these elements within one area. They have to be painted in their order, with nothing else there. */
function compareArea(elements: TruthElement[], context: PageContext): void {
  const [first] = elements;
  if (!first?.frame) return;
  // The area of a note that has a formula reaches lower.
  const [left, top, right] = first.frame.box;
  const box: Box = [left, top, right, Math.max(...elements.map(({ frame }) => frame?.box[3] ?? 0))];
  const characters = context.characters.claim(box, POSITION_TOLERANCE);
  const truth = { text: elements.map(({ text }) => text).join(' '), box };
  const shown = { text: characters.map(({ text }) => text).join(''), box };
  if (isAnyUnread(characters)) return;
  const hasSignsInOrder = !elements.some(hasRightToLeftText);
  const removeSpaces = (text: string) =>
    normaliseForComparison(hasSignsInOrder ? text : moveSignsToEnd(text)).replaceAll(' ', '');
  const printedText = elements.map(({ text, spans }) => spellAsPrinted(text, 0, spans)).join(' ');
  if (
    !isSameText(shown.text, truth.text, printedText, removeSpaces) &&
    !showsTextWithFormulas(characters, elements)
  )
    context.report({ element: first.id, cause: 'the text in the area differs', truth, shown });
  else if (characters.some(({ ink }) => ink?.isClipped))
    context.report({
      element: first.id,
      cause: 'a part of the text in the area is clipped away',
      truth,
      shown,
    });
}

/** Reports whatever is shown but is not in the truth. Characters that share a baseline are reported together. */
function reportUnclaimed(context: PageContext): void {
  const rows = new Map<number, { baseline: number; characters: ShownCharacter[] }>();
  for (const character of context.characters.listUnclaimed()) {
    const key = Math.round(character.baseline);
    const row = rows.get(key) ?? { baseline: character.baseline, characters: [] };
    row.characters.push(character);
    rows.set(key, row);
  }
  for (const { baseline, characters } of rows.values()) {
    const shown = measureCharacters(characters, baseline, 0);
    context.report({ cause: 'this text is in no line of the truth', shown });
  }
  for (const picture of context.pictures) {
    const shown = { text: '', box: picture.map(roundToHundredths) as Box };
    context.report({ cause: 'this picture is not in the truth', shown });
  }
}

/** Adds what it finds to `comparison`. */
export function comparePage(expected: ExpectedPage, shown: ShownPage, comparison: FileComparison): void {
  const uprightLines = expected.lines.filter(({ line }) => !line.polygon);
  const uprightBoxes = uprightLines.map(({ line }) => line.box);
  const context: PageContext = {
    characters: new CharacterPool(shown.characters, uprightBoxes),
    pictures: shown.pictures.map(findBoundingBox),
    report(difference) {
      comparison.differences.push({ ...difference, page: expected.pageNumber });
    },
    recordError(points) {
      comparison.worst = Math.max(comparison.worst, points);
    },
  };
  // Turned lines go first, since a watermark crosses upright lines, which would claim its characters.
  for (const expectedLine of expected.lines) {
    const { polygon } = expectedLine.line;
    if (polygon) compareTurnedLine(expectedLine, polygon, context);
  }
  // A renderer's formula may hang into the line below, so the lines that have one claim their characters first.
  const roughLines = uprightLines.filter(({ line }) => line.geometry);
  for (const difference of compareRoughLines(roughLines, context.characters, uprightLines))
    context.report(difference);
  for (const expectedLine of uprightLines)
    if (!expectedLine.line.geometry) compareLine(expectedLine, context);
  for (const element of expected.framedElements) compareFrame(element, context);
  compareArea(expected.areaElements, context);
  reportUnclaimed(context);
}
