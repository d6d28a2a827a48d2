// From a document's first table on, starts each page that has footnotes with a page break, and lets nothing run
// onto it. In columns, the guard `fresh-page-of-columns` does that for every page.
import { type Flow, type FlowBlock, measureSpaceAfter } from '../../results/flow.js';
import type { ColumnSpace } from '../../results/pagination.js';
import type { LayoutGuard } from '../guard.js';

export const freshPageForNotes: LayoutGuard = {
  name: 'fresh-page-for-notes',
  reason:
    'LibreOffice first misjudges the heights of tables, and what it then pushes to the next page to make room for a ' +
    'footnote may never come back.',
  constrainChain({ block, pageState, flow }) {
    if (!isAtRisk(block)) return undefined;
    const { fullHeight, notesHeight } = block.chain;
    if (notesHeight > 0 && pageState.hasContinuedBlock) return { startsNewPage: true };
    const wouldRunOn = block.measured.kind === 'text' && !pageState.canFit(fullHeight, notesHeight);
    const fitsOnOnePage = fullHeight <= block.measured.section.page.textHeight;
    return { startsNewPage: wouldRunOn && fitsOnOnePage && mayNextPageHaveNotes(block, pageState, flow) };
  },
  adjustHints({ next, flow }) {
    if (!next?.move || !isAtRisk(next.block)) return undefined;
    return mayNextPageHaveNotes(next.block, next.move.spaceLeft, flow)
      ? { pageBreak: 'on-next-block' }
      : undefined;
  },
};

function isAtRisk(block: FlowBlock): boolean {
  return block.hasOrFollowsTable && !block.isInColumns;
}

/** Whether a footnote is cited by the blocks, from `first` on, that would fill the rest of this page and the next one. */
function mayNextPageHaveNotes(first: FlowBlock, space: ColumnSpace, { blocks }: Flow): boolean {
  let heightToSearch = first.measured.section.page.textHeight + Math.max(0, space.remainingHeight);
  for (let index = first.index; index < blocks.length && heightToSearch > 0; index++) {
    const block = blocks[index] as FlowBlock;
    if (block.measured.notes.length > 0) return true;
    heightToSearch -= block.measured.height + measureSpaceAfter(block);
  }
  return false;
}
