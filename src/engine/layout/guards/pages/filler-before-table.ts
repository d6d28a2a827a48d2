// Makes the gap before a table with an empty paragraph, if that gap is higher than the table's first row.
import type { MeasuredRow } from '../../results/measured.js';
import type { LayoutGuard } from '../guard.js';

export const fillerBeforeTable: LayoutGuard = {
  name: 'filler-before-table',
  reason:
    'LibreOffice 25.2 counts the gap above a table in the table’s height. As it moves a table or its first rows back ' +
    'from a later page or column, it may make them as high as that gap, although their heights are fixed.',
  adjustHints({ hints, next }) {
    const table = next?.block.measured;
    if (table?.kind !== 'table' || next?.move || next?.opensSection) return undefined;
    const firstRow = table.grid.rows[0] as MeasuredRow;
    return hints.gap > firstRow.height ? { gap: 0, fillers: [hints.gap] } : undefined;
  },
};
