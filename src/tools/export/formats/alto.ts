// ALTO 4.4: an image of each page, and beside it that page's blocks, lines and words in pixels.

import type { Polygon } from '../../../base/geometry.js';
import { sumOf } from '../../../base/numbers.js';
import { type Attributes, type Child, el, toXmlDocument, type Xml } from '../../../base/xml.js';
import type { ImageGeometry } from '../../../formats/raster/pages.js';
import { cutsWord } from '../../../model/cut-words.js';
import { joinLines } from '../../../model/lines.js';
import { WORD_PATTERN } from '../../../model/segmenter.js';
import { isFigure, type TruthCell, type TruthLine } from '../../../model/truth.js';
import { startsOnRight } from '../../../model/truth-lines.js';
import type { ExportFormat } from '../export-format.js';
import { listBlocksWithCellLines } from '../layout-tables.js';
import { isInRunningHead, type PageBlock } from '../page-blocks.js';
import { type ExportedPage, renderPages, toPixelBox } from '../pages.js';

const ROOT_ATTRIBUTES = {
  xmlns: 'http://www.loc.gov/standards/alto/ns-v4#',
  'xmlns:xsi': 'http://www.w3.org/2001/XMLSchema-instance',
  'xsi:schemaLocation':
    'http://www.loc.gov/standards/alto/ns-v4# http://www.loc.gov/standards/alto/v4/alto-4-4.xsd',
  SCHEMAVERSION: '4.4',
};

/** A node with its box, and with its outline too where that is not upright. */
function createPositionedNode(
  name: string,
  attributes: Attributes,
  polygon: Polygon,
  page: ImageGeometry,
  ...children: Child[]
): Xml {
  const [left, top, right, bottom] = toPixelBox(polygon, page);
  const isUpright = polygon[0][1] === polygon[1][1] && polygon[0][0] === polygon[3][0];
  return el(
    name,
    { ...attributes, HPOS: left, VPOS: top, WIDTH: right - left, HEIGHT: bottom - top },
    !isUpright && el('Shape', {}, el('Polygon', { POINTS: polygon.join(' ') })),
    children,
  );
}

/** Whether a line's end breaks a word, with a hyphen or without one. */
function breaksWord(lines: readonly TruthLine[], index: number): boolean {
  return (lines[index]?.end === 'hyphen' && index + 1 < lines.length) || cutsWord(lines, index);
}

/** The whole of the word that is broken at the end of a line. A long one may fill several lines. */
function findBrokenWord(lines: readonly TruthLine[], index: number): string | undefined {
  if (!breaksWord(lines, index)) return undefined;
  const wordsAt = (lineIndex: number) => lines[lineIndex]?.text.match(WORD_PATTERN) ?? [];
  let first = index;
  while (wordsAt(first).length === 1 && breaksWord(lines, first - 1)) first--;
  let last = index + 1;
  while (wordsAt(last).length === 1 && breaksWord(lines, last)) last++;
  const heads = lines
    .slice(first, last)
    .map(({ end }, lineIndex) => ({ text: wordsAt(first + lineIndex).at(-1) ?? '', end }));
  return joinLines([...heads, { text: wordsAt(last)[0] ?? '' }]);
}

/** `allLines` are those of the whole paragraph or cell, since a broken word may go on in another column. */
function createLineNode(line: TruthLine, allLines: readonly TruthLine[], page: ImageGeometry): Xml {
  const words = page.words(line);
  const lineIndex = allLines.indexOf(line);
  const wordFromAbove = findBrokenWord(allLines, lineIndex - 1);
  const wordGoingOn = findBrokenWord(allLines, lineIndex);
  const hasHyphen = Boolean(wordGoingOn) && line.end === 'hyphen';
  let from = 0;
  const nodes = words.map(({ text, polygon }, index) => {
    const start = line.text.indexOf(text, from);
    const followsSpace = index > 0 && start > from;
    from = start + text.length;
    const isLast = index === words.length - 1;
    const secondPart = wordFromAbove && index === 0 && { SUBS_TYPE: 'HypPart2', SUBS_CONTENT: wordFromAbove };
    const firstPart = wordGoingOn && isLast && { SUBS_TYPE: 'HypPart1', SUBS_CONTENT: wordGoingOn };
    const attributes = {
      CONTENT: hasHyphen && isLast ? text.slice(0, -1) : text,
      ...(secondPart || firstPart),
    };
    return [followsSpace && el('SP'), createPositionedNode('String', attributes, polygon, page)];
  });
  return createPositionedNode(
    'TextLine',
    { BASEDIRECTION: startsOnRight(line) ? 'rtl' : undefined },
    page.polygon(line),
    page,
    nodes,
    hasHyphen && el('HYP', { CONTENT: line.text.slice(-1) }),
  );
}

function createCellTextNode(lines: readonly TruthLine[], ID: string, page: ImageGeometry): Child {
  const textLines = lines.filter(({ text }) => text);
  const [first, ...others] = textLines;
  const lineNodes = textLines.map((line) => createLineNode(line, textLines, page));
  return first && createPositionedNode('TextBlock', { ID }, page.polygon(first, ...others), page, lineNodes);
}

