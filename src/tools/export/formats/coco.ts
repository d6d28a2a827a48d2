// COCO's format for object detection, with DocLayNet's eleven classes and their ids.

import type { Polygon } from '../../../base/geometry.js';
import { roundToHundredths } from '../../../base/numbers.js';
import { CONTENTS_ROLE } from '../../../model/document.js';
import { isFigure } from '../../../model/truth.js';
import type { ExportFormat, RowLists } from '../export-format.js';
import { listHeadParts } from '../head-parts.js';
import { streamJsonArray } from '../json-stream.js';
import { isBelow, isOverlay, type PageBlock } from '../page-blocks.js';
import { type ExportedPage, renderPages, toPixelBox } from '../pages.js';

const CLASSES = [
  'Caption',
  'Footnote',
  'Formula',
  'List-item',
  'Page-footer',
  'Page-header',
  'Picture',
  'Section-header',
  'Table',
  'Text',
  'Title',
] as const;
type LayoutClass = (typeof CLASSES)[number];

const CLASS_BY_KIND: Record<string, LayoutClass> = {
  note: 'Footnote',
  equation: 'Formula',
  item: 'List-item',
  image: 'Picture',
  chart: 'Picture',
  heading: 'Section-header',
};

function classifyBlock({ element, cells }: PageBlock): LayoutClass | undefined {
  const { kind, role } = element;
  if (isOverlay(element)) return undefined;
  if (cells || role === CONTENTS_ROLE) return 'Table';
  if (kind === 'running-head') return role === 'header' ? 'Page-header' : 'Page-footer';
  if (!isFigure(element) && (role === 'title' || role === 'caption'))
    return role === 'title' ? 'Title' : 'Caption';
  // The built-in forms head their parts with paragraphs of this role.
  if (kind === 'paragraph' && role === 'section-title') return 'Section-header';
  return CLASS_BY_KIND[kind] ?? 'Text';
}

/** A quadrilateral's area is half the cross product of its diagonals. */
function measureArea([a, b, c, d]: Polygon): number {
  return roundToHundredths(Math.abs((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2);
}

/** DocLayNet has no class for a table of contents, and takes it for a table. So its entries in one column are one block. */
function joinContentsEntries(blocks: readonly PageBlock[]): PageBlock[] {
  const joined: PageBlock[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const continuesContents =
      last?.element.role === CONTENTS_ROLE &&
      block.element.role === CONTENTS_ROLE &&
      isBelow(block.regions[0], last.regions.at(-1) ?? last.regions[0]);
    if (!continuesContents) joined.push(block);
    else
      joined[joined.length - 1] = {
        ...last,
        text: `${last.text} ${block.text}`,
        regions: [...last.regions, ...block.regions],
      };
  }
  return joined;
}

/** A page's objects. A `bbox` is left, top, width and height. */
export function listObjects({ blocks, geometry }: Pick<ExportedPage, 'blocks' | 'geometry'>) {
  return joinContentsEntries(blocks).flatMap((block) => {
    const category = classifyBlock(block);
    if (!category) return [];
    return (block.element.kind === 'running-head' ? listHeadParts(block) : [block]).map(
      ({ text, regions }) => {
        const polygon = geometry.polygon(...regions);
        const [left, top, right, bottom] = toPixelBox(polygon, geometry);
        return { category, bbox: [left, top, right - left, bottom - top], polygon, text };
      },
    );
  });
}

/** A page's entries in an annotation file. They have no ids yet, since those count through the whole split. */
interface PageRow {
  image: object;
  annotations: object[];
}

async function* streamAnnotationFile(
  rows: RowLists,
  split: string,
  description: string,
): AsyncGenerator<string> {
  async function* images() {
    let id = 0;
    for await (const row of rows.read(split))
      yield JSON.stringify({ id: ++id, ...(JSON.parse(row) as PageRow).image });
  }
  async function* annotations() {
    let id = 0;
    let image_id = 0;
    for await (const row of rows.read(split)) {
      image_id++;
      for (const annotation of (JSON.parse(row) as PageRow).annotations)
        yield JSON.stringify({ id: ++id, image_id, ...annotation });
    }
  }
  const categories = CLASSES.map((name, index) => ({ id: index + 1, name, supercategory: name }));
  yield `{"info":${JSON.stringify({ description })},"licenses":[],\n"categories":${JSON.stringify(categories)},\n"images":`;
  yield* streamJsonArray(images());
  yield ',\n"annotations":';
  yield* streamJsonArray(annotations());
  yield '}\n';
}

export const coco: ExportFormat = {
  fileFormats: ['pdf'],
  hasPageImages: true,
  needs: 'text or picture on a page',
  async *exportFile(file, { tally, addRow }) {
    for await (const { name, truth, bytes, blocks, geometry } of renderPages(file, tally)) {
      const annotations = listObjects({ blocks, geometry }).map(({ category, bbox, polygon }) => {
        tally.keep(category);
        const category_id = CLASSES.indexOf(category) + 1;
        return { category_id, bbox, segmentation: [polygon.flat()], area: measureArea(polygon), iscrowd: 0 };
      });
      for (const { element } of blocks) if (isOverlay(element)) tally.leaveOut(element.kind);
      const { width, height, page } = geometry;
      const image = { file_name: name, width, height, doc_name: truth.document, page_no: page };
      addRow(file.split, { image, annotations } satisfies PageRow);
      yield { path: `${file.split}/${name}`, data: bytes };
    }
  },
  *finish({ corpus, rows }) {
    for (const split of rows.counts.keys())
      yield { path: `annotations/${split}.json`, data: streamAnnotationFile(rows, split, corpus.name) };
  },
};
