import type { Document, Element } from '../model/document.js';
import { errorAt } from '../model/errors.js';
import { Collector } from './collect.js';
import type { Fonts } from './fonts.js';
import { setText } from './linebreak.js';
import { geometryOf } from './page.js';
import { heightOf, paginate } from './paginate.js';
import { type Layout, type PageGeometry, PICTURE_LEADING, type Placed } from './placed.js';
import { baseStyle, type FullStyle, styleOf } from './styles.js';
import { setTable } from './table.js';

/** Lays a document out, once for all its variants. `mustBeWhole` names elements that may not run over a page end. */
export function layOut(document: Document, fonts: Fonts, mustBeWhole: (element: Element) => boolean): Layout {
  const page = geometryOf(document.page);
  const collector = new Collector(fonts);
  const styles = document.elements.map((element) => styleOf(element, document));
  const blocks = document.elements.map((element, index) => {
    const style = styles[index] as FullStyle;
    const block = setElement(element, `e${index + 1}`, style, page, collector);
    const between = document.elements[index + 1]?.role === element.role ? style.spaceBetween : undefined;
    block.gap = Math.round(between ?? Math.max(style.spaceAfter, styles[index + 1]?.spaceBefore ?? 0));
    // A short table moves to the next page whole, as an author would have it.
    block.keepWhole = block.kind === 'table' && heightOf(block) <= page.depth / 2;
    // LibreOffice does not keep a DOCX table of one row with what follows.
    if (block.kind === 'table' && block.rows.length === 1) block.keepWithNext = false;
    if (mustBeWhole(element)) {
      if (heightOf(block) > page.depth) {
        throw errorAt(
          element.origin,
          `this ${element.kind} is higher than a page, so it cannot be a ${element.encoding}`,
        );
      }
      block.keepWhole = true;
    }
    return block;
  });
  return { page, base: collector.format(baseStyle(document)), blocks, pageCount: paginate(blocks, page) };
}

function setElement(
  element: Element,
  id: string,
  style: FullStyle,
  page: PageGeometry,
  collector: Collector,
): Placed {
  const common = {
    id,
    frame: undefined,
    gap: 0,
    keepWhole: false,
    breakBefore: false,
    keepWithNext: style.keepWithNext,
  };
  switch (element.kind) {
    case 'paragraph':
    case 'heading': {
      const pieces = collector.pieces(element.text, style, element.origin);
      const format = collector.format(style);
      if (3 * format.lineHeight > page.depth) {
        throw errorAt(element.origin, `three lines of ${format.lineHeight} pt do not fit on the page`);
      }
      return {
        ...common,
        kind: 'text',
        element,
        ...setText(pieces, format, page.margins.left, page.measure, element.origin),
      };
    }
    case 'table':
      return { ...common, kind: 'table', element, ...setTable(element, style, page, collector) };
    case 'image': {
      const scale = Math.min(
        1,
        (page.measure - 1) / element.width,
        (page.depth - PICTURE_LEADING) / element.height,
      );
      const fitted = (length: number) => Math.max(1, Math.floor(length * scale));
      const [width, height] = [fitted(element.width), fitted(element.height)];
      const align = style.align === 'justify' ? 'left' : style.align;
      const left = page.margins.left + (page.measure - width) * { left: 0, center: 0.5, right: 1 }[align];
      return { ...common, kind: 'image', element, align, frame: { page: 0, top: 0, left, width, height } };
    }
  }
}
