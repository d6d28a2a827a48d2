// Leaves a sidebar's keep-with-next out of the file if its chain has a footnote. The gap before the sidebar holds it with
// the next block anyway.
import type { LayoutGuard } from '../guard.js';

export const noKeepAfterSidebar: LayoutGuard = {
  name: 'no-keep-after-sidebar',
  reason:
    'LibreOffice 7.4 may move a paragraph with a footnote to the next page if a text box is kept with it.',
  adjustHints({ current: { block } }) {
    return block.measured.kind === 'sidebar' && block.chain.notesHeight > 0
      ? { keepWithNext: false }
      : undefined;
  },
};
