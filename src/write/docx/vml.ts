import { rounded } from '../../model/numbers.js';
import { type Attributes, type Child, el, type Xml } from '../xml.js';
import type { DocxContext } from './context.js';

/** Word's numbers for its shape types. LibreOffice needs them too, or it gets a text box's insets wrong. */
const SHAPE_TYPES = { textBox: 202, pictureFrame: 75 };

interface Shape {
  type: keyof typeof SHAPE_TYPES;
  width: number;
  height: number;
  /** More CSS, after the size. */
  style?: string;
  attributes?: Attributes;
}

/** A rectangle with no outline and no fill, after its type's definition if it is the first of that type. */
export function vmlShape(
  { type, width, height, style = '', attributes }: Shape,
  context: DocxContext,
  content: Child,
) {
  const number = SHAPE_TYPES[type];
  const id = `_x0000_s${1025 + context.next('shape')}`;
  const definition = el(
    'v:shapetype',
    { id: `_x0000_t${number}`, coordsize: '21600,21600', 'o:spt': number, path: 'm,l,21600r21600,l21600,xe' },
    el('v:stroke', { joinstyle: 'miter' }),
    el('v:path', { gradientshapeok: 't', 'o:connecttype': 'rect' }),
  );
  const size = `width:${rounded(width)}pt;height:${rounded(height)}pt`;
  // The number is repeated on the shape: after an embedded object, LibreOffice fails to look the type up.
  const shape = el(
    'v:shape',
    {
      id,
      type: `#_x0000_t${number}`,
      'o:spt': number,
      style: size + style,
      filled: 'f',
      stroked: 'f',
      ...attributes,
    },
    content,
  );
  const nodes: Xml[] = context.next(type) === 1 ? [definition, shape] : [shape];
  return { id, nodes };
}
