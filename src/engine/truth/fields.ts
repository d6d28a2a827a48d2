// Finds the keys and the values of a laid-out form, and the links between them.
// The composer marks both as runs, and links them by the words of their `group`: see compose/field-linker.ts.

import { flatMap } from '../../base/flat-map.js';
import type { InlineProperties, Run } from '../../model/document.js';
import {
  listBlockTexts,
  listCellsAtAnyDepth,
  listCellTexts,
  type PlacedBlock,
} from '../../model/layout/blocks.js';
import type { Layout } from '../../model/layout/layout.js';
import type { Frame } from '../../model/layout/page.js';
import type { Line } from '../../model/layout/text.js';
import { listElementTexts } from '../../model/text.js';
import type { Truth, TruthField, TruthKey } from '../../model/truth.js';
import { findFieldParts } from '../layout/field-parts.js';
import { findInexactArea, type TruthPrecision } from './precision.js';
import { describeLines, frameToRegion } from './text.js';

/** A paragraph, a cell or a note that may hold keys and values. */
interface FieldContainer {
  block: PlacedBlock;
  /** The id of the truth's element that it is part of. */
  elementId: string;
  lines: Line[];
  /** Whether the truth can give the places of its lines. */
  hasExactLines: boolean;
  frame: Frame | undefined;
  /** For a cell, its row below the table's header. It is negative inside the header. */
  bodyRow: number;
  /** The runs of blank values. They have no text, and so stand in none of the lines. */
  blankValues: Run[];
}

interface FoundKey {
  id: string;
  container: FieldContainer;
}

interface FoundValue {
  inline: InlineProperties;
  container: FieldContainer;
  content: Omit<TruthField, 'keys'>;
}

export function describeFields(
  layout: Layout,
  entities: Truth['entities'],
  precision: TruthPrecision,
): Pick<Truth, 'entities' | 'keys' | 'fields'> {
  const keys: TruthKey[] = [];
  const keysByGroupWord = new Map<string, FoundKey>();
  const values: FoundValue[] = [];
  for (const container of listContainers(layout, precision)) {
    const describe = (lines: Line[]) => describeKeyOrValue(lines, container, precision);
    for (const { inline, lines } of findFieldParts(container.lines, 'key')) {
      const id = `k${keys.length + 1}`;
      keys.push({ id, ...describe(lines) });
      for (const word of listGroupWords(inline)) keysByGroupWord.set(word, { id, container });
    }
    for (const { inline, lines } of findFieldParts(container.lines, 'value'))
      values.push({ inline, container, content: describe(lines) });
    for (const inline of container.blankValues) {
      const frame = frameToRegion(findBlankFrame(container));
      values.push({ inline, container, content: { ...describe([]), frame } });
    }
  }
  if (keys.length === 0 && values.length === 0) return {};
  // A key may come after its value, so the links are made only when all the keys are known.
  return { entities, keys, fields: values.map((value) => linkValue(value, keysByGroupWord)) };
}

/** Lists a block's texts, each with the row of its cell. Text outside a table is in row 0. */
function listTextsWithRows(block: PlacedBlock) {
  if (block.kind !== 'table') return listBlockTexts(block).map((placed) => ({ placed, row: 0 }));
  return flatMap(listCellsAtAnyDepth(block), (cell) =>
    listCellTexts(cell).map((placed) => ({ placed, row: cell.row })),
  );
}

function* listContainers({ blocks }: Layout, precision: TruthPrecision): Generator<FieldContainer> {
  for (const block of blocks) {
    const headerRowCount = block.kind === 'table' ? block.headerRowCount : 0;
    for (const { placed, row } of listTextsWithRows(block)) {
      const runs = 'row' in placed ? placed.text : (listElementTexts(placed.element)[0] ?? []);
      if (!runs.some(({ role }) => role)) continue;
      yield {
        block,
        elementId: block.id,
        lines: placed.lines,
        hasExactLines: true,
        frame: placed.frame,
        bodyRow: row - headerRowCount,
        blankValues: runs.filter(({ text }) => text === ''),
      };
    }
    if (block.kind !== 'text') continue;
    for (const note of block.notes) {
      yield {
        block,
        elementId: note.id,
        lines: note.lines,
        hasExactLines: !findInexactArea(note, precision),
        frame: undefined,
        bodyRow: 0,
        blankValues: [],
      };
    }
  }
}

function describeKeyOrValue(
  lines: Line[],
  container: FieldContainer,
  precision: TruthPrecision,
): Omit<TruthKey, 'id'> {
  const content = describeLines(lines, precision);
  return {
    element: container.elementId,
    text: content.text,
    lines: container.hasExactLines ? content.lines : [],
  };
}

/** A blank value takes all of an empty cell, or else what is left of the last line. */
function findBlankFrame({ lines, frame }: FieldContainer): Frame {
  const lastLine = lines.at(-1);
  if (!lastLine) return frame as Frame;
  const { page, top, height, isRightToLeft } = lastLine;
  if (isRightToLeft) {
    const left = Math.min(frame?.left ?? Infinity, lastLine.left);
    return { page, left, top, width: lastLine.left - left, height };
  }
  const left = lastLine.left + lastLine.width;
  return { page, left, top, width: frame ? Math.max(0, frame.left + frame.width - left) : 0, height };
}

function listGroupWords({ group }: InlineProperties): string[] {
  return group?.split(' ') ?? [];
}

function linkValue(
  { inline, container, content }: FoundValue,
  keysByGroupWord: Map<string, FoundKey>,
): TruthField {
  const keys = listGroupWords(inline).flatMap((word) => keysByGroupWord.get(word) ?? []);
  const isUnderColumnHeader = keys.some(
    (key) => key.container.block === container.block && key.container.bodyRow < 0,
  );
  return {
    keys: [...new Set(keys.map(({ id }) => id))],
    entity: inline.entity,
    ...content,
    row: isUnderColumnHeader ? container.bodyRow : undefined,
  };
}
