// Leaves a sidebar's keep-with-next out of the file. The gap before the sidebar holds it with the next block anyway.
import type { LayoutGuard } from '../guard.js';

export const noKeepAfterSidebar: LayoutGuard = {
  name: 'no-keep-after-sidebar',
  reason:
    'LibreOffice 7.4 may move a paragraph with a footnote to the next page if a text box is kept with it.',
  adjustHints({ current }) {
    return current.block.measured.kind === 'sidebar' ? { keepWithNext: false } : undefined;
  },
};
