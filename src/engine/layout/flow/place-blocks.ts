// Puts the measured blocks, their pagination and their hints together into the blocks that the writers read.

import { sum } from '../../../base/numbers.js';
import type { BreakKind } from '../../../model/document-settings.js';
import {
  PICTURE_LEADING,
  type PlacedBlock,
  type PlacedChart,
  type PlacedEquation,
  type PlacedImage,
  type PlacedSidebar,
  type PlacedTable,
  type PlacedText,
  SIDEBAR_PADDING,
} from '../../../model/layout/blocks.js';
import { measureBorderInset, measureBorderRemainder } from '../../../model/layout/border.js';
import type { Frame } from '../../../model/layout/page.js';
import type { Line, PlacedNote } from '../../../model/layout/text.js';
import type { FlowHints } from '../results/hints.js';
import {
  EMPTY_LIST,
  type HorizontalExtent,
  type MeasuredChart,
  type MeasuredEquation,
  type MeasuredImage,
  type MeasuredLine,
  type MeasuredNote,
  type MeasuredSidebar,
  type MeasuredTable,
  type MeasuredText,
  measureLinesHeight,
} from '../results/measured.js';
import {
  type BlockPlacement,
  type ColumnPosition,
  listSegments,
  type Pagination,
} from '../results/pagination.js';
import { placeLine } from './place-line.js';
import { type NotePlacement, placeNotes } from './place-notes.js';
import { type CellBlockPlacer, placeTableRows } from './place-rows.js';

/** The members that every kind of block gets in the same way. */
type CommonMembers = Pick<
  PlacedBlock,
  | 'id'
  | 'sectionIndex'
  | 'gap'
  | 'keepWhole'
  | 'keepWithNext'
  | 'allowsLoneLines'
  | 'breakBefore'
  | 'breaksAfter'
  | 'fillers'
>;

/** What it takes to place one block. */
interface PlacingContext {
  common: CommonMembers;
  placement: BlockPlacement;
  topMargin: number;
}

export function placeBlocks(
  { placements, noteGroups }: Pagination,
  allHints: readonly FlowHints[],
): { blocks: PlacedBlock[]; noteRules: Frame[] } {
  const notePlacements = placeNotes(noteGroups);
  // Blocks and footnotes are numbered together, in reading order.
  let idCount = 0;
  const createId = () => `e${++idCount}`;
  const placeNote = (note: MeasuredNote) =>
    createPlacedNote(note, createId(), notePlacements.byNote.get(note) as NotePlacement);

  let sectionIndex = -1;
  const blocks = placements.map((placement, index): PlacedBlock => {
    if (placement.opensSection) sectionIndex++;
    const { measured, keepWhole } = placement.block;
    const hints = allHints[index] as FlowHints;
    const common = {
      id: createId(),
      sectionIndex,
      gap: hints.gap,
      keepWhole: hints.keepWhole ?? keepWhole,
      keepWithNext: hints.keepWithNext,
      allowsLoneLines: hints.allowsLoneLines,
      breakBefore: allHints[index - 1]?.pageBreak === 'on-next-block',
      breaksAfter: listBreaksAfter(hints),
      fillers: hints.fillers,
    };
    const context = { common, placement, topMargin: measured.section.page.margins.top };
    switch (measured.kind) {
      case 'text':
        return placeText(
          measured,
          measured.notes.length > 0 ? measured.notes.map(placeNote) : EMPTY_LIST,
          context,
        );
      case 'table':
        return placeTable(measured, hints, context);
      case 'sidebar':
        return placeSidebar(measured, context);
      case 'chart':
        return placeChart(measured, context);
      case 'equation':
        return placeEquation(measured, context);
      default:
        return placeImage(measured, context);
    }
  });
  return { blocks, noteRules: notePlacements.rules };
}

function listBreaksAfter({ pageBreak, columnBreakCount }: FlowHints): readonly BreakKind[] {
  if (pageBreak === 'on-empty-paragraph') return ['page'];
  return columnBreakCount > 0 ? new Array<BreakKind>(columnBreakCount).fill('column') : EMPTY_LIST;
}

/** This also links the footnote to its mark, which is where a flowing format writes it. */
function createPlacedNote(note: MeasuredNote, id: string, { lines, area }: NotePlacement): PlacedNote {
  const placedNote = { id, number: note.number, paragraphStyle: note.paragraphStyle, lines, area };
  note.mark.note = placedNote;
  return placedNote;
}

/** The frame of something that stands where its block starts. */
function createFrame(
  { left, width }: HorizontalExtent,
  height: number,
  { placement, topMargin }: PlacingContext,
): Frame {
  const { page, columnOffset, y } = placement.start;
  return { page, top: topMargin + y, left: left + columnOffset, height, width };
}

/** Places lines one under the other, from `top` down. */
function stackLines(lines: MeasuredLine[], { page, columnOffset }: ColumnPosition, top: number): Line[] {
  return lines.map((line, index) => placeLine(line, page, columnOffset, top + index * line.height));
}

