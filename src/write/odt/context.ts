import type { Layout, Placed } from '../../layout/placed.js';
import { rounded } from '../../model/numbers.js';
import { ParagraphStyles } from '../flow.js';
import { type Attributes, el, markup, type Xml } from '../xml.js';

const PREFIXES = {
  paragraph: 'P',
  text: 'T',
  graphic: 'fr',
  table: 'Table',
  'table-column': 'co',
  'table-row': 'ro',
  'table-cell': 'ce',
};

/** What the body of one ODT gathers as it is written. */
export class OdtContext {
  readonly layout: Layout;
  readonly paragraphStyles: ParagraphStyles;
  readonly automaticStyles = new Map<string, Xml>();
  readonly pictures = new Map<string, Uint8Array>();
  #named = 0;

  constructor(layout: Layout) {
    this.layout = layout;
    this.paragraphStyles = new ParagraphStyles(layout.base);
  }

  /** The name of an automatic style with these properties, of its own family and, for a paragraph, of its text. */
  automatic(
    family: keyof typeof PREFIXES,
    properties: Attributes,
    parent?: string,
    text?: Attributes,
  ): string {
    const style = el(
      'style:style',
      { 'style:name': undefined, 'style:family': family, 'style:parent-style-name': parent },
      el(`style:${family}-properties`, properties),
      text && el('style:text-properties', text),
    );
    const key = markup(style);
    if (!this.automaticStyles.has(key)) {
      style.attributes['style:name'] = `${PREFIXES[family]}${this.automaticStyles.size + 1}`;
      this.automaticStyles.set(key, style);
    }
    return String(this.automaticStyles.get(key)?.attributes['style:name']);
  }

  /** A name that no other table or frame in this file has. */
  name(prefix: string): string {
    return `${prefix}${++this.#named}`;
  }
}

/** How a feature writes a block in place of the plain markup. */
export type OdtEncoding<Block extends Placed = Placed> = (block: Block, context: OdtContext) => Xml[];

export function pt(points: number): string {
  return `${rounded(points)}pt`;
}
