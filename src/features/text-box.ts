import type { Frame } from '../layout/placed.js';
import type { DocxContext } from '../write/docx/context.js';
import { extent, graphic, rectangle } from '../write/docx/image.js';
import * as docx from '../write/docx/paragraph.js';
import { vmlShape } from '../write/docx/vml.js';
import { purposeOf } from '../write/flow.js';
import * as odt from '../write/odt/paragraph.js';
import { cornerOf, fillFrame, showLines } from '../write/pdf/operators.js';
import { el, type Xml } from '../write/xml.js';
import { frameOf, paragraphFeature } from './feature.js';

/** Word hides a last line that fits with nothing to spare. The box floats, so the extra height moves nothing. */
const SPARE_HEIGHT = 1;

function vml({ width, height }: Frame, content: Xml, context: DocxContext): Xml {
  const style = [
    ';position:absolute;margin-left:0;margin-top:0;z-index:1',
    'mso-position-horizontal-relative:text;mso-position-vertical-relative:text;v-text-anchor:top',
  ].join(';');
  const inside = el('v:textbox', { inset: '0,0,0,0' }, content);
  return el('w:pict', {}, vmlShape({ type: 'textBox', width, height, style }, context, inside).nodes);
}

function drawingMl(frame: Frame, content: Xml, context: DocxContext): Xml {
  const id = context.next('drawing');
  const size = extent(frame);
  const shape = el(
    'wps:wsp',
    {},
    el('wps:cNvSpPr', { txBox: 1 }),
    el('wps:spPr', {}, rectangle(size), el('a:noFill'), el('a:ln', { w: 0 }, el('a:noFill'))),
    el('wps:txbx', {}, content),
    el('wps:bodyPr', { wrap: 'square', lIns: 0, tIns: 0, rIns: 0, bIns: 0, anchor: 't' }, el('a:noAutofit')),
  );
  const distances = { distT: 0, distB: 0, distL: 0, distR: 0 };
  const anchor = el(
    'wp:anchor',
    {
      ...distances,
      simplePos: 0,
      relativeHeight: id,
      behindDoc: 0,
      locked: 0,
      layoutInCell: 1,
      allowOverlap: 1,
    },
    el('wp:simplePos', { x: 0, y: 0 }),
    el('wp:positionH', { relativeFrom: 'column' }, el('wp:posOffset', {}, '0')),
    el('wp:positionV', { relativeFrom: 'paragraph' }, el('wp:posOffset', {}, '0')),
    el('wp:extent', size),
    el('wp:effectExtent', { l: 0, t: 0, r: 0, b: 0 }),
    el('wp:wrapNone'),
    el('wp:docPr', { id, name: `Text Box ${id}` }),
    el('wp:cNvGraphicFramePr'),
    graphic('http://schemas.microsoft.com/office/word/2010/wordprocessingShape', shape),
  );
  return el('w:drawing', {}, anchor);
}

export const textBox = paragraphFeature({
  name: 'text-box',
  description:
    'The paragraph is in a borderless box of its own: VML in docx-2007, DrawingML with a VML fallback in later DOCX, a frame in ODT, and a separately painted box in PDF.',
  needsOnePage: true,

  docx(block, context) {
    const frame = frameOf(block);
    const box = { ...frame, height: frame.height + SPARE_HEIGHT };
    const content = el('w:txbxContent', {}, docx.paragraph(block, purposeOf(block), { gap: 0 }, context));
    const old = vml(box, content, context);
    const anchored =
      context.dialect < 14
        ? old
        : el(
            'mc:AlternateContent',
            {},
            el('mc:Choice', { Requires: 'wps' }, drawingMl(box, content, context)),
            el('mc:Fallback', {}, old),
          );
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