/** Each paragraph, item and picture of a cell's body is a block of its own. The rest of the cell's text is one block. */
function createCellNodes(cell: TruthCell, ID: string, page: ImageGeometry): Child {
  const blocks = listBlocksWithCellLines(cell);
  const blockNodes = blocks.map(({ lines, frame }, index) =>
    frame
      ? createPositionedNode('Illustration', { ID: `${ID}_${index + 1}` }, page.polygon(frame), page)
      : createCellTextNode(lines, `${ID}_${index + 1}`, page),
  );
  return [
    blockNodes,
    createCellTextNode(cell.lines.slice(sumOf(blocks, ({ lines }) => lines.length)), ID, page),
  ];
}

function createBlockNode(block: PageBlock, attributes: Attributes, page: ImageGeometry): Xml {
  const { element, cells, lines } = block;
  const polygon = page.polygon(...block.regions);
  if (element.chart) {
    const labels = element.lines.map((line, index) =>
      createPositionedNode(
        'TextBlock',
        { ID: `${attributes.ID}_${index + 1}` },
        page.polygon(line),
        page,
        createLineNode(line, [line], page),
      ),
    );
    const drawing = createPositionedNode('Illustration', { ID: `${attributes.ID}_drawing` }, polygon, page);
    return createPositionedNode(
      'ComposedBlock',
      { ...attributes, TYPE: 'chart' },
      polygon,
      page,
      drawing,
      labels,
    );
  }
  if (element.kind === 'image') return createPositionedNode('Illustration', attributes, polygon, page);
  if (!cells)
    return createPositionedNode(
      'TextBlock',
      attributes,
      polygon,
      page,
      lines.map((line) => createLineNode(line, element.lines, page)),
    );
  const cellNodes = cells.map((cell) =>
    createCellNodes(cell, `${attributes.ID}_r${cell.row + 1}c${cell.column + 1}`, page),
  );
  return createPositionedNode('ComposedBlock', { ...attributes, TYPE: 'table' }, polygon, page, cellNodes);
}

function choosePageSpace({ element }: PageBlock): string {
  if (!isInRunningHead(element)) return 'PrintSpace';
  return element.role === 'header' ? 'TopMargin' : 'BottomMargin';
}

function createAltoDocument({ name, blocks, geometry }: ExportedPage, language: string): Xml {
  const listDistinct = (key: 'kind' | 'role') => [...new Set(blocks.map(({ element }) => element[key]))];
  const kinds = listDistinct('kind');
  const roles = listDistinct('role');
  const nodes = blocks.map((block, index) => {
    const { kind, role, language: LANG, direction } = block.element;
    const attributes = {
      ID: `block${index + 1}`,
      IDNEXT: blocks[index + 1]?.previousPart && `block${index + 2}`,
      TAGREFS: `kind${kinds.indexOf(kind) + 1} role${roles.indexOf(role) + 1}`,
      // Only a block of text can have a language.
      ...(!block.cells && !isFigure(block.element) && { LANG, BASEDIRECTION: direction }),
    };
    return { block, node: createBlockNode(block, attributes, geometry) };
  });
  const spaces = ['TopMargin', 'BottomMargin', 'PrintSpace'].map((space) => {
    const inside = nodes.filter(({ block }) => choosePageSpace(block) === space);
    const [first, ...others] = inside.flatMap(({ block }) => block.regions);
    return (
      first &&
      createPositionedNode(
        space,
        {},
        geometry.polygon(first, ...others),
        geometry,
        inside.flatMap(({ node }) => ['\n', node]),
      )
    );
  });
  const { page, width, height } = geometry;
  return el(
    'alto',
    ROOT_ATTRIBUTES,
    el(
      'Description',
      {},
      el('MeasurementUnit', {}, 'pixel'),
      el('sourceImageInformation', {}, el('fileName', {}, name)),
    ),
    el(
      'Tags',
      {},
      kinds.map((LABEL, index) => el('LayoutTag', { ID: `kind${index + 1}`, LABEL })),
      roles.map((LABEL, index) => el('StructureTag', { ID: `role${index + 1}`, LABEL })),
    ),
    el(
      'Layout',
      {},
      el(
        'Page',
        { ID: `page${page}`, PHYSICAL_IMG_NR: page, WIDTH: width, HEIGHT: height, LANG: language },
        spaces,
      ),
    ),
  );
}

export const alto: ExportFormat = {
  fileFormats: ['pdf'],
  hasPageImages: true,
  needs: 'text or picture on a page',
  async *exportFile(file, { tally }) {
    for await (const page of renderPages(file, tally)) {
      for (const { element } of page.blocks) tally.keep(element.kind);
      yield { path: page.name, data: page.bytes };
      yield {
        path: `${page.stem}.xml`,
        data: `${toXmlDocument(createAltoDocument(page, page.meta.language))}\n`,
      };
    }
  },
};
