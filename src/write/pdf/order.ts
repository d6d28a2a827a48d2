// Puts the blocks' paintings together with the notes, the running heads and the watermarks.
import { NOTE_RULE } from '../../layout/placed.js';
import { textMarks } from './blocks.js';
import type { Mark, Painting, PdfContext, Tag } from './context.js';
import { strokeRules } from './operators.js';

const WATERMARK = { opacity: 0.18, delay: 9 };

/** They lie over all else, where no shading can hide them, and let it show through. */
function watermarks(context: PdfContext): Mark[] {
  return textMarks(context.layout.watermarks, undefined, context).map((mark) => ({
    ...mark,
    pagination: true,
    delay: WATERMARK.delay,
    paint: () =>
      `q ${context.resource('ExtGState', 'Faint', { ca: WATERMARK.opacity })} gs\n${mark.paint()}\nQ`,
  }));
}

/** The marks in the order of painting, and the structure tree's top elements. There is a painting for each block. */
export function assemble(
  paintings: readonly Painting[],
  context: PdfContext,
): { marks: Mark[]; tags: Tag[] } {
  const { blocks, header, footer, noteRules } = context.layout;
  const tags: Tag[] = [];
  const notes: Mark[] = noteRules.map((rule) => ({
    page: rule.page,
    paint: () => strokeRules([rule], '000000', NOTE_RULE.width, context),
  }));
  // The lists that are open, from the outermost in.
  let lists: { level: number; items: Tag[] }[] = [];
  blocks.forEach((block, index) => {
    const { tag } = paintings[index] as Painting;
    const { element } = block;
    const level = element.kind === 'item' ? element.level : 0;
    const restarts = element.kind === 'item' && typeof element.start === 'number';
    lists = lists.filter((list) => list.level < level || (list.level === level && !restarts));
    if (level > 0 && lists.at(-1)?.level !== level) {
      const list = { level, items: [] };
      (lists.at(-1)?.items ?? tags).push({ type: 'L', children: list.items });
      lists.push(list);
    }
    (lists.at(-1)?.items ?? tags).push(tag);
    for (const { lines } of block.kind === 'text' ? block.notes : []) {
      const note = { type: 'Note' };
      const holder = tag.type === 'LI' ? (tag.children?.at(-1) as Tag) : tag;
      holder.children = [...(holder.children ?? []), note];
      notes.push(...textMarks(lines, note, context));
    }
  });
  const [above = [], below = []] = [header, footer].map((running) =>
    textMarks(running?.texts.flatMap(({ lines }) => lines) ?? [], undefined, context).map((mark) => ({
      ...mark,
      pagination: true,
    })),
  );
  const marks = [
    ...above,
    ...paintings.flatMap(({ marks }) => marks),
    ...notes,
    ...below,
    ...watermarks(context),
  ];
  return { marks: marks.map((mark, rank) => ({ ...mark, rank })), tags };
}
