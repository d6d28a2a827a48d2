// Fills each column of a section that has a long table to the foot of the page, with an empty paragraph instead of a gap.
import type { ColumnSpace } from '../../results/pagination.js';
import type { HintContext, LayoutGuard } from '../guard.js';

export const fullColumnsForLongTable: LayoutGuard = {
  name: 'full-columns-for-long-table',
  reason:
    'LibreOffice 25.2 and earlier cut a long table into parts as they open a DOCX, and make the columns only as high as ' +
    'their content, not counting a last gap. The columns are then too low for the parts to be joined again.',
  // A paragraph that the parts have pushed into the next column does not come back to be split.
  constrainChain({ block, previous, pageState }) {
    if (!block.isInColumnsWithLongTable || previous.measured.kind !== 'table') return undefined;
    return { staysWhole: block.chain.fullHeight <= pageState.emptyColumnHeight };
  },
  adjustHints(context) {
    const space = findSpaceToFill(context);
    if (!space) return undefined;
    const { current, next } = context;
    const restOfColumn = space.remainingHeight + current.block.gap;
    const emptyColumnCount = next?.move?.to === 'column' ? 0 : space.laterColumnCount;
    const emptyColumns = new Array<number>(emptyColumnCount).fill(space.emptyColumnHeight);
    return { gap: 0, fillers: restOfColumn > 0 ? [restOfColumn, ...emptyColumns] : emptyColumns };
  },
};

/** The room after the current block, if that ends a column which this guard fills. */
export function findSpaceToFill({ current, next }: HintContext): ColumnSpace | undefined {
  // The last page of such a section may have no table, and be balanced.
  if (!current.block.isInColumnsWithLongTable || current.isBalanced) return undefined;
  const space = current.unbalancedEnd ?? next?.move?.spaceLeft;
  // Where renderers leave different room, only a gap is sure to take the next block to the next column.
  const endsSection = current.unbalancedEnd !== undefined || next?.opensSection;
  return space?.uncertainHeight === 0 || endsSection ? space : undefined;
}
