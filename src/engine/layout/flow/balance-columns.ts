// Ends a section's columns level with one another, so that the next section can start under them. The blocks on the
// section's last page are set again in the lowest columns that hold them. The guards `balanced-columns` and
// `no-keep-in-balanced-columns` then make every renderer arrive at that height.
import { findPartitionPoint } from '../../../base/binary-search.js';
import { couldLoseFormula } from '../guards/pages/whole-with-formula.js';
import type { Flow } from '../results/flow.js';
import { type BlockPlacement, type ColumnSpace, listSegments } from '../results/pagination.js';
import { FEWEST_LINES_AT_SPLIT } from './chains.js';
import { moveToStart, placeAtStart, type StartDecision } from './fill-columns.js';
import type { BuilderState, PageBuilder } from './page-builder.js';

/** The point from which a section's last page can be filled again. */
export interface Checkpoint {
  /** The index of the section's first block on that page. */
  blockIndex: number;
  decision: StartDecision;
  /** The state of the builder where that block starts. */
  state: BuilderState;
}

/** Balanced columns leave at least this height on their page, for the empty paragraph that follows them. */
const ROOM_BELOW_COLUMNS = 2;

/**
 * Replaces the placements from the checkpoint on with balanced ones, and takes the builder to below the columns. If the
 * columns cannot be balanced, both are left as they are.
 */
export function balanceColumns(
  checkpoint: Checkpoint,
  placements: BlockPlacement[],
  builder: PageBuilder,
  flow: Flow,
): void {
  if (!canBalance(checkpoint, placements, builder)) return;
  // Word balances no columns on a page that has a column break, so there every column has to end in one.
  const kind = builder.hasColumnBreak ? 'by-breaks' : 'by-filling';
  const unbalanced = builder.save();
  const heights = Array.from(
    { length: builder.emptyColumnHeight - ROOM_BELOW_COLUMNS },
    (_, index) => index + 1,
  );
  const fill = (height: number) => fillToHeight(kind, height, checkpoint, placements, builder, flow);
  const lowestIndex = findPartitionPoint(heights, (candidate) => !fill(candidate));
  const height = heights.slice(lowestIndex).find((candidate) => fill(candidate)?.every(hasNoLoneLine));
  const balanced = height === undefined ? undefined : fill(height);
  const last = balanced?.at(-1);
  if (!balanced || !last) {
    builder.restore(unbalanced);
    return;
  }
  last.balancedEnd = builder.recordSpace();
  placements.splice(checkpoint.blockIndex, balanced.length, ...balanced);
  builder.endBalancedColumns(last.block.gap);
}

function canBalance(
  { blockIndex, state }: Checkpoint,
  placements: readonly BlockPlacement[],
  builder: PageBuilder,
): boolean {
  const isSectionOnOnePage =
    placements[blockIndex]?.opensSection === true && builder.position.page === state.page;
  const hasTable = placements.slice(blockIndex).some(({ block }) => block.measured.kind === 'table');
  // LibreOffice extends columns that have footnotes to the foot of their page, and may leave all the content of those
  // with a table in the first column.
  return isSectionOnOnePage && !builder.hasColumnNotes && !hasTable;
}

/** Sets the blocks from the checkpoint on in columns of a given height. The result is `undefined` if they do not fit. */
function fillToHeight(
  kind: ColumnSpace['balance'],
  height: number,
  { blockIndex, decision: firstDecision, state }: Checkpoint,
  placements: readonly BlockPlacement[],
  builder: PageBuilder,
  flow: Flow,
): BlockPlacement[] | undefined {
  builder.restore(state);
  builder.limitColumns(kind, height);
  const filled: BlockPlacement[] = [];
  for (const block of flow.blocks.slice(blockIndex, placements.length)) {
    const previous = filled.at(-1) ?? placements[blockIndex - 1];
    const isFirst = filled.length === 0;
    if (isFirst && !builder.canFit(block.chain.minimumHeight, 0)) return undefined;
    const decision = isFirst ? firstDecision : moveToStart(block, previous, builder, flow);
    const placement = placeAtStart(block, decision, previous, builder);
    const overflows = builder.position.page !== state.page || builder.remainingHeight + block.gap < 0;
    const mustBeWhole = kind === 'by-breaks' || couldLoseFormula(block.measured);
    if (overflows || (mustBeWhole && placement.splits.length > 0)) return undefined;
    filled.push(placement);
  }
  return filled;
}

/**
 * Whether each column has enough lines of a paragraph, even without the widow control that the file lacks here. So every
 * column that the paragraph leaves has to be too full for another line.
 */
function hasNoLoneLine(placement: BlockPlacement): boolean {
  const { block, splits } = placement;
  if (block.measured.kind !== 'text' || splits.length === 0) return true;
  const { lines, paragraphStyle } = block.measured;
  const segments = listSegments(placement, lines.length);
  return (
    splits.every(({ spaceLeft }) => spaceLeft.remainingHeight < paragraphStyle.lineHeight) &&
    segments.every(({ startIndex, endIndex }) => endIndex - startIndex >= FEWEST_LINES_AT_SPLIT)
  );
}
