// Measures how much room a block needs at the foot of a column, together with all the blocks that it is kept with.
import type { PageGeometry } from '../../../model/layout/page.js';
import { groupMergedRows, sumRowHeights } from '../../../model/layout/table.js';
import { type Chain, type Keeps, measureSpaceAfter } from '../results/flow.js';
import { type MeasuredBlock, sumNoteHeights } from '../results/measured.js';

/** Widow and orphan control: at least this many lines of a paragraph stand on each side of a split. */
export const FEWEST_LINES_AT_SPLIT = 2;

/** A block with the gap and the keeps that it asks for. */
export interface SpacedBlock {
  measured: MeasuredBlock;
  gap: number;
  keeps: Keeps;
}

/**
 * Returns the chain that starts at each block. A chain that no page can hold is cut here, because renderers each give
 * up on it at a different link.
 */
export function measureSpaceNeeded(blocks: readonly SpacedBlock[], noteSeparatorHeight: number): Chain[] {
  const fitsOnPage = ({ minimumHeight, notesHeight }: Chain, { textHeight }: PageGeometry) =>
    minimumHeight + (notesHeight > 0 ? notesHeight + noteSeparatorHeight : 0) <= textHeight;

  // A block's chain builds on that of the next block, so the work goes backwards.
  const chains: Chain[] = [];
  for (let index = blocks.length - 1; index >= 0; index--) {
    const block = blocks[index] as SpacedBlock;
    const nextChain = chains.at(-1);
    const joined = block.keeps.keepWithNext && nextChain ? prependToChain(block, nextChain) : undefined;
    const chain =
      joined && fitsOnPage(joined, block.measured.section.page) ? joined : createSingleChain(block, index);
    chains.push(allowForSidebar(chain, block.measured));
  }
  return chains.reverse();
}

function createSingleChain({ measured, keeps }: SpacedBlock, index: number): Chain {
  return {
    minimumHeight: keeps.keepWhole ? measured.height : measureSmallestFirstPart(measured),
    fullHeight: measured.height,
    notesHeight: sumNoteHeights(measured.notes),
    lastIndex: index,
  };
}

function prependToChain(block: SpacedBlock, rest: Chain): Chain {
  const addedHeight = block.measured.height + measureSpaceAfter(block);
  const fullHeight = addedHeight + rest.fullHeight;
  const notesHeight = sumNoteHeights(block.measured.notes) + rest.notesHeight;
  // Renderers differ in how they share a page between text and its footnotes, so a chain that has some is not split.
  const minimumHeight = Math.max(notesHeight > 0 ? fullHeight : 0, addedHeight + rest.minimumHeight);
  return { minimumHeight, fullHeight, notesHeight, lastIndex: rest.lastIndex };
}

/** A sidebar's box needs its own height and a point to spare, even where the paragraph beside it is lower. */
function allowForSidebar(chain: Chain, block: MeasuredBlock): Chain {
  if (block.kind !== 'sidebar') return chain;
  return { ...chain, minimumHeight: Math.max(chain.minimumHeight, block.box.height + 1) };
}

/** The height of the least part of a block that may stand at the foot of a column. */
function measureSmallestFirstPart(block: MeasuredBlock): number {
  if (block.kind === 'text') {
    const firstLineCount = block.dropCap?.lineCount ?? FEWEST_LINES_AT_SPLIT;
    const canBeSplit = block.lines.length >= firstLineCount + FEWEST_LINES_AT_SPLIT;
    return canBeSplit ? firstLineCount * block.paragraphStyle.lineHeight : block.height;
  }
  if (block.kind === 'table') {
    // A header that is repeated does not stand alone.
    const groupCount = block.grid.repeatHeader ? 2 : 1;
    return sumRowHeights(groupMergedRows(block.grid.rows).slice(0, groupCount).flat());
  }
  return block.height;
}
