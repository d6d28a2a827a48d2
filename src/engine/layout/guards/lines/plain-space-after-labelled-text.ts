// Ends a labelled paragraph with a tiny plain space, if the paragraph's text would otherwise affect its label.
import { createFragment } from '../../fragments.js';
import type { LayoutGuard } from '../guard.js';

export const plainSpaceAfterLabelledText: LayoutGuard = {
  name: 'plain-space-after-labelled-text',
  reason:
    'LibreOffice gives a label the style that all the text of its ODT paragraph has. It also puts an italic’s ' +
    'overhang between a label and a text of one character.',
  finishLine(line) {
    const { label, fragments, paragraphStyle } = line.paragraph;
    if (!line.isLast || label.length === 0) return;
    const isOneCharacter = fragments.length === 1 && fragments[0]?.text.length === 1;
    // A line break is written in the style of the text before it.
    const hasPlainText = fragments.some(
      ({ text, runStyle }) => runStyle === paragraphStyle.runStyle && text !== '\n',
    );
    if (!hasPlainText || (isOneCharacter && paragraphStyle.runStyle.italic))
      line.trailingSpace ??= createFragment(' ', paragraphStyle.uprightSpaceStyle);
  },
};
