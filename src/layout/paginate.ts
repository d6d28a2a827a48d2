// Pages fill as they do in a word processor: with widow control, and with what must be kept together.
import { sum } from '../model/numbers.js';
import { CELL_PADDING, type PageGeometry, PICTURE_LEADING, type Placed, TABLE_FOOT } from './placed.js';

/** The heights of the parts that cannot be split: lines, rows, or a picture. */
function slices(block: Placed): number[] {
  switch (block.kind) {
    case 'text':
      return block.lines.map((line) => line.height);
    case 'table':
      return block.rows.map((row) => row.height);
    case 'image':
      return [block.frame.height + PICTURE_LEADING];
  }
}

export function heightOf(block: Placed): number {
  return sum(slices(block));
}

function spaceAfter({ kind, gap }: Placed): number {
  return gap + (kind === 'table' ? TABLE_FOOT.height : 0);
}

/** The least of a block that may stand at the foot of a page. */
function headOf(block: Placed): number {
  const heights = slices(block);
  if (block.keepWhole) return sum(heights);
  return sum(heights.slice(0, block.kind !== 'text' ? 1 : heights.length < 4 ? 3 : 2));
}

/** The height that each block needs at the foot of a page, with all that it is kept with. */
function needs(blocks: Placed[], depth: number): number[] {
  const needed: number[] = [];
  for (let index = blocks.length - 1, after = Infinity; index >= 0; index--) {
    const block = blocks[index] as Placed;
    const chain = block.keepWithNext ? heightOf(block) + spaceAfter(block) + after : Infinity;
    // Renderers give up on a chain that is too long, each at another link. So it is cut here, for all.
    block.keepWithNext = chain <= depth;
    block.keepWhole ||= block.keepWithNext;
    after = block.keepWithNext ? chain : headOf(block);
    needed.push(after);
  }
  return needed.reverse();
}

function opensLongTable(blocks: Placed[], first: number): boolean {
  let last = first;
  while (blocks[last]?.keepWithNext) last++;
  return blocks[last]?.kind === 'table' && !blocks[last]?.keepWhole;
}

/** Gives every line, row and picture its page and top. Returns the number of pages. */
export function paginate(blocks: Placed[], geometry: PageGeometry): number {
  const { depth, margins } = geometry;
  const needed = needs(blocks, depth);
  let page = 1;
  let y = 0;
  const turn = () => {
    page++;
    y = 0;
  };
  blocks.forEach((block, index) => {
    const previous = blocks[index - 1];
    if (previous && y + (needed[index] ?? 0) > depth) {
      // The gap before the block grows to the foot of the page, so that it moves whatever a renderer keeps together.
      previous.gap += Math.max(0, depth - y);
      turn();
    }
    // When LibreOffice moves the start of a long table to a new page, it can leave that page half empty.
    if (y === 0 && previous) block.breakBefore = opensLongTable(blocks, index);
    const start = { page, top: margins.top + y };
    const heights = slices(block);
    heights.forEach((height, at) => {
      // The last two lines of a paragraph stay together.
      const lastTwo = block.kind === 'text' && at === heights.length - 2;
      if (y > 0 && y + (lastTwo ? 2 * height : height) > depth) turn();
      place(block, at, page, margins.top + y);
      y += height;
    });
    if (block.kind !== 'image' && page === start.page) {
      const width = block.kind === 'text' ? geometry.measure : sum(block.columns);
      block.frame = { ...start, left: margins.left, width, height: sum(heights) };
    }
    // LibreOffice may move a heading on with the whole of a paragraph that should run over the page end.
    if (previous && page !== start.page) previous.keepWithNext = false;
    y += spaceAfter(block);
  });
  return page;
}

function place(block: Placed, slice: number, page: number, top: number): void {
  if (block.kind === 'image') Object.assign(block.frame, { page, top: top + PICTURE_LEADING / 2 });
  else if (block.kind === 'text') Object.assign(block.lines[slice] ?? {}, { page, top });
  else {
    const row = block.rows[slice];
    if (!row) return;
    Object.assign(row, { page, top });
    for (const { lines } of row.cells) {
      lines.forEach((line, index) => {
        Object.assign(line, { page, top: top + CELL_PADDING.y + index * line.height });
      });
    }
  }
}
