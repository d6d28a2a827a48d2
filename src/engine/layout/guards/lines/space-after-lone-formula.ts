// Ends a line that has nothing but a formula with a tiny space.
import { createFragment } from '../../fragments.js';
import type { LayoutGuard } from '../guard.js';

export const spaceAfterLoneFormula: LayoutGuard = {
  name: 'space-after-lone-formula',
  reason: 'Word displays a formula that has no text beside it, which makes it larger and centres it.',
  finishLine(line) {
    const { fragments, paragraph } = line;
    if (!fragments.at(-1)?.runStyle.inline?.formula) return;
    if (fragments.every(({ runStyle, generated }) => generated || runStyle.inline?.formula))
      line.trailingSpace ??= createFragment(' ', paragraph.paragraphStyle.uprightSpaceStyle);
  },
};
