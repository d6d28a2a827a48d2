import type { Placed, PlacedTable, PlacedText } from '../layout/placed.js';
import type { Encodable } from '../model/model.js';
import type { DocxEncoding } from '../write/docx/context.js';
import type { OdtEncoding } from '../write/odt/context.js';
import type { PdfEncoding } from '../write/pdf/context.js';

/** From the outermost in. An element takes at most one feature of each layer. */
export const LAYERS = ['container', 'values'] as const;
export type Layer = (typeof LAYERS)[number];

/** An encoding: one way to write an element that leaves the page as it was. A format without a writer lacks it. */
export interface Feature<Block extends Placed = Placed> {
  name: string;
  description: string;
  kind: Encodable;
  layer: Layer;
  /** Whether the element has to stand on one page. */
  needsOnePage?: boolean;
  /** Any further condition on the element. */
  holds?(block: Block): boolean;
  /** Whether the renderer typesets the inside, so that only the frame and the text are exact. */
  framed?: boolean;
  docx?: DocxEncoding<Block>;
  odt?: OdtEncoding<Block>;
  pdf?: PdfEncoding<Block>;
}

// A feature is only ever handed blocks of its own kind: see `specialise`.

export function paragraphFeature(feature: Omit<Feature<PlacedText>, 'kind'>): Feature {
  return { ...feature, kind: 'paragraph' } as Feature;
}

export function tableFeature(feature: Omit<Feature<PlacedTable>, 'kind'>): Feature {
  return { ...feature, kind: 'table' } as Feature;
}

export function frameOf({ id, frame }: Placed) {
  if (!frame) throw new Error(`element ${id} runs over a page end, and its encoding needs one page`);
  return frame;
}
