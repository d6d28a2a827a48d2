// Starts a new page for a table that repeats several header rows, if it would be split on a page with columns or footnotes.
import { getLastBlock } from '../../results/flow.js';
import { listRepeatedRows } from '../../results/measured.js';
import type { LayoutGuard } from '../guard.js';

export const freshPageForHighHeader: LayoutGuard = {
  name: 'fresh-page-for-high-header',
  reason:
    'LibreOffice 25.2 first puts a long table on a later page. If the table repeats several rows, it may not come back ' +
    'into the room that columns leave once they are balanced.',
  constrainChain({ block, pageState, flow }) {
    const { measured } = getLastBlock(block.chain, flow);
    if (block.isInColumns || pageState.uncertainHeight === 0 || measured.kind !== 'table') return undefined;
    return { staysWhole: listRepeatedRows(measured.grid).length > 1 };
  },
};
