// Asks for each new page of a section that has a title page, if other sections follow it.
import type { LayoutGuard } from '../guard.js';

export const breakAfterTitlePage: LayoutGuard = {
  name: 'break-after-title-page',
  reason:
    'LibreOffice 25.2 can give the title page’s header to a later page of a DOCX, if the text flows onto a page that ' +
    'it had made for the next section.',
  adjustHints({ hints, next, flow }) {
    if (!next?.move || next.block.isInColumns || hints.pageBreak !== 'none') return undefined;
    const { section } = next.block.measured;
    const isAtRisk = section.setup.titlePage && section !== flow.blocks.at(-1)?.measured.section;
    return isAtRisk ? { pageBreak: 'on-empty-paragraph' } : undefined;
  },
};
