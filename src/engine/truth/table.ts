// Turns a laid-out table into the text, the lines, the cells and the frames that the truth gives for it.
import { flatMap } from '../../base/flat-map.js';
import { sum } from '../../base/numbers.js';
import type { PlacedCellBlock } from '../../model/layout/blocks.js';
import { hasText } from '../../model/layout/lines.js';
import { type Frame, TWIP } from '../../model/layout/page.js';
import {
  listCellLines,
  listCells,
  type PlacedCell,
  type PlacedGrid,
  type PlacedRow,
  sumRowHeights,
} from '../../model/layout/table.js';
import type { Line } from '../../model/layout/text.js';
import type { Region, TruthCell, TruthCellBlock, TruthLine } from '../../model/truth.js';
import type { TruthPrecision } from './precision.js';
import { describeLine, describeLines, describeText, type ElementContent, frameToRegion } from './text.js';

/** Describes the paragraphs, items and pictures of one cell. */
export type CellBlocksDescriber = (blocks: readonly PlacedCellBlock[]) => TruthCellBlock[];

/** Each of `rowGroups` is a single row, or rows that are joined by cells that span them. */
export function describeTable(
  rowGroups: readonly PlacedRow[][],
  grid: PlacedGrid,
  precision: TruthPrecision,
  describeBlocks: CellBlocksDescriber,
): ElementContent {
  const cells = listCells(rowGroups.flat());
  return {
    ...describeText(flatMap(cells, listCellLines), precision),
    lines: flatMap(rowGroups, (rows) => listVisualLines(listCells(rows), grid, precision)),
    cells: cells.map((cell) => describeCell(cell, grid.headerRowCount, precision, describeBlocks)),
    frames: outlineRows(rowGroups, grid),
  };
}

function describeCell(
  cell: PlacedCell,
  headerRowCount: number,
  precision: TruthPrecision,
  describeBlocks: CellBlocksDescriber,
): TruthCell {
  const { row, column, rowSpan, columnSpan, grid } = cell;
  const { text, lines } = describeLines(listCellLines(cell), precision);
  return {
    row,
    column,
    rowSpan,
    columnSpan,
    header: row < headerRowCount || undefined,
    text,
    lines,
    blocks: cell.blocks && describeBlocks(cell.blocks),
    cells:
      grid &&
      listCells(grid.rows).map((innerCell) =>
        describeCell(innerCell, grid.headerRowCount, precision, describeBlocks),
      ),
  };
}

/** Lists the lines that a reader sees across some cells. A line that is set sideways stays alone, and comes last. */
function listVisualLines(
  cells: readonly PlacedCell[],
  grid: PlacedGrid,
  precision: TruthPrecision,
): TruthLine[] {
  const lines = flatMap(cells, listCellLines).filter(hasText);
  const uprightLines = lines.filter(({ rotation }) => !rotation);
  const sidewaysLines = lines.filter(({ rotation }) => rotation);
  return [
    ...groupLevelLines(uprightLines).map((group) => joinAcrossCells(group, grid, precision)),
    ...sidewaysLines.map((line) => describeLine(line, precision)),
  ];
}

/** Groups lines whose tops differ by less than half a line. A merged cell's line thus goes with those that it is most level with. */
function groupLevelLines(lines: readonly Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines.toSorted((a, b) => a.top - b.top)) {
    const group = groups.at(-1);
    const first = group?.[0];
    const isLevel = first && line.top - first.top < Math.min(first.height, line.height) / 2;
    if (isLevel) group.push(line);
    else groups.push([line]);
  }
  return groups;
}

function joinAcrossCells(lines: readonly Line[], grid: PlacedGrid, precision: TruthPrecision): TruthLine {
  const direction = grid.isRightToLeft ? -1 : 1;
  const parts = lines
    .toSorted((a, b) => direction * (a.left - b.left))
    .map((line) => describeLine(line, precision));
  const listEdges = (side: 0 | 1 | 2 | 3) => parts.map(({ box }) => box[side]);
  return {
    text: parts.map(({ text }) => text).join(' '),
    page: parts[0]?.page ?? 1,
    box: [
      Math.min(...listEdges(0)),
      Math.min(...listEdges(1)),
      Math.max(...listEdges(2)),
      Math.max(...listEdges(3)),
    ],
    words: precision.hasWordEdges ? flatMap(parts, ({ words }) => words ?? []) : undefined,
    geometry: parts.find(({ geometry }) => geometry)?.geometry,
  };
}

/** Gives the outline of a table's rows on each page, or in each column. */
function outlineRows(
  rowGroups: readonly PlacedRow[][],
  { columnWidths, isRightToLeft }: PlacedGrid,
): Region[] {
  const width = sum(columnWidths);
  const frames: Frame[] = [];
  for (const rows of rowGroups) {
    const firstCell = rows[0]?.cells[0] as PlacedCell;
    const { page, top } = firstCell.frame;
    const left = firstCell.frame.left + (isRightToLeft ? firstCell.frame.width - width : 0);
    const lastFrame = frames.at(-1);
    if (lastFrame?.page === page && Math.abs(lastFrame.left - left) < TWIP)
      lastFrame.height += sumRowHeights(rows);
    else frames.push({ page, left, top, width, height: sumRowHeights(rows) });
  }
  return frames.map(frameToRegion);
}
