// The part of the truth that text is scored against. It has no boxes, so BenchmarkDP's truth can give it too.

import { findLineParts, hasCutCell } from '../../model/cut-words.js';
import type { JoinableLine } from '../../model/lines.js';
import { UNSPACED_LETTER } from '../../model/segmenter.js';
import { isStyleSpan, type TruthCell, type TruthElement, type TruthSpan } from '../../model/truth.js';
import { listCellBlocks } from '../../model/truth-cells.js';

export interface ScorableLine extends JoinableLine {
  page?: number;
  tabs?: { offset: number }[];
}

export interface ScorableCell
  extends Pick<TruthCell, 'row' | 'column' | 'rowSpan' | 'columnSpan' | 'header' | 'text'> {
  /** A cell's lines matter only where they cut a word or the table has optional text, so `keepScorableParts` drops the others. */
  lines: JoinableLine[];
  blocks?: Omit<ScorableElement, 'features' | 'expect'>[];
  parts?: JoinableLine[];
  cells?: ScorableCell[];
}

export interface ScorableElement
  extends Pick<
    TruthElement,
    | 'id'
    | 'kind'
    | 'level'
    | 'list'
    | 'latex'
    | 'features'
    | 'expect'
    | 'ordered'
    | 'text'
    | 'spans'
    | 'chart'
  > {
  /** A truth that states no structure, such as BenchmarkDP's, has no roles. */
  role?: string;
  picture?: TruthElement['picture'];
  /** A picture keeps its frame, which says how many words it has room for. */
  frame?: TruthElement['frame'];
  /** Whether a table only arranges its content. */
  layout?: boolean;
  lines: ScorableLine[];
  parts?: JoinableLine[];
  cells?: ScorableCell[];
  /** For a table that cuts a word, the lines of cells that each of its lines is made of. */
  lineParts?: number[][];
}

export interface ScorableTruth {
  elements: ScorableElement[];
  pageCount: number | undefined;
  /** The document's language, which only a corpus states. */
  language?: string;
}

/** A line that has all the text of its element or cell shares that string, to save memory. */
function keepText(lines: readonly ScorableLine[], wholeText: string): ScorableLine[] {
  return lines.map(({ text, end, breaks, separator, indent, page, tabs }) => ({
    text: text === wholeText ? wholeText : text,
    end,
    breaks,
    separator,
    indent,
    page,
    tabs,
  }));
}

function keepScorableCell(cell: ScorableCell, keepsLines: boolean): ScorableCell {
  const { row, column, rowSpan, columnSpan, header, text, parts } = cell;
  const lines = keepsLines || cell.lines.some(({ end }) => end) ? keepText(cell.lines, text) : [];
  const cells = cell.cells?.map((inner) => keepScorableCell(inner, false));
  const scorable: ScorableCell = { row, column, rowSpan, columnSpan, header, text, lines, parts, cells };
  if (cell.blocks)
    scorable.blocks = cell.blocks.map((block) =>
      keepScorableParts({ ...block, features: [], expect: 'required' }),
    );
  return scorable;
}

/** Lists the paragraphs, items and pictures in a table's cells, each as an element of its own. */
export function listElementsInCells({ cells, features, expect }: ScorableElement): ScorableElement[] {
  return listCellBlocks(cells).map((block) => ({ ...block, features, expect }));
}

/** A letter of a script without spaces starts a word of its own. */
function continuesWord(character: string): boolean {
  return /\S/.test(character) && !UNSPACED_LETTER.test(character);
}

/**
 * A formula may be written in any notation, so the word that it is a part of cannot be matched. The characters that touch
 * it, such as a bracket or a comma, are optional with it. So is a lone percent sign after it, which has no word to go with.
 */
function widenFormula(span: TruthSpan, { text, spans = [] }: ScorableElement): TruthSpan {
  if (!span.latex) return span;
  const others = spans.filter((other) => other !== span && !isStyleSpan(other));
  const isAttached = (offset: number) =>
    continuesWord(text.charAt(offset)) && !others.some(({ start, end }) => start <= offset && offset < end);
  let { start, end } = span;
  while (isAttached(end)) end++;
  if (/^\s[%‰](?!\S)/.test(text.slice(end, end + 3)) && isAttached(end + 1)) end += 2;
  while (isAttached(start - 1)) start--;
  // What stands between two formulas goes with the first.
  const followsFormula = others.some((other) => other.latex && other.end === start);
  return { ...span, start: followsFormula ? span.start : start, end };
}

function hasBoxes(element: ScorableElement): element is TruthElement {
  return element.lines.length > 0 && element.lines.every((line) => 'box' in line);
}

/** Makes an element ready for scoring. It drops the boxes, which take as much memory as all the rest. */
export function keepScorableParts(element: ScorableElement): ScorableElement {
  const { id, kind, role, level, list, latex, features, expect, ordered, text, parts } = element;
  // Of the styles, only small capitals matter, and an opening style, which may be a run-in heading.
  const spans = element.spans
    ?.filter((span) => !isStyleSpan(span) || span.start === 0 || span.smallCaps)
    .map((span) => widenFormula(span, element));
  const lines = keepText(element.lines, text);
  const hasOptionalText = spans?.some((span) => span.expect !== 'required') ?? false;
  const lineParts = hasCutCell(element.cells) && hasBoxes(element) && findLineParts(element);
  const cells = element.cells?.map((cell) => keepScorableCell(cell, hasOptionalText || Boolean(lineParts)));
  const scorable: ScorableElement = {
    id,
    kind,
    role,
    level,
    list,
    latex,
    features,
    expect,
    ordered,
    text,
    spans,
    lines,
    parts,
    cells,
  };
  if (lineParts) scorable.lineParts = lineParts;
  if (element.chart) scorable.chart = element.chart;
  if (element.picture) Object.assign(scorable, { picture: element.picture, frame: element.frame });
  if (element.layout) scorable.layout = true;
  return scorable;
}
