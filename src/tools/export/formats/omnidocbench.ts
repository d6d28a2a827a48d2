// OmniDocBench 1.5: an image of each page, and one file with the blocks of them all.

import { findLanguageScript } from '../../../model/scripts.js';
import type { Truth, TruthElement } from '../../../model/truth.js';
import { isFigure } from '../../../model/truth.js';
import type { ExportFormat } from '../export-format.js';
import { streamJsonArray } from '../json-stream.js';
import { unfoldLayoutTable } from '../layout-tables.js';
import { continuesPreviousBlock, pageToMarkdown } from '../markdown/page.js';
import { tableToHtml } from '../markdown/table.js';
import { formulaToMarkdown } from '../markdown/text.js';
import { isOverlay, type PageBlock } from '../page-blocks.js';
import { type ExportedPage, renderPages } from '../pages.js';
import { type Passage, splitAtSpans } from '../passage.js';

/** The benchmark has names for English and Chinese. Any other language keeps its tag. */
function nameLanguage(tag: string): string {
  const script = findLanguageScript(tag);
  if (script === 'Hans') return 'simplified_chinese';
  if (script === 'Hant') return 'traditional_chinese';
  return /^en\b/.test(tag) ? 'english' : tag;
}

/** Where a caption's owner is looked for, from the likeliest on: a picture above it, a table below it, and then the reverse. */
const OWNER_PLACES = [
  { step: -1, kind: 'image' },
  { step: 1, kind: 'table' },
  { step: -1, kind: 'table' },
  { step: 1, kind: 'image' },
];

/** The picture or table that each caption belongs to, by the caption's id. */
function findCaptionOwners({ elements }: Truth): Map<string, TruthElement> {
  const flow = elements.flatMap(unfoldLayoutTable).filter(({ ordered }) => ordered !== false);
  const owners = new Map<string, TruthElement>();
  const taken = new Set<TruthElement>();
  for (const { step, kind } of OWNER_PLACES)
    flow.forEach(({ id, role }, index) => {
      const owner = flow[index + step];
      if (
        role !== 'caption' ||
        owners.has(id) ||
        !owner ||
        (isFigure(owner) ? 'image' : owner.kind) !== kind ||
        taken.has(owner)
      )
        return;
      owners.set(id, owner);
      taken.add(owner);
    });
  return owners;
}

/** The evaluator drops text with no letter or digit, such as `* * *`, and then mistakes the blocks after it. */
function isOrnament({ element, cells, text }: PageBlock): boolean {
  return text !== '' && !cells && !element.latex && !/[\p{L}\p{N}_]/u.test(text);
}

function chooseCategory(block: PageBlock, owner: TruthElement | undefined): string {
  const { element, cells, text, spans = [] } = block;
  const { kind, role } = element;
  if (cells) return 'table';
  if (isOverlay(element) || isOrnament(block)) return 'abandon';
  if (owner) return owner.kind === 'table' ? 'table_caption' : 'figure_caption';
  if (kind === 'running-head') {
    const number = spans.some((span) => span.role === 'page-number' && span.end - span.start === text.length);
    return number ? 'page_number' : role;
  }
  const byKind: Record<string, string> = {
    heading: 'title',
    image: 'figure',
    chart: 'figure',
    equation: 'equation_isolated',
    note: 'page_footnote',
    code: 'code_txt',
  };
  return byKind[kind] ?? (role === 'title' || role === 'reference' ? role : 'text_block');
}

/** The benchmark has a formula in text as LaTeX between dollar signs. */
function spellFormulas(passage: Passage): string {
  const pieces = splitAtSpans(passage, ({ latex }) => latex);
  return pieces.map(({ text, spans: [formula] }) => (formula ? `$${formula.latex}$` : text)).join('');
}

function describeContent(block: PageBlock, { geometry }: ExportedPage) {
  const { element, cells, text, lines } = block;
  if (cells) {
    const with_span = cells.some(({ rowSpan, columnSpan }) => rowSpan * columnSpan > 1);
    return { html: tableToHtml(cells), attribute: { with_span } };
  }
  if (element.latex) return { latex: formulaToMarkdown(element.latex, block), attribute: {} };
  const spans = lines.map((line) => ({
    category_type: 'text_span',
    poly: geometry.polygon(line).flat(),
    text: line.text,
  }));
  return { ...(text && { text: spellFormulas(block), line_with_spans: spans }), attribute: {} };
}

function createAnnotations(page: ExportedPage, owners: Map<string, TruthElement>) {
  const { blocks, geometry } = page;
  // The order counts from 1, because the evaluator takes 0 to mean that a block has no place in the order.
  let order = 0;
  const layout_dets = blocks.map((block, anno_id) => ({
    category_type: chooseCategory(block, owners.get(block.element.id)),
    poly: geometry.polygon(...block.regions).flat(),
    ignore: false,
    order: block.element.ordered === false && !block.cells ? null : ++order,
    anno_id,
    ...describeContent(block, page),
  }));
  const relation = blocks.flatMap((block, target_anno_id) => {
    if (continuesPreviousBlock(block))
      return { source_anno_id: target_anno_id - 1, target_anno_id, relation_type: 'truncated' };
    const source_anno_id = blocks.findIndex(({ element }) => element.id === owners.get(block.element.id)?.id);
    return source_anno_id < 0 ? [] : { source_anno_id, target_anno_id, relation_type: 'parent_son' };
  });
  return { layout_dets, extra: { relation } };
}

function createPageEntry(page: ExportedPage, owners: Map<string, TruthElement>) {
  const { model, language, platform } = page.meta;
  const page_attribute = { data_source: model, language: nameLanguage(language), platform };
  const { layout_dets, extra } = createAnnotations(page, owners);
  const { page: page_no, width, height } = page.geometry;
  return { layout_dets, page_info: { page_no, width, height, image_path: page.name, page_attribute }, extra };
}

export const omnidocbench: ExportFormat = {
  fileFormats: ['pdf'],
  hasPageImages: true,
  needs: 'text or picture on a page',
  async *exportFile(file, { tally, addRow }) {
    const owners = findCaptionOwners(await file.truth());
    for await (const page of renderPages(file, tally)) {
      const { stem, name, bytes, blocks } = page;
      const entry = createPageEntry(page, owners);
      for (const { category_type } of entry.layout_dets) tally.keep(category_type);
      addRow('pages', entry);
      yield { path: `images/${name}`, data: bytes };
      // The evaluator knows no escapes: a backslash between two prices makes them a formula.
      yield {
        path: `truth/${stem}.md`,
        data: pageToMarkdown(
          blocks.filter((block) => !isOrnament(block)),
          { verbatim: true },
        ),
      };
    }
  },
  finish: ({ rows }) => [{ path: 'OmniDocBench.json', data: streamJsonArray(rows.read('pages')) }],
};
