import { val } from '../write/docx/context.js';
import { el } from '../write/xml.js';
import { paragraphFeature } from './feature.js';

export const contentControl = paragraphFeature({
  name: 'content-control',
  description: 'The paragraph is inside a block-level content control (w:sdt) of the building block type.',
  layer: 'wrapper',
  sign: /<w:sdtContent><w:p>/,
  docx(block, context, inner) {
    const id = context.next('control');
    // LibreOffice turns a block-level control of any other type into one field, and drops its runs' formatting.
    const type = el('w:docPartList', {}, val('w:docPartGallery', 'Quick Parts'));
    const properties = el('w:sdtPr', {}, val('w:tag', `field${id}`), val('w:id', id), type);
    return [el('w:sdt', {}, properties, el('w:sdtContent', {}, inner(block)))];
  },
});
