// A whole document as GitHub Flavored Markdown.
import type { TruthElement } from '../../model/truth.js';
import { type Passage, shown, slice } from '../passage.js';
import type { Target } from '../target.js';
import { contentOf } from '../text.js';
import { asHeading, asParagraph, formula, inline } from './inline.js';
import { markdownTable } from './table.js';

type Labels = ReadonlyMap<string, number>;

/** The list label or note mark that a text opens with, and the rest. */
function parted(passage: Passage): [string, Passage] {
  const opening = passage.spans?.find(
    ({ start, role, expect, note }) =>
      start === 0 && expect === 'optional' && !note && (role === 'label' || role === 'mark'),
  );
  if (!opening) return ['', passage];
  const rest = passage.text.slice(opening.end).trimStart();
  return [passage.text.slice(0, opening.end), slice(passage, passage.text.length - rest.length)];
}

/** Markdown has bullets and plain numbers. Any other label, such as [1] or (a), stays in the text. */
function itemOf(element: TruthElement, labels: Labels): { marker: string; text: string } {
  const whole = shown(element);
  const [label, rest] = parted(whole);
  const numbered = /^\d{1,9}[.)]$/.test(label);
  const own = numbered || !/[\p{L}\p{N}]/u.test(label) ? rest : whole;
  return { marker: numbered ? `${label} ` : '- ', text: asParagraph(inline(own, labels)) };
}

function blockOf(element: TruthElement, labels: Labels): string {
  if (element.cells) return markdownTable(element);
  if (element.latex) return formula(element.latex, element);
  const line = inline(shown(element), labels);
  if (element.kind === 'heading') return asHeading(line, element.level);
  return (element.kind === 'sidebar' ? '> ' : '') + asParagraph(line);
}

export function markdownOf(elements: readonly TruthElement[]): string {
  const marked = new Set(elements.flatMap(({ spans = [] }) => spans.map(({ note }) => note)));
  const notes = elements.filter(({ id }) => marked.has(id));
  const labels = new Map(notes.map(({ id }, index) => [id, index + 1]));
  const blocks: string[] = [];
  // The list that is being written, and the items that a deeper one would stand in.
  let list: string | undefined;
  let open: { level: number; indent: string }[] = [];
  for (const element of elements.filter(({ id }) => !labels.has(id))) {
    const { kind, level = 1 } = element;
    if (kind !== 'item') {
      open = [];
      blocks.push(blockOf(element, labels));
      continue;
    }
    // With nothing between them, two lists would be numbered as one.
    if (open.length > 0 && element.list !== list) blocks.push('<!-- -->');
    open = open.filter((item) => element.list === list && item.level < level);
    list = element.list;
    const [indent, { marker, text }] = [open.at(-1)?.indent ?? '', itemOf(element, labels)];
    blocks.push(indent + marker + text);
    open.push({ level, indent: indent + ' '.repeat(marker.length) });
  }
  for (const note of notes)
    blocks.push(`[^${labels.get(note.id)}]: ${asParagraph(inline(parted(shown(note))[1]))}`);
  return blocks.map((block) => `${block}\n`).join('\n');
}

export const markdown: Target = {
  name: 'markdown',
  formats: ['docx', 'odt', 'pdf'],
  needs: 'text',
  async *outputs(source, tally) {
    for (const file of source.files()) {
      const elements = contentOf(await file.truth(), tally.leaveOut);
      for (const { kind } of elements) tally.keep(kind);
      yield { path: `${file.stem}.md`, data: markdownOf(elements) };
    }
  },
};