function placeText(text: MeasuredText, notes: readonly PlacedNote[], context: PlacingContext): PlacedText {
  const { common, placement } = context;
  const { border } = text.paragraphStyle;
  const textTop = context.topMargin + measureBorderInset(border, 'top');
  const placeAt = (line: MeasuredLine, { page, columnOffset, y }: ColumnPosition, linesAbove: number) =>
    placeLine(line, page, columnOffset, textTop + (y + linesAbove * line.height));
  const dropCap = text.dropCap && {
    line: placeAt(text.dropCap.line, placement.start, 0),
    lineCount: text.dropCap.lineCount,
  };
  let lines = dropCap ? [dropCap.line] : [];
  for (const { position, startIndex, endIndex } of listSegments(placement, text.lines.length))
    lines = lines.concat(
      text.lines.slice(startIndex, endIndex).map((line, index) => placeAt(line, position, index)),
    );

  // Most blocks are text. The members are spelt out, because spreading would take several times the memory.
  return {
    id: common.id,
    sectionIndex: common.sectionIndex,
    frame: placement.splits.length === 0 ? createFrame(text.section, text.height, context) : undefined,
    gap: common.gap + measureBorderRemainder(border),
    keepWhole: common.keepWhole,
    breakBefore: common.breakBefore,
    breaksAfter: common.breaksAfter,
    fillers: common.fillers,
    keepWithNext: common.keepWithNext,
    allowsLoneLines: common.allowsLoneLines,
    kind: 'text',
    element: text.element,
    label: text.label,
    notes,
    paragraphStyle: text.paragraphStyle,
    lines,
    dropCap,
  };
}

/** The blocks in a table's cells are numbered under its id, as e3.1 is. Only the table has anything to do with page ends. */
function createCellBlockPlacer(tableContext: PlacingContext): CellBlockPlacer {
  let blockCount = 0;
  return ({ block, gap }, start) => {
    const id = `${tableContext.common.id}.${++blockCount}`;
    const common = {
      ...tableContext.common,
      id,
      gap,
      keepWhole: false,
      keepWithNext: false,
      breakBefore: false,
      breaksAfter: EMPTY_LIST,
      fillers: EMPTY_LIST,
    };
    const context = {
      ...tableContext,
      common,
      placement: { ...tableContext.placement, start, splits: [] },
      topMargin: 0,
    };
    return block.kind === 'text' ? placeText(block, EMPTY_LIST, context) : placeImage(block, context);
  };
}

function placeTable(
  { element, grid, section, height }: MeasuredTable,
  hints: FlowHints,
  context: PlacingContext,
): PlacedTable {
  const { common, placement, topMargin } = context;
  const { rows, repeats } = placeTableRows(
    grid,
    placement,
    topMargin,
    hints.extraRowHeights,
    createCellBlockPlacer(context),
  );
  const columnFrame = createFrame(section, height, context);
  const tableFrame = { ...columnFrame, left: columnFrame.left + grid.offset, width: sum(grid.columnWidths) };
  const frame = placement.splits.length === 0 ? tableFrame : undefined;
  return { ...common, ...grid, kind: 'table', element, frame, rows, repeats };
}

function placeSidebar(sidebar: MeasuredSidebar, context: PlacingContext): PlacedSidebar {
  const { element, box, paragraphStyle, fill, offset, height } = sidebar;
  const frame = createFrame(box, box.height, context);
  const lines = stackLines(sidebar.lines, context.placement.start, frame.top + SIDEBAR_PADDING);
  return { ...context.common, kind: 'sidebar', element, frame, paragraphStyle, lines, fill, offset, height };
}

function placeEquation(equation: MeasuredEquation, context: PlacingContext): PlacedEquation {
  const { element, section, height, drawing, numberBelow: number } = equation;
  const frame = createFrame(section, height, context);
  const numberBelow = number && {
    paragraphStyle: number.paragraphStyle,
    lines: stackLines(number.lines, context.placement.start, frame.top + height - measureLinesHeight(number)),
  };
  return { ...context.common, ...drawing, kind: 'equation', element, frame, numberBelow };
}

function createPictureFrame(box: MeasuredImage['box'], context: PlacingContext): Frame {
  const lineFrame = createFrame(box, box.height, context);
  return { ...lineFrame, top: lineFrame.top + PICTURE_LEADING / 2 };
}

function placeImage({ element, box, align }: MeasuredImage, context: PlacingContext): PlacedImage {
  return { ...context.common, kind: 'image', element, frame: createPictureFrame(box, context), align };
}

function placeChart(
  { element, box, align, drawing, textStyles }: MeasuredChart,
  context: PlacingContext,
): PlacedChart {
  const frame = createPictureFrame(box, context);
  return { ...context.common, kind: 'chart', element, frame, align, drawing, textStyles };
}
