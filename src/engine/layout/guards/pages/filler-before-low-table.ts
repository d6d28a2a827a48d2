// Makes the gap before a table with an empty paragraph if the gap is higher than the table.
import type { LayoutGuard } from '../guard.js';

export const fillerBeforeLowTable: LayoutGuard = {
  name: 'filler-before-low-table',
  reason:
    'LibreOffice 25.2 counts the gap above a table in the table’s height. As it moves the table between pages or columns, it ' +
    'may make the rows as high as that gap, although their heights are fixed.',
  adjustHints({ hints, next }) {
    if (!next || next.move) return undefined;
    const table = next.block.measured;
    const isLowTable = table.kind === 'table' && table.height <= hints.gap;
    return isLowTable ? { gap: 0, fillers: [hints.gap] } : undefined;
  },
};
