// Sorts the content of a truth by the page that should show it.

import { findLineTextStart, getJoiningText } from '../../../model/lines.js';
import { spellAsPrinted } from '../../../model/small-capitals.js';
import type { Truth, TruthElement, TruthLine } from '../../../model/truth.js';
import { listCellPictures } from '../../../model/truth-cells.js';
import { type FormulaSpan, listFormulaSpans, listScriptSpans, listTextLines } from '../truth/lines.js';
import { describeLineWriting, type WrittenText } from '../truth/writing.js';

export interface ExpectedLine {
  elementId: string;
  line: TruthLine;
  /** The line's text with its small capitals as capitals, which is how LibreOffice writes them into a PDF. */
  printedText: string;
  /** Its characters that stand off the baseline, as superscripts or subscripts. They are spelt as PDFium lists them. */
  scriptText: string;
  /** The formulas in it, with offsets into its text. */
  formulas: FormulaSpan[];
  /** Present if the line has another script or runs from right to left. */
  written?: WrittenText;
}

export interface ExpectedPage {
  pageNumber: number;
  lines: ExpectedLine[];
  /** The elements that fill a frame, such as pictures and equations. */
  framedElements: TruthElement[];
  /** The elements that the renderer places somewhere in one area of the page, in their order. */
  areaElements: TruthElement[];
}

/** PDFium spells ligatures out, and lists no spaces. Accents are left out too. */
function spellAsListed(text: string): string {
  return text.normalize('NFKD').replace(/[\s\p{M}]/gu, '');
}

export function listExpectedLines(element: TruthElement): ExpectedLine[] {
  const scriptSpans = listScriptSpans(element);
  const formulaSpans = listFormulaSpans(element);
  const expectedLines: ExpectedLine[] = [];
  const writtenLines = describeLineWriting(element);
  let lineStart = 0;
  for (const [index, line] of listTextLines(element).entries()) {
    let scriptText = '';
    for (const { start, end } of scriptSpans)
      scriptText += line.text.slice(Math.max(0, start - lineStart), Math.max(0, end - lineStart));
    expectedLines.push({
      elementId: element.id,
      line,
      printedText: spellAsPrinted(line.text, findLineTextStart(line, lineStart), element.spans),
      scriptText: spellAsListed(scriptText),
      formulas: formulaSpans
        .map((span) => ({ ...span, start: span.start - lineStart, end: span.end - lineStart }))
        .filter(({ start }) => start >= 0 && start < line.text.length),
      written: writtenLines[index],
    });
    lineStart += getJoiningText(line).length;
  }
  return expectedLines;
}

/** Leaves out whatever stands on a page that the truth does not list. `findContradictions` reports that. */
export function listExpectedPages({ pages, elements }: Truth): ExpectedPage[] {
  const expectedPages = pages.map(
    (_, index): ExpectedPage => ({ pageNumber: index + 1, lines: [], framedElements: [], areaElements: [] }),
  );
  for (const element of elements) {
    const framePage = element.frame && expectedPages[element.frame.page - 1];
    if (element.geometry === 'area') framePage?.areaElements.push(element);
    // A rule is neither a picture nor text. The check of visibility looks for it.
    else if (element.kind !== 'rule') framePage?.framedElements.push(element);
    for (const picture of listCellPictures(element))
      expectedPages[(picture.frame?.page ?? 0) - 1]?.framedElements.push(picture);
    if (element.geometry === 'frame' || element.chart?.drawnAs === 'picture') continue;
    for (const expected of listExpectedLines(element))
      expectedPages[expected.line.page - 1]?.lines.push(expected);
  }
  return expectedPages;
}
