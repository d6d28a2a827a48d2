// Layout → truth. No file is read back.
import type { Layout, Placed, PlacedEquation } from '../layout/placed.js';
import { bandsOf } from '../layout/table.js';
import { linear } from '../math/tree.js';
import { TRUTH_FORMAT, type Truth, type TruthElement } from '../model/truth.js';
import type { Choices } from '../platform/choices.js';
import { isFlowing } from '../platform/platforms.js';
import { amended } from './amend.js';
import { type Content, regionOf, tableContent, textContent } from './content.js';
import { fieldsOf } from './fields.js';
import { asShown } from './regions.js';

function equationContent({ formula, number, frame, ink }: PlacedEquation): Content {
  const [own, label] = [linear(formula), number?.map((piece) => piece.text).join('')];
  const text = label ? `${own} ${label}` : own;
  return {
    text,
    ...(label && {
      spans: [{ start: own.length + 1, end: text.length, expect: 'optional', features: [], role: 'label' }],
    }),
    lines: [
      {
        text,
        ...regionOf({ ...ink, page: frame.page, left: frame.left + ink.left, top: frame.top + ink.top }),
      },
    ],
  };
}

function particularsOf(block: Placed, worded: boolean): Content & Partial<TruthElement> {
  switch (block.kind) {
    case 'text':
      return {
        ...('level' in block.element && { level: block.element.level }),
        ...textContent(block.lines, worded),
      };
    case 'sidebar':
      return { ordered: false, ...textContent(block.lines, worded) };
    case 'equation':
      // Tools write a formula in many notations, so the plain text is not asked of them.
      return {
        expect: 'optional',
        geometry: 'frame',
        frame: regionOf(block.frame),
        latex: block.element.latex,
        ...equationContent(block),
      };
    case 'table':
      return tableContent(bandsOf(block.rows), block, worded);
    case 'image':
      return { frame: regionOf(block.frame), text: '', lines: [] };
  }
}

/** What stands on a page again, or has no one place in the text. */
function furnitureOf(
  { blocks, header, footer, watermarks }: Layout,
  worded: boolean,
): (Pick<TruthElement, 'kind' | 'role'> & Content)[] {
  const repeats = blocks.flatMap((block) =>
    block.kind === 'table' ? block.repeats.map(({ rows }) => tableContent([rows], block, worded)) : [],
  );
  return [
    ...repeats.map((content) => ({ kind: 'repeated-rows', role: 'table-header', ...content })),
    ...(header?.texts ?? []).map(({ lines }) => ({
      kind: 'running-head',
      role: 'header',
      ...textContent(lines, worded),
    })),
    ...(footer?.texts ?? []).map(({ lines }) => ({
      kind: 'running-head',
      role: 'footer',
      ...textContent(lines, worded),
    })),
    ...watermarks.map((line) => ({ kind: 'watermark', role: 'watermark', ...textContent([line], worded) })),
  ];
}

export function truthOf(
  fileName: string,
  layout: Layout,
  choices: Choices,
  entities?: Truth['entities'],
): Truth {
  // An office suite rounds each space of a justified line, so there only the line's ends are exact.
  const worded = !isFlowing(choices.platform);
  const elements: TruthElement[] = [];
  let list: string | undefined;
  for (const block of layout.blocks) {
    const { id, element, frame } = block;
    const features = choices.of(block);
    const opensList = element.kind === 'item' && element.level === 1 && typeof element.start === 'number';
    list = element.kind !== 'item' ? undefined : opensList ? id : (list ?? id);
    elements.push({
      id,
      kind: element.kind,
      role: element.role,
      features: features.flatMap(({ name, carriedBy }) => (carriedBy ? [] : name)),
      expect: 'required',
      ...(frame && features.some(({ framed }) => framed) && { geometry: 'frame', frame: regionOf(frame) }),
      ...(list && { list }),
      ...particularsOf(block, worded),
    });
    for (const note of block.kind === 'text' ? block.notes : [])
      elements.push({
        id: note.id,
        kind: 'note',
        role: 'footnote',
        features: [],
        expect: 'required',
        ordered: false,
        ...textContent(note.lines, worded),
      });
  }
  for (const { kind, role, ...content } of furnitureOf(layout, worded))
    elements.push({
      id: `e${elements.length + 1}`,
      kind,
      role,
      features: [],
      expect: 'optional',
      ordered: false,
      ...content,
    });
  const { width, height } = layout.page;
  const truth: Truth = {
    format: TRUTH_FORMAT,
    document: fileName,
    pages: Array.from({ length: layout.pageCount }, () => ({ width, height })),
    elements,
    ...fieldsOf(layout, entities, worded),
  };
  return asShown(amended(truth, layout, choices), layout.page);
}
