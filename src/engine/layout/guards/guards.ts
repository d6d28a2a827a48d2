// The table of layout guards. docs/truth.md describes those that users can notice, and guard.ts describes their hooks.
// The rules in breaks/ are not in the table, because they decide where lines end and the line breaker calls them itself.

import type { LayoutGuard } from './guard.js';
import { explicitScriptSizes } from './lines/explicit-script-sizes.js';
import { explicitSubscriptDrop } from './lines/explicit-subscript-drop.js';
import { noLigatureAcrossStyles } from './lines/no-ligature-across-styles.js';
import { plainSpaceAfterLabelledText } from './lines/plain-space-after-labelled-text.js';
import { runsAgainstRounding } from './lines/runs-against-rounding.js';
import { runsInLongWords } from './lines/runs-in-long-words.js';
import { separatedLigatures } from './lines/separated-ligatures.js';
import { spaceAfterItalics } from './lines/space-after-italics.js';
import { spaceAfterLoneFormula } from './lines/space-after-lone-formula.js';
import { spaceAfterReference } from './lines/space-after-reference.js';
import { balancedColumns } from './pages/balanced-columns.js';
import { breakAfterTitlePage } from './pages/break-after-title-page.js';
import { breakBeforeLongTable } from './pages/break-before-long-table.js';
import { breakBeforeTopBorder } from './pages/break-before-top-border.js';
import { explicitBreaks } from './pages/explicit-breaks.js';
import { fillerBeforeTable } from './pages/filler-before-table.js';
import { freshPageForHighHeader } from './pages/fresh-page-for-high-header.js';
import { freshPageForNotes } from './pages/fresh-page-for-notes.js';
import { freshPageOfColumns } from './pages/fresh-page-of-columns.js';
import { fullColumnsForLongTable } from './pages/full-columns-for-long-table.js';
import { gapToColumnFoot } from './pages/gap-to-column-foot.js';
import { noKeepAfterSidebar } from './pages/no-keep-after-sidebar.js';
import { noKeepAfterSingleRow } from './pages/no-keep-after-single-row.js';
import { noKeepBeforeSplit } from './pages/no-keep-before-split.js';
import { noKeepInBalancedColumns } from './pages/no-keep-in-balanced-columns.js';
import { noKeepInNextColumn } from './pages/no-keep-in-next-column.js';
import { rowToColumnFoot } from './pages/row-to-column-foot.js';
import { sameSplitAboveNotes } from './pages/same-split-above-notes.js';
import { sectionBoundary } from './pages/section-boundary.js';
import { tableInColumns } from './pages/table-in-columns.js';
import { wholeWithBorder } from './pages/whole-with-border.js';
import { wholeWithFormula } from './pages/whole-with-formula.js';
import { wholeWithNotes } from './pages/whole-with-notes.js';

/** Guards that have the same hook are called in this order. */
export const GUARDS: readonly LayoutGuard[] = [
  // Lines
  explicitScriptSizes,
  explicitSubscriptDrop,
  noLigatureAcrossStyles,
  separatedLigatures,
  runsInLongWords,
  runsAgainstRounding,
  spaceAfterItalics,
  plainSpaceAfterLabelledText,
  spaceAfterLoneFormula,
  spaceAfterReference,

  // Pages and columns
  wholeWithNotes,
  wholeWithBorder,
  wholeWithFormula,
  sameSplitAboveNotes,
  freshPageForNotes,
  freshPageForHighHeader,
  noKeepAfterSingleRow,
  noKeepAfterSidebar,
  noKeepBeforeSplit,
  noKeepInNextColumn,
  noKeepInBalancedColumns,
  tableInColumns,
  fillerBeforeTable,
  breakBeforeLongTable,
  rowToColumnFoot,
  freshPageOfColumns,
  explicitBreaks,
  breakAfterTitlePage,
  breakBeforeTopBorder,
  sectionBoundary,
  balancedColumns,
  fullColumnsForLongTable,
  // This one comes last, because it has to see the page breaks that the others ask for.
  gapToColumnFoot,
];

type HookName = Exclude<keyof LayoutGuard, 'name' | 'reason'>;

/** Lists one hook of all the guards that have it. A stage does this once, and not for each line or block. */
export function listHooks<Name extends HookName>(hookName: Name): NonNullable<LayoutGuard[Name]>[] {
  return GUARDS.map((guard) => guard[hookName]).filter((hook) => hook !== undefined);
}
