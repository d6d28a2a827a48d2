// Ends a line whose last part is a formula with a space that is a run of its own, wherever renderers need one.
import { TWIP } from '../../../../model/layout/page.js';
import { createFragment } from '../../fragments.js';
import type { LayoutGuard } from '../guard.js';

export const spaceAfterFormula: LayoutGuard = {
  name: 'space-after-formula',
  reason:
    'Word displays a formula that has no text beside it, which makes it larger and centres it. LibreOffice takes the ' +
    'space after a formula to the next line if it is in one run with the word there.',
  finishLine(line) {
    const { fragments, paragraph, trailingSpace, ending } = line;
    if (!fragments.at(-1)?.runStyle.inline?.formula) return;
    if (trailingSpace && ending === 'wrap')
      line.trailingSpace = { ...trailingSpace, letterSpacing: trailingSpace.letterSpacing ?? TWIP };
    if (fragments.every(({ runStyle, generated }) => generated || runStyle.inline?.formula))
      line.trailingSpace ??= createFragment(' ', paragraph.paragraphStyle.uprightSpaceStyle);
  },
};
