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
  /** Whether it is in an mc:Fallback, which later readers pass over with all that it defines. */
  fallback?: boolean;
}

function definition(number: number): Xml {
  return el(
    'v:shapetype',
    { id: `_x0000_t${number}`, coordsize: '21600,21600', 'o:spt': number, path: 'm,l,21600r21600,l21600,xe' },
    el('v:stroke', { joinstyle: 'miter' }),
    el('v:path', { gradientshapeok: 't', 'o:connecttype': 'rect' }),
  );
}

/** A rectangle with no outline and no fill. */
export function vmlShape(
  { type, width, height, style = '', attributes, fallback }: Shape,
  context: DocxContext,
  content: Child,
) {
  const number = context.next('shape');
  const id = `_x0000_s${1025 + number}`;
  const size = `width:${rounded(width)}pt;height:${rounded(height)}pt`;
  const shape = el(
    'v:shape',
    {
      id,
      type: `#_x0000_t${SHAPE_TYPES[type]}`,
      style: size + style,
      filled: 'f',
      stroked: 'f',
      ...attributes,
    },
    content,
  );
  // Every type is defined with the first shape: LibreOffice misses one that is defined beside a later shape.
  const isFirst = (fallback ? number : context.next('shape that is read')) === 1;
  return { id, nodes: [...(isFirst ? Object.values(SHAPE_TYPES).map(definition) : []), shape] };
}
