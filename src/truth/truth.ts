// Layout → truth. No file is read back.
import {
  type Frame,
  type Layout,
  type Line,
  lineText,
  type Placed,
  type PlacedRow,
  type PlacedTable,
  wholeText,
} from '../layout/placed.js';
import { rounded } from '../model/numbers.js';
import { type Region, TRUTH_FORMAT, type Truth, type TruthElement, type TruthLine } from '../model/truth.js';
import type { Choices } from '../platform/specialise.js';

function regionOf({ page, left, top, width, height }: Frame): Region {
  return { page, box: [rounded(left), rounded(top), rounded(left + width), rounded(top + height)] };
}

function lineOf(line: Line): TruthLine {
  return { text: lineText(line), ...regionOf(line) };
}

/** Each visual line of a row, across its cells. */
function linesAcross({ cells }: PlacedRow): TruthLine[] {
  const depth = Math.max(...cells.map((cell) => cell.lines.length));
  return Array.from({ length: depth }, (_, index) => {
    const parts = cells.flatMap((cell) => cell.lines[index] ?? []);
    const [first, last] = [parts[0], parts.at(-1)] as [Line, Line];
    return {
      text: parts.map(lineText).join(' '),
      ...regionOf({ ...first, width: last.left + last.width - first.left }),
    };
  });
}

function tableOf({ rows }: PlacedTable): Pick<TruthElement, 'text' | 'lines' | 'cells'> {
  const cells = rows.flatMap((each, row) =>
    each.cells.map((cell, column) => ({
      row,
      column,
      rowSpan: 1,
      columnSpan: 1,
      text: wholeText(cell),
      lines: cell.lines.map(lineOf),
    })),
  );
  const text = cells.flatMap((cell) => cell.text || []).join(' ');
  return { text, lines: rows.flatMap(linesAcross), cells };
}

function contentOf(block: Placed): Pick<TruthElement, 'text' | 'lines' | 'cells'> {
  switch (block.kind) {
    case 'text':
      return { text: wholeText(block), lines: block.lines.map(lineOf) };
    case 'table':
      return tableOf(block);
    case 'image':
      return { text: '', lines: [] };
  }
}

export function truthOf(fileName: string, layout: Layout, choices: Choices): Truth {
  const elements = layout.blocks.map((block): TruthElement => {
    const { element, frame } = block;
    const feature = choices.get(block);
    return {
      id: block.id,
      kind: element.kind,
      role: element.role,
      ...(element.kind === 'heading' && { level: element.level }),
      features: feature ? [feature.name] : [],
      expect: 'required',
      ...(feature?.framed && { geometry: 'frame' }),
      ...(frame && (feature?.framed || block.kind === 'image') && { frame: regionOf(frame) }),
      ...contentOf(block),
    };
  });
  const { width, height } = layout.page;
  const pages = Array.from({ length: layout.pageCount }, () => ({ width, height }));
  return { format: TRUTH_FORMAT, document: fileName, pages, elements };
}
