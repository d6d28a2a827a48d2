import { textBox as docxBox } from '../write/docx/box.js';
import * as docx from '../write/docx/paragraph.js';
import { purposeOf } from '../write/flow.js';
import * as odt from '../write/odt/paragraph.js';
import { cornerOf, fillFrame, showLines } from '../write/pdf/operators.js';
import { el } from '../write/xml.js';
import { frameOf, paragraphFeature } from './feature.js';

export const textBox = paragraphFeature({
  name: 'text-box',
  description:
    'The paragraph is in a borderless box of its own: VML in docx-2007, DrawingML with a VML fallback in later DOCX, a frame in ODT, and a separately painted box in PDF.',
  needsOnePage: true,
  // A box can hold no note, is counted out of turn, and would cover a sidebar beside it.
  holds: ({ lines, format }) =>
    format.indentRight === 0 &&
    !lines.some(({ pieces }) => pieces.some(({ look }) => look.inline?.note || look.inline?.counter)),

  docx(block, context) {
    const frame = frameOf(block);
    const anchored = docxBox(frame, [docx.paragraph(block, purposeOf(block), { gap: 0 }, context)], context);
    return [docx.hostParagraph(frame.height, { ...block, keepWhole: false }, anchored)];
  },

  odt(block, context) {
    const frame = frameOf(block);
    const box = el('draw:text-box', {}, odt.paragraph(block, purposeOf(block), { gap: 0 }, context));
    const standing = { ...block, keepWhole: false };
    return [odt.hostParagraph(frame.height, standing, context, odt.frame('Frame', frame, context, box))];
  },

  pdf(block, context) {
    const frame = frameOf(block);
    const { page } = frame;
    const tag = { type: 'P' };
    const text = () =>
      `q 1 0 0 1 ${cornerOf(frame, context).join(' ')} cm\n${showLines(block.lines, context, frame)}\nQ`;
    return {
      tag: { type: 'Div', children: [tag] },
      marks: [
        { page, paint: () => fillFrame(frame, 'ffffff', context) },
        { page, tag, floats: true, paint: text },
      ],
    };
  },
});
