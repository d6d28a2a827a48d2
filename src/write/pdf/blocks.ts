// Blocks, painted the plain way.
import { type Line, type Placed, type PlacedImage, type PlacedTable, RULE } from '../../layout/placed.js';
import { descriptionOf, pictureOf } from '../raster/picture.js';
import { rulesOf, shadingOf } from '../rules.js';
import type { Mark, Painting, PdfContext, Tag } from './context.js';
import { cornerOf, fillFrame, rgb, showLines } from './operators.js';

export function byPage<Item extends { page: number }>(items: readonly Item[]): Map<number, Item[]> {
  const pages = new Map<number, Item[]>();
  for (const item of items) {
    const others = pages.get(item.page);
    if (others) others.push(item);
    else pages.set(item.page, [item]);
  }
  return pages;
}

function textMarks(lines: readonly Line[], tag: Tag, context: PdfContext): Mark[] {
  return [...byPage(lines)].map(([page, onPage]) => ({ page, tag, paint: () => showLines(onPage, context) }));
}

function table(block: PlacedTable, context: PdfContext): Painting {
  const shading = shadingOf(block);
  const marks: Mark[] = shading
    ? [{ page: shading.page, paint: () => fillFrame(shading, shading.color, context) }]
    : [];
  for (const [page, rules] of byPage(rulesOf(block))) {
    const strokes = rules.map((rule) => {
      const [x, y] = cornerOf(rule, context);
      const [endX, endY] = cornerOf({ ...rule, left: rule.left + rule.width, height: 0 }, context);
      return `${x} ${y} m ${endX} ${endY} l S`;
    });
    marks.push({ page, paint: () => [`${rgb(RULE.color)} RG ${RULE.width} w`, ...strokes].join('\n') });
  }
  const rows = block.rows.map(({ cells }, index) => ({
    type: 'TR',
    children: cells.map((cell) => {
      const tag: Tag =
        block.element.header && index === 0 ? { type: 'TH', options: { scope: 'Column' } } : { type: 'TD' };
      marks.push(...textMarks(cell.lines, tag, context));
      return tag;
    }),
  }));
  return { tag: { type: 'Table', children: rows }, marks };
}

function image(block: PlacedImage, context: PdfContext): Painting {
  const { frame } = block;
  const tag = { type: 'Figure', options: { alt: descriptionOf(block) } };
  const paint = () =>
    `q ${frame.width} 0 0 ${frame.height} ${cornerOf(frame, context).join(' ')} cm /${context.picture(pictureOf(block))} Do Q`;
  return { tag, marks: [{ page: frame.page, tag, paint }] };
}

export function plain(block: Placed, context: PdfContext): Painting {
  switch (block.kind) {
    case 'text': {
      const tag = { type: block.element.kind === 'heading' ? `H${block.element.level}` : 'P' };
      return { tag, marks: textMarks(block.lines, tag, context) };
    }
    case 'table':
      return table(block, context);
    case 'image':
      return image(block, context);
  }
}
