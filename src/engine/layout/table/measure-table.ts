// Measures a table. The file states every column's width and every row's height, so that no renderer works them out anew.
import { errorAt } from '../../../base/origins.js';
import type { Table } from '../../../model/document.js';
import { groupMergedRows, sumRowHeights } from '../../../model/layout/table.js';
import type { LayoutContext } from '../context.js';
import {
  EMPTY_LIST,
  listRepeatedRows,
  type MeasuredGrid,
  type MeasuredTable,
  type Section,
} from '../results/measured.js';
import { changeStyle, type ResolvedStyle } from '../styles.js';
import { arrangeGrid } from './arrange-grid.js';
import { measureGridContent } from './cell-content.js';

export function measureTable(
  element: Table,
  style: ResolvedStyle,
  section: Section,
  context: LayoutContext,
): MeasuredTable {
  const content = measureGridContent(element, { table: element, tableStyle: style, section, context });
  const grid = arrangeGrid(
    content,
    section,
    changeStyle(style, { isRightToLeft: context.measurer.isRightToLeft }),
    element.origin,
  );
  checkRowsFitOnPage(grid, section.page.textHeight, element.origin);
  return {
    kind: 'table',
    element,
    style,
    section,
    height: sumRowHeights(grid.rows),
    notes: EMPTY_LIST,
    grid,
  };
}

/** Rows that merged cells hold together cannot be split, so they have to fit on a page under the repeated header. */
function checkRowsFitOnPage(grid: MeasuredGrid, textHeight: number, origin: object | undefined): void {
  const headerHeight = sumRowHeights(listRepeatedRows(grid));
  let rowIndex = 0;
  for (const group of groupMergedRows(grid.rows)) {
    if (sumRowHeights(group) + (rowIndex > 0 ? headerHeight : 0) >= textHeight)
      throw errorAt(
        origin,
        `row ${rowIndex + 1} of this table is higher than the page; split it, or use fewer columns`,
      );
    rowIndex += group.length;
  }
}
