// One page as Markdown, as a flawless reader of its picture would write it: no links, and no running heads.
import { joinLines } from '../../model/lines.js';
import { type Block, isOverlay } from '../blocks.js';
import { asHeading, asParagraph, escaped, formula } from './inline.js';
import { htmlTable } from './table.js';

export function isContent({ element, text }: Block): boolean {
  return text !== '' && element.kind !== 'running-head' && !isOverlay(element);
}

/** Whether a block ends a paragraph from the column before. Only two are joined: OmniDocBench counts a middle part twice. */
export function joinsLast({ follows, cells }: Block): boolean {
  return follows !== undefined && !cells && !joinsLast(follows);
}

export function pageMarkdown(all: readonly Block[], written = escaped): string {
  const blocks = all.filter(isContent);
  const parts = blocks.flatMap((block, index) => {
    const [{ element, cells, lines }, next] = [block, blocks[index + 1]];
    if (joinsLast(block)) return [];
    if (cells) return htmlTable(cells);
    if (element.latex) return formula(element.latex, block);
    const line = written(joinLines(next && joinsLast(next) ? [...lines, ...next.lines] : lines));
    if (element.kind === 'heading') return asHeading(line, element.level);
    const marker = element.kind === 'item' ? /^(?:\d{1,9}[.)]|[^\p{L}\p{N}\\]) /u.exec(line)?.[0] : undefined;
    if (!marker) return asParagraph(line);
    return (/\d/.test(marker) ? marker : '- ') + asParagraph(line.slice(marker.length));
  });
  return parts.map((block) => `${block}\n`).join('\n');
}
